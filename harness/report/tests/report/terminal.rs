use cushare_record::diff;
use cushare_report::diff_text;

use crate::sample;

#[test]
fn a_diff_tells_what_changed_for_whom_and_what_was_not_tested() {
    let mut run = sample::upgrade();
    run.cells.retain(|cell| (cell.environment.as_str(), cell.id.as_str()) != ("next", "bits/ipc"));
    let text = diff_text(&diff(&run, &run, Some("system"), Some("next")).unwrap(), false);
    assert_eq!(text, include_str!("diff.txt"), "\n{text}");
}

#[test]
fn only_our_own_control_characters_reach_the_terminal() {
    let run = sample::hostile();
    let diff = diff(&run, &run, Some("580"), Some(&run.environments[0].name)).unwrap();
    let plain = diff_text(&diff, false);
    assert!(plain.contains(r"\u{1b}[2J") && !plain.contains(['\x1b', '\u{202e}']) && !plain.contains("\n# x"));
    let coloured = diff_text(&diff, true);
    assert!(coloured.contains("\x1b[31mREGRESSION") && !coloured.contains("\x1b[2J"));
}

#[test]
fn a_simulated_side_is_called_out() {
    let run = sample::upgrade();
    assert!(
        diff_text(&diff(&run, &run, Some("system"), Some("sim")).unwrap(), false).contains("WARNING sim is simulated")
    );
}
