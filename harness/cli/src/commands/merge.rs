//! `merge` and `report`.

use cushare_runner::{Join, Joining};

use crate::args::MergeArgs;
use crate::exit::{Failure, Status};
use crate::terminal;

pub fn merge(args: &MergeArgs, joining: Joining) -> Result<Status, Failure> {
    let mut join = Join::default();
    join.inputs.clone_from(&args.runs);
    join.baseline.clone_from(&args.baseline);
    join.accepted.clone_from(&args.accepted);
    join.nodes.clone_from(&args.nodes);
    join.out.clone_from(&args.out);
    join.joining = joining;
    join.compact = args.compact;
    let finished = join.run()?;
    terminal::summary(&finished, &args.out);
    Ok(Status::from(&finished.assessment))
}
