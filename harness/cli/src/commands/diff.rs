//! `diff`.

use cushare_record::ChangeKind;

use crate::args::{DiffArgs, Format};
use crate::exit::{Failure, Status};
use crate::terminal::{print, print_json};
use cushare_runner::read_run;

pub fn diff(args: &DiffArgs) -> Result<Status, Failure> {
    let old = read_run(&args.old)?;
    let new = args.new.as_deref().map(read_run).transpose()?;
    if new.is_none() && (args.from.is_none() || args.to.is_none()) {
        let names: Vec<&str> = old.environments.iter().map(|environment| environment.name.as_str()).collect();
        return Err(Failure::usage(format!(
            "give a second run, or --from and --to, each one of: {}",
            names.join(", ")
        )));
    }
    let diff = cushare_record::diff(&old, new.as_ref().unwrap_or(&old), args.from.as_deref(), args.to.as_deref());
    let diff = diff.map_err(|error| Failure::usage(error.to_string()))?;
    match args.format {
        Format::Text => print(cushare_report::diff_text(&diff, console::colors_enabled()).trim_end()),
        Format::Json => print_json(&diff),
    }
    let named = |kind: &ChangeKind| args.fail_on.iter().any(|name| name == "any" || name == kind.name());
    Ok(match diff.fails(&ChangeKind::ALL.into_iter().filter(named).collect::<Vec<_>>()) {
        true => Status::Different,
        false if diff.compared() == 0 => Status::CouldNotTest,
        false => Status::AsExpected,
    })
}
