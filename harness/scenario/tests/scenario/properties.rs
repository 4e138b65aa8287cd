//! Seeded properties of the loader and of version ranges.

use cushare_cuda::Version;
use cushare_scenario::{Range, decode};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::{SAMPLE, facts, load};

const VALUES: &[&str] = &[
    "0",
    "-1",
    "9223372036854775807",
    "-9223372036854775808",
    "99999999999999999999",
    "1.5",
    "nan",
    "true",
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    "''",
    "'-'",
    "'é'",
    "'{boundary}'",
    "'{'",
    "'buffer - 9223372036854775807'",
    "'handle'",
    "'owner'",
    "'any'",
    "'8TiB'",
    "1979-05-27",
    "'cuMemFree'",
    "'fork'",
    "'kill'",
];

fn config() -> ProptestConfig {
    ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// A text is either cells that can be hashed and judged, or problems that point into it.
fn assert_sound(text: &str) {
    match load(text) {
        Ok(plans) => {
            assert!(!plans.is_empty());
            for plan in plans {
                assert_eq!(plan.flow.steps(), (0..plan.steps.len()).collect::<Vec<_>>());
                assert!(!plan.hash().is_empty());
                assert!(plan.steps.iter().all(|step| step.actor.is_some() == step.invocation().is_some()));
                let facts = facts();
                assert!(plan.unmet(&facts, |_| &facts).is_none_or(|why| why.starts_with("needs")));
            }
        }
        Err(problems) => {
            assert!(!problems.is_empty());
            for site in problems.iter().map(|problem| problem.site.as_ref().unwrap()) {
                assert!(site.span.start <= site.source.text.len());
            }
        }
    }
}

fn dotted(parts: &[u32]) -> String {
    parts.iter().map(|part| format!("{part:02}")).collect::<Vec<_>>().join(".")
}

fn holds(range: &str, version: &[u32]) -> bool {
    range.parse::<Range>().unwrap().contains(&dotted(version).parse::<Version>().unwrap())
}

fn parts() -> impl Strategy<Value = Vec<u32>> {
    vec(select(&[0, 4, 9, 10, 178][..]), 1..4)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_file_with_characters_changed_is_read_or_refused(edits in vec((any::<Index>(), 0..4_usize, "[\\[\\]{}\",=.\n0-9é-]{0,2}|."), 1..4)) {
        let mut letters: Vec<char> = SAMPLE.chars().collect();
        for (at, cut, new) in edits {
            let at = at.index(letters.len() - cut);
            letters.splice(at..at + cut, new.chars());
        }
        assert_sound(&letters.into_iter().collect::<String>());
    }

    /// Such a file is still TOML, so it gets further.
    #[test]
    fn a_file_with_values_changed_is_read_or_refused(edits in vec((any::<Index>(), select(VALUES)), 1..4)) {
        let mut pieces: Vec<String> = SAMPLE.split('"').map(String::from).collect();
        let strings = pieces.len() / 2;
        pieces.iter_mut().skip(1).step_by(2).for_each(|piece| *piece = format!("\"{piece}\""));
        for (at, value) in edits {
            pieces[2 * at.index(strings) + 1] = value.into();
        }
        assert_sound(&pieces.concat());
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..40)) {
        match decode(bytes) {
            Ok(text) => assert_sound(&text),
            Err(why) => prop_assert!(why.contains("UTF-8")),
        }
    }

    #[test]
    fn a_bound_compares_the_parts_that_it_has_as_numbers(version in parts(), bound in parts()) {
        let mut cut = version.clone();
        cut.resize(bound.len(), 0);
        let wanted = [("<", cut < bound), ("<=", cut <= bound), ("", cut == bound), ("==", cut == bound), ("!=", cut != bound), (">=", cut >= bound), (">", cut > bound)];
        for (operator, wanted) in wanted {
            prop_assert_eq!(holds(&format!("{operator}{}", dotted(&bound)), &version), wanted);
        }
    }

    #[test]
    fn all_bounds_must_hold(version in parts(), low in parts(), high in parts()) {
        let (low, high) = (format!(">={}", dotted(&low)), format!("<{}", dotted(&high)));
        prop_assert_eq!(holds(&format!("{low}, {high}"), &version), holds(&low, &version) && holds(&high, &version));
    }

    #[test]
    fn a_range_is_refused_or_prints_as_it_reads(text in "([<>=!]{0,2} ?[0-9.]{1,4},? ?){1,3}|.{0,12}") {
        match text.parse::<Range>() {
            Ok(range) => prop_assert_eq!(range.to_string().parse(), Ok(range)),
            Err(why) => prop_assert!(why.contains("is not a version")),
        }
    }
}
