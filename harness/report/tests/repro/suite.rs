//! Every cell of the suite.

use std::path::Path;

use cushare_report::reproducer;
use cushare_scenario::{Embedded, Suite};

use crate::build::{compile, facts};

#[test]
#[ignore = "slow"]
fn nine_cells_in_ten_compile_cleanly() {
    let roots = [Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios")];
    let plans = Suite { embedded: &Embedded::default(), roots: &roots }.load(&[]).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (mut written, mut problems) = (0, Vec::new());
    for plan in &plans {
        let Ok(source) = reproducer(plan, &facts("595.45.04")) else { continue };
        written += 1;
        problems.extend(
            compile(&source, &folder.path().join("program"), &[]).err().map(|why| format!("{}: {why}", plan.id)),
        );
    }
    println!("{written} of {} cells", plans.len());
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems.join("\n"));
    assert!(written * 10 >= plans.len() * 9, "only {written} of {} cells are expressible", plans.len());
}
