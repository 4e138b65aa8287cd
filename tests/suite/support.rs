//! Runs `cushare` in the repository.

use std::path::Path;

use cushare_record::Run;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const CUSHARE: &str = env!("CARGO_BIN_EXE_cushare");

pub fn read(folder: &Path) -> Run {
    Run::from_json(&std::fs::read_to_string(folder.join("run.json")).unwrap()).unwrap()
}

/// The exit code and all that it printed. The arguments are split at spaces.
pub fn cushare(args: &str, out: &Path) -> (i32, String) {
    let args = args.split_whitespace().map(Into::into).chain(["--out".into(), out.as_os_str().to_owned()]);
    let ended = duct::cmd::<_, Vec<std::ffi::OsString>>(CUSHARE, args.collect())
        .dir(ROOT)
        .stderr_to_stdout()
        .stdout_capture()
        .unchecked()
        .run()
        .unwrap();
    (ended.status.code().unwrap(), String::from_utf8_lossy(&ended.stdout).into())
}

/// A run that must be green.
pub fn run(args: &str) -> Run {
    let out = tempfile::tempdir().unwrap();
    let (code, said) = cushare(&format!("run --quiet {args}"), out.path());
    assert_eq!(code, 0, "{said}");
    read(out.path())
}

/// Cargo puts a dependency's shared library beside the test.
pub fn simulator() -> std::path::PathBuf {
    std::env::current_exe().unwrap().with_file_name("libcushare_sim.so")
}
