//! Tells which shrunk cases are likely to be one change in the driver.

use cushare_cuda::{Effect, Resource};
use cushare_record::Outcome;

use crate::program::{Id, Line};
use crate::shrink::Case;

/// Every step of a shrunk case is needed, so whatever is unusual in it is the cause. The last step is then only one
/// of many ways to see the effect.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cause {
    /// This call was made twice on the same objects.
    Twice(&'static str),
    /// Something that the second call made was released by the first.
    After(&'static str, &'static str),
    /// Nothing unusual came before, so the call itself has changed, in this way.
    Call(&'static str, &'static str),
}

/// What an object is an export or an import of, however many lie between.
fn origin(lines: &[&Line], id: Id) -> Id {
    let maker = lines.iter().find(|line| line.out == Some(id));
    let derived = maker.filter(|line| !matches!(line.call.effect, Effect::Makes(Resource::DeviceMemory, _)));
    derived.and_then(|line| line.objects().last()).map_or(id, |source| origin(lines, source))
}

impl Cause {
    pub fn of(case: &Case) -> Self {
        let lines: Vec<&Line> = case.program.lines().take(case.step + 1).collect();
        let origins = |line: &Line| Vec::from_iter(line.objects().map(|id| origin(&lines, id)));
        let repeats = |(at, line): &(usize, &&Line)| {
            let same = |earlier: &&Line| {
                earlier.call.name == line.call.name
                    && earlier.role.process() == line.role.process()
                    && origins(earlier) == origins(line)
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
        let change = match case.seen.map(|seen| seen.outcome.is_some_and(Outcome::is_success)) {
            [false, true] => "now works",
            [true, false] => "now fails",
            [true, true] => "gives another value",
            [false, false] => "fails in another way",
        };
        Self::Call(case.line().call.name, change)
    }

    /// Starts a title with what has changed, up to the call that shows it.
    pub fn lead(&self, shown_by: &str) -> String {
        match self {
            Self::Twice(call) => format!("A second {call} has changed: {shown_by}"),
            Self::After(release, "") => format!("{release} has changed: afterwards, {shown_by}"),
            Self::After(release, maker) => {
                format!("{release} of what {maker} made has changed: afterwards, {shown_by}")
            }
            Self::Call(call, change) => format!("{call} {change}: it"),
        }
    }

    /// For a file's name.
    pub fn slug(&self) -> String {
        match self {
            Self::Twice(call) => format!("{call}-twice"),
            Self::After(release, maker) => format!("{release}-after-{maker}"),
            Self::Call(call, change) => format!("{call}-{}", change.replace(' ', "-")),
        }
    }
}
