//! Merges stored runs, or renders them again.

use std::path::{Path, PathBuf};

use cushare_record::assess;

use crate::failure::Failure;
use crate::run::Finished;
use crate::store::{Folder, read_run};

/// What is made of a single run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Joining {
    /// It should be the whole, so a lone shard is an incomplete run.
    Merge,
    /// It is shown as it is.
    Report,
}

pub fn join(inputs: &[PathBuf], baseline: Option<&Path>, out: &Path, joining: Joining) -> Result<Finished, Failure> {
    // One run can be rendered again where it lies, since its run.json is then left as it is.
    let in_place = matches!(inputs, [only] if Folder::holds(out, only));
    let mut all_inputs = inputs.iter().map(PathBuf::as_path).chain(baseline);
    if let Some(input) = all_inputs.find(|run| !in_place && Folder::holds(out, run)) {
        return Err(Failure::usage(format!("--out would replace the input {}; give another folder", input.display())));
    }
    let baseline = baseline.map(read_run).transpose()?;
    let mut runs = inputs.iter().map(|run| read_run(run)).collect::<Result<Vec<_>, _>>()?;
    let mut run = match (runs.len(), joining) {
        (1, Joining::Report) => runs.remove(0),
        _ => cushare_record::merge(runs).run,
    };
    if let Some(baseline) = &baseline {
        run.note_losses(baseline);
    }
    let folder = Folder::claim(out)?;
    folder.clear_reports();
    if !in_place {
        folder.write_run(&run)?;
    }
    folder.write_reports(&run, baseline.as_ref())?;
    Ok(Finished { assessment: assess(&run, baseline.as_ref()), run, written: Ok(()) })
}
