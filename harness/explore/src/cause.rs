//! Tells which shrunk cases are likely to be one change in the driver.

use cushare_cuda::Effect;

use crate::program::Line;
use crate::shrink::Case;

/// Every step of a shrunk case is needed, so whatever is unusual in it is the cause. The last step is then only one
/// of many ways to see the effect.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cause {
    /// This call was made twice on the same objects.
    Twice(&'static str),
    /// Something that the second call made was released by the first.
    After(&'static str, &'static str),
    /// Nothing unusual came before, so the call itself has changed, from the one outcome to the other.
    Call(&'static str, String),
}

impl Cause {
    pub fn of(case: &Case) -> Self {
        let lines: Vec<&Line> = case.program.lines().take(case.step + 1).collect();
        let repeats = |(at, line): &(usize, &&Line)| {
            let same = |earlier: &&Line| {
                earlier.call.name == line.call.name && earlier.role == line.role && earlier.objects().eq(line.objects())
            };
            line.objects().next().is_some() && line.call.effect != Effect::None && lines[..*at].iter().any(same)
        };
        if let Some((_, line)) = lines.iter().enumerate().find(repeats) {
            return Self::Twice(line.call.name);
        }
        if let Some(release) = lines[..case.step].iter().find(|line| matches!(line.call.effect, Effect::Releases(_))) {
            let maker = lines.iter().find(|line| line.out.is_some() && line.out == release.objects().next());
            return Self::After(release.call.name, maker.map_or("", |line| line.call.name));
        }
        let [old, new] = case.seen.map(|seen| seen.outcome.map_or("not run".into(), |outcome| outcome.short()));
        Self::Call(case.line().call.name, format!("{old}-{new}"))
    }

    /// For a file's name.
    pub fn slug(&self) -> String {
        match self {
            Self::Twice(call) => format!("{call}-twice"),
            Self::After(release, maker) => format!("{release}-after-{maker}"),
            Self::Call(call, outcomes) => format!("{call}-{}", outcomes.replace(' ', "")),
        }
    }
}
