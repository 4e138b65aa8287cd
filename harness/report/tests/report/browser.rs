//! Hands pages to the tests in `tests/browser`.

use std::fs;
use std::process::Command;

use cushare_record::Run;
use cushare_report::html;

use crate::sample;

#[test]
#[ignore = "needs Chromium"]
fn the_page_works_in_chromium() {
    let folder = tempfile::tempdir().unwrap();
    for (name, run) in [("upgrade", sample::upgrade()), ("hostile", sample::hostile()), ("empty", Run::default())] {
        fs::write(folder.path().join(format!("{name}.html")), html(&run, None)).unwrap();
    }
    let status = Command::new("node")
        .args(["--test", "--test-reporter=spec", "tests/browser/page.test.js"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("CUSHARE_PAGES", folder.path())
        .status()
        .expect("node is on PATH");
    assert!(status.success(), "the browser tests failed; they need the packages that .ci/web installs");
}
