//! From what happened to what it means.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cell, Step};

/// How a cell compares with its expectations.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    Skip,
    /// Two attempts disagreed.
    Flaky,
    /// It fails exactly as in the baseline.
    Known,
    /// It could not be tested.
    #[default]
    Error,
}

impl Verdict {
    /// The verdict on steps that were attempted.
    pub fn of(steps: &[Step]) -> Self {
        if steps.iter().any(Step::failed) { Self::Fail } else { Self::Pass }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Skip => "skip",
            Self::Flaky => "flaky",
            Self::Known => "known",
            Self::Error => "error",
        }
    }

    /// Whether steps were run and judged.
    pub fn is_tested(self) -> bool {
        !matches!(self, Self::Skip | Self::Error)
    }
}

impl Cell {
    /// Whether both cells made the same calls and saw the same, leaving out what varies by design.
    pub fn behaves_like(&self, other: &Self) -> bool {
        self.steps.len() == other.steps.len()
            && self.steps.iter().zip(&other.steps).all(|(a, b)| {
                // A range can apply on one driver and an exact value on another.
                let same_value = a.varies || b.varies || a.value == b.value;
                a.action == b.action && a.actual == b.actual && same_value
            })
    }

    /// Whether both cells fail at the same steps, in the same way.
    pub fn fails_like(&self, other: &Self) -> bool {
        let failures = |cell: &Self| -> Vec<_> {
            let steps = cell.steps.iter().enumerate();
            steps
                .filter(|(_, step)| step.failed())
                .map(|(at, step)| (at, step.action.clone(), step.observed()))
                .collect()
        };
        failures(self) == failures(other)
    }

    /// Turns a failure into `known` if the baseline's cell failed in exactly the same way.
    pub fn excuse(&mut self, baseline: &Self) {
        if self.verdict == Verdict::Fail
            && matches!(baseline.verdict, Verdict::Fail | Verdict::Known)
            && self.fails_like(baseline)
        {
            self.verdict = Verdict::Known;
        }
    }

    /// The result that stands after one more attempt. Attempts that disagree make the cell flaky,
    /// and it keeps the steps of one that failed.
    pub fn after_retry(self, retry: Self) -> Self {
        let mut flaky = match (self.verdict, retry.verdict) {
            (Verdict::Flaky, _) | (Verdict::Fail | Verdict::Known, Verdict::Error | Verdict::Skip) => return self,
            (_, Verdict::Error) | (Verdict::Skip, _) => return retry,
            (first, second) if first == second && self.fails_like(&retry) => return retry,
            (Verdict::Pass, _) => Self { reason: Some("it passed at first, then did not".into()), ..retry },
            (Verdict::Error, _) => {
                let why = self.reason.unwrap_or_default();
                Self { reason: Some(format!("an earlier attempt could not be tested: {why}")), ..retry }
            }
            (_, Verdict::Pass) => Self { reason: Some("it failed at first, then passed".into()), ..self },
            _ => Self { reason: Some("it failed in two different ways".into()), ..self },
        };
        flaky.verdict = Verdict::Flaky;
        flaky
    }
}
