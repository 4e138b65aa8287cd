//! What this host lets one process do to another.

use rustix::thread::CapabilitySet;

/// Yama's `ptrace_scope` as it applies to us, which `pidfd_getfd` obeys. It is 0 where nothing is forbidden.
pub fn ptrace_scope() -> u32 {
    let setting = std::fs::read_to_string("/proc/sys/kernel/yama/ptrace_scope").unwrap_or_default();
    let privileged =
        rustix::thread::capabilities(None).is_ok_and(|sets| sets.effective.contains(CapabilitySet::SYS_PTRACE));
    match setting.trim().parse().unwrap_or(0) {
        1 | 2 if privileged => 0,
        scope => scope,
    }
}

pub fn has_imex_channel() -> bool {
    let mut channels = std::fs::read_dir("/dev/nvidia-caps-imex-channels").into_iter().flatten().flatten();
    channels.any(|channel| rustix::fs::access(channel.path(), rustix::fs::Access::READ_OK).is_ok())
}
