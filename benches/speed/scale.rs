//! The harness's own cost, on the simulator.
#![expect(unsafe_code, reason = "asks the kernel for a child's peak memory")]

use std::path::Path;
use std::time::Instant;

use crate::{Fallible, Options};

/// Two processes and a full IPC round trip, a hundred times over for each value of `b`.
fn scenario(cells: usize) -> String {
    let axis = |length: usize| format!("{:?}", (0..length).collect::<Vec<_>>());
    format!(
        r#"title = "A round trip"
matrix = {{ a = {}, b = {} }}
actors = {{ owner = {{}}, peer = {{}} }}
steps = [
  {{ on = "owner", use = "ipc.share", value = "{{a}}" }},
  {{ on = "peer", use = "ipc.import" }},
  {{ on = "peer", call = "cuMemcpyDtoH", ptr = "view", expect = {{ value = "{{a}}" }} }},
  {{ on = "peer", call = "cuMemsetD32", ptr = "view", value = "{{b}}" }},
  {{ on = "peer", call = "cuCtxSynchronize" }},
  {{ on = "owner", call = "cuMemcpyDtoH", ptr = "buffer", expect = {{ value = "{{b}}" }} }},
  {{ on = "peer", use = "ipc.close" }},
  {{ on = "owner", use = "ipc.free" }},
]"#,
        axis(100),
        axis(cells / 100)
    )
}

/// The most memory that any child so far has had, in MB. Runs go from small to large, so it is the last one's.
fn peak_megabytes() -> f64 {
    let mut usage = std::mem::MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: the struct is writable, and all zeros is a valid one.
    let usage = unsafe {
        libc::getrusage(libc::RUSAGE_CHILDREN, usage.as_mut_ptr());
        usage.assume_init()
    };
    usage.ru_maxrss as f64 * 1024.0 / 1e6
}

pub fn measure(options: &Options, out: &Path) -> Fallible {
    std::fs::create_dir_all(out)?;
    println!("{:>6} {:>8} {:>10} {:>8}  (simulator, -j 1, fresh processes)", "cells", "seconds", "ms a cell", "peak MB");
    for cells in [1000, 3000, 10_000] {
        let file = out.join("scale.toml");
        std::fs::write(&file, scenario(cells))?;
        let started = Instant::now();
        duct::cmd!(&options.cushare, "run", &file, "--quiet", "--driver", "sim", "--bits", "64", "-j", "1", "--out", out.join("scale")).stdout_null().run()?;
        let seconds = started.elapsed().as_secs_f64();
        println!("{cells:6} {seconds:8.1} {:10.1} {:8.0}", seconds * 1000.0 / cells as f64, peak_megabytes());
    }
    Ok(())
}
