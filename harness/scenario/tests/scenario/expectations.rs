//! Every form of `expect`.

use cushare_record::Outcome::{Code, Crash, Errno, Hang, Missing};
use cushare_record::{Basis, Expected, Outcome, ValueRange};
use rstest::rstest;

use crate::support::{facts, load, messages, scenario};

fn reading(expect: &str) -> String {
    scenario("basis = 'documented'", &format!("{{ call = 'cuMemcpyDtoH', ptr = 0, expect = {expect} }}"))
}

fn expected(expect: &str) -> Expected {
    load(&reading(expect)).unwrap()[0].steps[0].expected(&facts())
}

#[rstest]
#[case("{}", &[Code(0)])]
#[case("1", &[Code(1)])]
#[case("12345", &[Code(12345)])]
#[case("'INVALID_VALUE'", &[Code(1)])]
#[case("'CUDA_ERROR_INVALID_VALUE'", &[Code(1)])]
#[case("'invalid_value'", &[Code(1)])]
#[case("'CUDA_SUCCESS'", &[Code(0)])]
#[case("['SUCCESS', 201]", &[Code(0), Code(201)])]
#[case("'crash'", &[Crash(0)])]
#[case("'Hang'", &[Hang])]
#[case("'missing'", &[Missing])]
#[case("'ESRCH'", &[Errno(3)])]
#[case("'any'", &[])]
#[case("{ result = [1, 'crash'] }", &[Code(1), Crash(0)])]
#[case::first_rule_wins("[{ when = { bits = 64 }, result = 1 }, { when = { gpus = 1 }, result = 2 }]", &[Code(1)])]
#[case::later_rule("[{ when = { driver = '>=595' }, result = 1 }, { result = 2 }]", &[Code(2)])]
#[case::bare_fallback("[{ when = { driver = '>=595' }, result = 1 }, 2]", &[Code(2)])]
#[case::no_rule_applies("[{ when = { driver = '>=595' }, result = 1 }]", &[Code(0)])]
fn a_result_is_read(#[case] expect: &str, #[case] results: &[Outcome]) {
    assert_eq!(expected(expect).results, results);
}

#[rstest]
#[case("42", Some(42), Some(42))]
#[case("'0x2A'", Some(42), Some(42))]
#[case("true", Some(1), Some(1))]
#[case("{ min = 1 }", Some(1), None)]
#[case("{ min = 1, max = '4MiB' }", Some(1), Some(4 << 20))]
fn a_value_is_read(#[case] value: &str, #[case] min: Option<i64>, #[case] max: Option<i64>) {
    assert_eq!(expected(&format!("{{ value = {value} }}")).value, Some(ValueRange { min, max }));
}

#[test]
fn a_rule_has_the_scenarios_basis_unless_it_gives_its_own() {
    assert_eq!(expected("1").basis, Basis::Documented);
    let own = expected("{ result = 1, basis = 'reported', source = 'https://example.com' }");
    assert_eq!((own.basis, own.source.as_deref()), (Basis::Reported, Some("https://example.com")));
}

#[test]
fn an_expectation_on_a_fragment_goes_to_its_main_step() {
    let plans = load(&scenario("", "{ use = 'parts.make', expect = 2 }")).unwrap();
    let results: Vec<_> = plans[0].steps.iter().map(|step| step.expected(&facts()).results).collect();
    assert_eq!(results, [[Code(2)], [Code(0)]]);
}

#[rstest]
#[case("[]", "at least one result")]
#[case("4294967296", "to 4294967295")]
#[case("['any', 1]", "cannot be one of several")]
#[case("{ result = 1, value = 42 }", "only on success")]
#[case("{ value = { min = 2, max = 1 } }", "cannot be above")]
#[case("{ value = {} }", "needs a `min` or a `max`")]
#[case("[{ result = 1 }, { when = { bits = 32 }, result = 2 }]", "never applies")]
#[case("[1, { value = 42 }]", "never applies")]
fn what_could_not_be_judged_is_refused(#[case] expect: &str, #[case] words: &str) {
    let found = messages(load(&reading(expect)));
    assert!(found[0].contains(words), "{found:?}");
}
