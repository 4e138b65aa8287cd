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
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Self::Error(error.to_string())
    }
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
