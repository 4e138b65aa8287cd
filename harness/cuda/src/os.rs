//! Names of the Linux signals and error numbers that a step can end with.

macro_rules! named {
    ($($name:ident)*) => { &[$((stringify!($name), libc::$name)),*] };
}

pub static ERRNOS: &[(&str, i32)] =
    named!(EPERM ENOENT ESRCH EIO EBADF EAGAIN ENOMEM EACCES EFAULT ENODEV EISDIR EINVAL ENFILE EMFILE ENOSPC ENOSYS);

static SIGNALS: &[(&str, i32)] = named!(SIGHUP SIGINT SIGQUIT SIGILL SIGTRAP SIGABRT SIGBUS SIGFPE SIGKILL SIGSEGV SIGPIPE SIGTERM SIGSYS SIGALRM SIGUSR1 SIGUSR2 SIGXCPU SIGXFSZ);

pub fn errno_name(number: i32) -> String {
    ERRNOS
        .iter()
        .find(|(_, known)| *known == number)
        .map_or_else(|| format!("errno {number}"), |(name, _)| (*name).into())
}

pub fn signal_name(number: i32) -> String {
    SIGNALS
        .iter()
        .find(|(_, known)| *known == number)
        .map_or_else(|| format!("signal {number}"), |(name, _)| (*name).into())
}
