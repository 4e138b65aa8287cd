//! The suite on the simulator's other models, and in other orders.

use cushare_record::{Cell, ChangeKind, Mode, Outcome, Run, Support, Verdict, diff};
use rstest::rstest;

use crate::support::run;

fn support(run: &Run, id: &str) -> Support {
    run.cells.iter().find(|cell| cell.id == id).unwrap_or_else(|| panic!("no cell {id}")).support
}

#[test]
fn fast_runs_in_any_order_do_not_differ_from_a_fresh_one() {
    let fresh = run("--bits 64 --driver sim");
    assert!(fresh.cells.iter().all(|cell| cell.mode == Mode::Fresh));
    for seed in 1..=3 {
        let fast = run(&format!("--bits 64 --driver sim --fast --shuffle {seed}"));
        let changes = diff(&fresh, &fast, None, None).unwrap();
        assert!(!changes.fails(&ChangeKind::ALL), "{changes:#?}");
        assert!(fast.cells.iter().filter(|cell| cell.mode == Mode::Warm).count() > fast.tally().pass / 2);
        // A second run would hide a cell that warm processes had spoilt.
        assert_eq!(fast.cells.iter().find(|cell| cell.mode == Mode::Rerun).map(|cell| &cell.id), None);
    }
}

#[test]
fn functions_from_proc_address_behave_as_their_symbols_do() {
    let [by_symbol, by_address] =
        ["symbol", "proc-address"].map(|how| run(&format!("--bits 64 --driver sim --fast --resolve {how}")));
    let changes = diff(&by_symbol, &by_address, None, None).unwrap();
    assert!(!changes.fails(&ChangeKind::ALL), "{changes:#?}");
}

#[test]
fn two_gpus_run_what_one_skips() {
    let (one, two) =
        (run("multi-gpu ipc/round-trip --bits 64 --driver sim"), run("multi-gpu --bits 64 --driver sim:gpus=2"));
    assert_eq!(one.tally().skip, two.cells.len());
    let is_unmodelled = |cell: &Cell| cell.reason.as_ref().is_some_and(|why| why.ends_with("not modelled"));
    assert!(two.cells.iter().all(|cell| cell.verdict == Verdict::Pass || is_unmodelled(cell)));
    assert!(two.environments[0].modelled.as_ref().unwrap().contains("documentation"));
}

#[rstest]
#[case::before_cuda_4("260.19.26", "thread/pointer-across-contexts")]
#[case::before_cuda_12_2("525.60.13", "host/since-12-2")]
#[case::before_550_54_14("535.104.05", "host/hybrid-span")]
fn old_drivers_refuse_what_new_ones_allow(#[case] version: &str, #[case] id: &str) {
    let (old, new) =
        (run(&format!("--bits 64 --fast --driver sim:{version}")), run(&format!("{id} --bits 64 --driver sim")));
    assert!(old.environments[0].modelled.as_ref().unwrap().contains("reports"));
    assert_eq!((support(&old, id), support(&new, id)), (Support::Refused(Outcome::Code(1)), Support::Works));
}
