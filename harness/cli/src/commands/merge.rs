//! `merge` and `report`.

use crate::args::MergeArgs;
use crate::exit::{Failure, Status};
use crate::store::{Folder, read_run};
use crate::terminal;

/// `joining` is for `merge`, to which a lone shard is an incomplete run.
pub fn merge(args: &MergeArgs, joining: bool) -> Result<Status, Failure> {
    let baseline = args.baseline.as_deref().map(read_run).transpose()?;
    // One run can be rendered again where it lies, since its run.json is then left as it is.
    let in_place = matches!(&args.runs[..], [only] if Folder::holds(&args.out, only));
    if let Some(input) = args.runs.iter().chain(&args.baseline).find(|run| !in_place && Folder::holds(&args.out, run)) {
        return Err(Failure::usage(format!("--out would replace the input {}; give another folder", input.display())));
    }
    let mut runs = args.runs.iter().map(|run| read_run(run)).collect::<Result<Vec<_>, _>>()?;
    let (run, conflicts) = match runs.len() {
        1 if in_place || !joining => (runs.remove(0), false),
        _ => {
            let merged = cushare_record::merge(runs);
            (merged.run, !merged.conflicts.is_empty())
        }
    };
    let folder = Folder::claim(&args.out)?;
    if !in_place {
        folder.clear_reports();
        folder.write_run(&run)?;
    }
    folder.write_reports(&run, baseline.as_ref())?;
    terminal::summary(&run, Some(&folder.path));
    Ok(match Status::of(&run) {
        Status::AsExpected if conflicts => Status::Different,
        status => status,
    })
}
