//! `merge` and `report`.

use cushare_runner::Joining;

use crate::args::MergeArgs;
use crate::exit::{Failure, Status};
use crate::terminal;

pub fn merge(args: &MergeArgs, joining: Joining) -> Result<Status, Failure> {
    let finished = cushare_runner::join(&args.runs, args.baseline.as_deref(), &args.out, joining)?;
    terminal::summary(&finished, &args.out);
    Ok(Status::from(&finished.assessment))
}
