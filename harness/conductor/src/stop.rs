//! Why a cell was not run to its end.

/// The run was stopped, and the cell has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Cancelled;

#[derive(Debug, Clone)]
pub enum Stop {
    Cancelled,
    /// This host cannot provide what the cell needs.
    Skip(String),
    /// The harness or the set-up failed, so the steps say nothing about the driver.
    Error(String),
    /// The driver crashed or exited during a set-up.
    Crashed(String),
    /// The host killed an actor or ran out of something, which also explains any step that failed.
    Host(String),
}

impl Stop {
    pub fn into_reason(self) -> String {
        match self {
            Self::Cancelled => "interrupted".into(),
            Self::Skip(why) | Self::Error(why) | Self::Crashed(why) | Self::Host(why) => why,
        }
    }

    /// Says whom an error befell.
    pub fn of_actor(self, name: &str) -> Self {
        let named = |why: String| format!("actor `{name}`: {why}");
        match self {
            Self::Error(why) => Self::Error(named(why)),
            Self::Crashed(why) => Self::Crashed(named(why)),
            Self::Host(why) => Self::Host(named(why)),
            Self::Cancelled | Self::Skip(_) => self,
        }
    }
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Self::Host(error.to_string())
    }
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
