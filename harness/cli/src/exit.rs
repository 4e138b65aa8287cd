//! Exit codes, and the errors that lead to them.

use std::path::Path;

use cushare_record::Run;
use cushare_scenario::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    AsExpected = 0,
    /// A mismatch or a change.
    Different = 1,
    BadInput = 2,
    CouldNotTest = 3,
}

impl Status {
    pub fn of(run: &Run) -> Self {
        let tally = run.tally();
        let (mismatch, gaps) = (tally.fail + tally.flaky > 0, run.gaps().len());
        // A broken driver often breaks a set-up too. That must not turn its failures into "could not test".
        match gaps - usize::from(mismatch && tally.error > 0) {
            0 if mismatch => Self::Different,
            0 => Self::AsExpected,
            _ => Self::CouldNotTest,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{} errors in the input; nothing was run", .0.len())]
    Input(Vec<Problem>),
    #[error("{0}")]
    CouldNotTest(String),
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Problem::general(message).into()
    }

    pub fn writing(path: &Path, error: &std::io::Error) -> Self {
        Self::CouldNotTest(format!("could not write {}: {error}", path.display()))
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Input(_) => Status::BadInput,
            Self::CouldNotTest(_) => Status::CouldNotTest,
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(vec![problem])
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Self {
        Self::Input(problems)
    }
}
