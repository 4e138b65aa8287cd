//! From attempts to a verdict, and from two counts to a change.

use cushare_record::{Attempt, Rate, Verdict, judge};
use rstest::rstest;

use crate::build::{cell, step, wrong};

fn attempt(kind: usize) -> Attempt {
    let mut attempt = Attempt::of(&cell("a", [[step(0), wrong(1), wrong(2), step(0), step(0)][kind].clone()]));
    if kind >= 3 {
        attempt.verdict = [Verdict::Error, Verdict::Skip][kind - 3];
    }
    attempt
}

#[test]
fn only_attempts_that_all_pass_are_a_pass() {
    for length in 1..=5 {
        for number in 0..5_usize.pow(length) {
            let kinds: Vec<usize> = (0..length).map(|digit| number / 5_usize.pow(digit) % 5).collect();
            let verdict = judge(&kinds.iter().copied().map(attempt).collect::<Vec<_>>()).0;
            assert_eq!(verdict == Verdict::Pass, kinds.iter().all(|&kind| kind == 0), "{kinds:?}");
            let failed = kinds.iter().any(|kind| matches!(kind, 1 | 2));
            assert!(!failed || matches!(verdict, Verdict::Fail | Verdict::Flaky), "{kinds:?}");
        }
    }
}

/// The first is Fisher's tea tasting. The others are sums of binomial coefficients, worked out exactly.
#[rstest]
#[case((3, 4), (1, 4), 34.0 / 70.0)]
#[case((8, 8), (0, 8), 2.0 / 12870.0)]
#[case((5, 5), (0, 5), 2.0 / 252.0)]
#[case((4, 8), (4, 8), 1.0)]
#[case((0, 0), (3, 9), 1.0)]
fn the_p_value_is_fishers(#[case] a: (u32, u32), #[case] b: (u32, u32), #[case] p: f64) {
    assert!((Rate::new(a.0, a.1).p_value(Rate::new(b.0, b.1)) - p).abs() < 1e-9);
}

#[rstest]
fn equal_rates_are_called_different_at_most_once_in_a_hundred(
    #[values(8, 20, 60)] trials: u32,
    #[values(0.1, 0.5, 0.9)] rate: f64,
) {
    let chance = |count: u32| {
        let ways: f64 = (0..count).map(|at| f64::from(trials - at) / f64::from(at + 1)).product();
        ways * rate.powi(count as i32) * (1.0 - rate).powi((trials - count) as i32)
    };
    let pairs = (0..=trials).flat_map(|a| (0..=trials).map(move |b| (a, b)));
    let alarms = pairs.filter(|&(a, b)| Rate::new(a, trials).differs_from(Rate::new(b, trials)));
    let total: f64 = alarms.map(|(a, b)| chance(a) * chance(b)).sum();
    assert!(total > 0.0 && total <= 0.01, "{total}");
}
