//! The kinds of change.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

/// How a cell differs between two environments.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    /// It passed, and now does not.
    Regression,
    /// It did not pass, and now does.
    Fix,
    /// Something else happened, though it still passes or still does not.
    Changed,
    /// Something else happened, but only where nothing is promised.
    Undefined,
    /// It was tested, and now is not.
    Lost,
    /// It was not tested, and now is.
    New,
    /// The scenario is not the same.
    Edited,
}

/// The kinds that make `diff` fail unless it is told otherwise.
pub const DEFAULT_FAIL_ON: [ChangeKind; 3] = ChangeKind::DEFAULT_FAIL_ON;

impl ChangeKind {
    pub const ALL: [Self; 7] =
        [Self::Regression, Self::Fix, Self::Changed, Self::Undefined, Self::Lost, Self::New, Self::Edited];
    pub const DEFAULT_FAIL_ON: [Self; 3] = [Self::Regression, Self::Changed, Self::Lost];

    pub fn name(self) -> &'static str {
        match self {
            Self::Regression => "regression",
            Self::Fix => "fix",
            Self::Changed => "changed",
            Self::Undefined => "undefined",
            Self::Lost => "lost",
            Self::New => "new",
            Self::Edited => "edited",
        }
    }

    /// Whether the driver did something else, as opposed to the suite asking something else.
    pub fn is_behaviour(self) -> bool {
        matches!(self, Self::Regression | Self::Fix | Self::Changed | Self::Undefined)
    }
}

impl fmt::Display for ChangeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no [`ChangeKind`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a kind of change; the kinds are {}", .0, ChangeKind::ALL.map(ChangeKind::name).join(", "))]
pub struct UnknownKind(String);

impl FromStr for ChangeKind {
    type Err = UnknownKind;

    fn from_str(text: &str) -> Result<Self, UnknownKind> {
        let named = |kind: &Self| kind.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownKind(text.into()))
    }
}
