//! Every cell of the suite, and every row of the call table.

use std::path::Path;

use cushare_cuda::{ArgKind, Fallback, table};
use cushare_report::reproducer;
use cushare_scenario::{Embedded, Suite};

use crate::build::{compile, facts, source};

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

/// Alone, so that support which only another call makes use of would show as unused.
#[test]
#[ignore = "slow"]
fn each_call_compiles_alone() {
    let folder = tempfile::tempdir().unwrap();
    for call in table::all() {
        let mut step = format!("{} = '{}'", if call.is_verb() { "do" } else { "call" }, call.name);
        for arg in call.args().into_iter().filter(|arg| arg.default == Fallback::Required || arg.name == "fd") {
            let named = arg.kind == ArgKind::Text || arg.name == "fd";
            step += &format!(", {} = {}", arg.name, if named { "'file'" } else { "0" });
        }
        let first = if step.contains("fd = ") { "{ do = 'shm_create', out = 'file' }," } else { "" };
        let out = if call.out_kind(&Default::default()).is_some() { ", out = 'it'" } else { "" };
        let nulls = call.null_names();
        let again = if nulls.is_empty() { String::new() } else { format!("{{ {step}, null = {nulls:?} }}") };
        let source = source(&format!("title = 't'\nsteps = [{first} {{ {step}{out} }}, {again}]"));
        assert_eq!(compile(&source, &folder.path().join(call.name), &["-O2"]).err(), None, "{}", call.name);
    }
}
