//! Scenarios that a program writes.

use cushare_cuda::table;
use cushare_record::Outcome;
use cushare_scenario::syntax::{Actor, Document, Item, Rule, Step};
use cushare_scenario::{Boundary, Embedded, Operand};

fn step(actor: &str, call: &str, args: Vec<(&'static str, Operand)>) -> Step {
    Step { args, ..Step::new(actor, table::find(call).unwrap()) }
}

#[test]
fn a_tree_is_written_as_a_person_would_and_loads() {
    let make =
        Step { out: Some("buffer".into()), ..step("main", "cudaMalloc", vec![("size", Operand::Number(4 << 20))]) };
    let mut free = step("other", "cudaFree", vec![("ptr", Operand::Name("buffer".into(), 2 << 20))]);
    let when = vec![("driver".into(), vec![">=595".into()])];
    free.rules = vec![Rule { when, ..Rule::always(Outcome::Crash(11), None) }, Rule::always(Outcome::Code(1), None)];
    let event = step("main", "cuEventCreate", vec![("flags", Operand::Number(6))]);
    let lanes = vec![vec![Item::Repeat(3, vec![Item::Step(event)])], vec![Item::Step(free)]];
    let document = Document {
        preface: vec!["one\ntitle = \u{1b}".into()],
        title: "A \"quoted\" \\ title\u{7}".into(),
        actors: vec![Actor::new("main", Boundary::Process, None), Actor::new("other", Boundary::Thread, None)],
        steps: vec![Item::Step(make), Item::Together(lanes)],
        ..Document::default()
    };
    let body = r#"
actors.main = {}
actors.other = { boundary = "thread" }

steps = [
  { on = "main", call = "cudaMalloc", size = "4MiB", out = "buffer" },
  { together = [
    { on = "main", call = "cuEventCreate", flags = ["DISABLE_TIMING", "INTERPROCESS"], repeat = 3 },
    { on = "other", call = "cudaFree", ptr = "buffer + 2MiB", expect = [
      { when = { driver = ">=595" }, result = "crash" },
      { result = "InvalidValue" },
    ] },
  ] },
]
"#;
    assert!(document.to_string().ends_with(body), "{document}");
    assert_eq!(document.load("test", &Embedded::default()).unwrap()[0].title, document.title);
}
