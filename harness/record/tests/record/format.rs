use cushare_record::{Cell, Environment, Outcome, Run, Support, printable, schema};
use rstest::rstest;

use crate::build::text;

/// Never edit this file: it stands for the runs that users have kept.
pub const FORMAT_1: &str = include_str!("../format-1.json");

#[test]
fn format_1_always_opens() {
    let run = Run::from_json(FORMAT_1).unwrap();
    assert_eq!(run.tally().to_string(), "1 passed, 0 failed, 1 skipped");
    assert_eq!(run.cells[0].support, Support::Refused(Outcome::Code(3)));
    assert_eq!(Run::from_json(&text(&run)).unwrap(), run);
}

#[rstest]
#[case(r#""format": 1"#, r#""format": 3"#, "use a newer cushare")]
#[case(r#""name": "system-32""#, r#""name": "sim""#, "two environments")]
#[case(r#""name": "sim""#, r#""name": "other""#, "which the run does not have")]
#[case("peer/two-gpus", "grid/open[boundary=fork]", "twice")]
fn a_broken_run_is_refused(#[case] from: &str, #[case] to: &str, #[case] message: &str) {
    let error = Run::from_json(&FORMAT_1.replace(from, to)).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn the_schema_describes_every_key_that_is_written() {
    let schema = schema();
    let run: serde_json::Value = serde_json::from_str(&text(&Run::from_json(FORMAT_1).unwrap())).unwrap();
    let (types, cell) = (&schema["$defs"], &run["cells"][0]);
    let parts = [
        (&schema, &run),
        (&types["Environment"], &run["environments"][0]),
        (&types["Cell"], cell),
        (&types["Step"], &cell["steps"][0]),
    ];
    for (definition, value) in parts {
        for key in value.as_object().unwrap().keys() {
            assert!(definition["properties"].get(key).is_some(), "{key}");
        }
    }
    assert_eq!(schema["properties"]["format"]["const"], 1);
}

#[rstest]
#[case("naïve\ttext\n", "naïve\ttext\n")]
#[case("\x1b[2J\r\0\x7f", r"\u{1b}[2J\u{d}\u{0}\u{7f}")]
#[case("\u{9b}\u{202e}\u{2066}", r"\u{9b}\u{202e}\u{2066}")]
fn control_characters_are_spelled_out(#[case] raw: &str, #[case] shown: &str) {
    assert_eq!(printable(raw), shown);
}

#[rstest]
#[case("sim:580.178.04", "a.toml", "a", "", "sim:580.178.04 --bits 64 a.toml")]
#[case("my libs", "$(x).toml", "a", "faults", "'my libs' --bits 64 '$(x).toml' --allow-faults")]
#[case("sim", "-a.toml", "a[k=v]", "", "sim --bits 64 ./-a.toml --cell 'a[k=v]'")]
fn commands_are_quoted(
    #[case] driver: &str,
    #[case] file: &str,
    #[case] id: &str,
    #[case] tag: &str,
    #[case] rest: &str,
) {
    let axes = id.contains('[').then(|| ("k".into(), "v".into())).into_iter().collect();
    let cell = Cell { id: id.into(), file: file.into(), tags: vec![tag.into()], axes, ..Cell::default() };
    let environment = Environment { selector: driver.into(), bits: 64, ..Environment::default() };
    assert_eq!(cell.command(&environment), format!("cushare run --driver {rest} --out reports/again-000000"));
}
