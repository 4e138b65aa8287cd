//! `repro`.

use std::io::Write;
use std::path::Path;

use cushare_repro::reproducer;
use cushare_scenario::{Embedded, Facts, Plan, Problem};

use crate::args::ReproArgs;
use crate::exit::{Failure, Status};
use crate::terminal::{print, say};
use cushare_runner::{Folder, replace};
use cushare_runner::{Project, Selection};

pub fn repro(args: &ReproArgs, embedded: Embedded) -> Result<Status, Failure> {
    let project = Project::open(None, embedded)?;
    let mut selection = Selection::default();
    selection.sources.paths.extend(args.path.clone());
    selection.cell.extend(args.cell.clone());
    selection.runtime.extend(args.runtime.clone());
    let plans = project.select(&selection)?;
    if let Some(out) = args.out.as_ref().filter(|_| args.all) {
        return write_all(&plans, &facts(&project, args.driver.as_deref(), &plans)?, out);
    }
    let [plan] = &plans[..] else {
        let ids: Vec<&str> = plans.iter().take(8).map(|plan| plan.id.as_str()).collect();
        let more = if plans.len() > ids.len() { " ..." } else { "" };
        let help = format!("pick one with --cell, or give --all: {}{more}", ids.join(" "));
        return Err(Problem::general(format!("that is {} cells, and a program holds one", plans.len()))
            .help(help)
            .into());
    };
    let program = reproducer(plan, &facts(&project, args.driver.as_deref(), &plans)?);
    let program =
        program.map_err(|why| Failure::usage(format!("{} cannot be written as a C program: {why}", plan.id)))?;
    match &args.out {
        Some(path) => {
            replace(path, |file| file.write_all(program.as_bytes()))?;
            say(&format!("Build it with: gcc {} -ldl -lpthread", cushare_record::shell_quote(&path.to_string_lossy())));
        }
        None => print(program.trim_end()),
    }
    Ok(Status::AsExpected)
}

/// What decides which of a step's rules the program expects.
fn facts(project: &Project, named: Option<&str>, plans: &[Plan]) -> Result<Facts, Failure> {
    let host = project.host()?;
    let mut driver = project.driver(named.unwrap_or("system"))?;
    if named.is_none() && !host.probe_driver(&driver, 64).environment.is_usable() {
        driver = project.driver("sim")?;
    }
    let found = host.probe_driver(&driver, 64);
    match &found.environment.unusable {
        Some(unusable) => {
            Err(Failure::CouldNotTest(format!("{} is not usable: {}", found.environment.selector, unusable.reason)))
        }
        None => {
            let loaded =
                plans.iter().find(|plan| plan.uses_runtime()).and_then(|plan| host.runtime_version(plan, &driver, 64));
            // With none at hand, the program expects the runtime that goes with the driver.
            Ok(Facts { runtime: loaded.or(found.facts.cuda.clone()), ..found.facts.clone() })
        }
    }
}

fn write_all(plans: &[Plan], facts: &Facts, out: &Path) -> Result<Status, Failure> {
    let (folder, mut names) = (Folder::claim(out)?, std::collections::HashSet::new());
    for plan in plans {
        let name =
            plan.id.replace(|letter: char| !letter.is_ascii_alphanumeric() && !"._-".contains(letter), "_") + ".c";
        match reproducer(plan, facts) {
            Ok(program) if names.insert(name.clone()) => {
                replace(&folder.path.join(name), |file| file.write_all(program.as_bytes()))?
            }
            Ok(_) => say(&format!("refused {}: another cell has the file {name}", plan.id)),
            Err(why) => say(&format!("refused {}: {why}", plan.id)),
        }
    }
    say(&format!("Wrote {} of {} cells to {}.", names.len(), plans.len(), out.display()));
    Ok(Status::AsExpected)
}
