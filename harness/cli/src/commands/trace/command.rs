//! Sets the tracer up, runs the application, and reads what it recorded.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use cushare_record::printable;
use cushare_runner::{Folder, Project, replace};
use cushare_scenario::Embedded;
use cushare_trace::{Installed, Subject};

use super::application::{self, Signals};
use super::diagnosis;
use super::driver::Traced;
use crate::args::TraceArgs;
use crate::exit::{Failure, Status};

const CALLS: &str = "calls.bin";
const SCENARIO: &str = "scenario.toml";
const DIAGNOSIS: &str = "diagnosis.txt";

/// Standard output is the application's.
fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text.trim_end()));
}

/// The script, if the program is an interpreter.
fn name_of(words: &[OsString]) -> String {
    let is_a_script = |word: &&OsString| Path::new(word).extension().is_some_and(|end| end == "py" || end == "sh");
    let stem = words.iter().find(is_a_script).or(words.first()).and_then(|word| Path::new(word).file_stem());
    stem.map_or("application".into(), |stem| stem.to_string_lossy().replace('@', "_"))
}

fn conclude(out: &Path, subject: &Subject, embedded: &Embedded) -> Result<(), Failure> {
    let calls = out.join(CALLS);
    let reading = cushare_trace::read(&calls, subject, embedded)
        .map_err(|error| Failure::usage(format!("{}: {error}", calls.display())))?;
    let path = out.join(SCENARIO);
    let written =
        reading.scenario.as_ref().map_or(Ok(()), |(text, _)| replace(&path, |file| file.write_all(text.as_bytes())));
    let text = diagnosis::text(&reading, written.is_ok().then_some(&path.to_string_lossy()), embedded);
    tell(&text);
    written.and_then(|()| replace(&out.join(DIAGNOSIS), |file| file.write_all(printable(&text).as_bytes())))
}

fn install(args: &TraceArgs, driver: &Traced) -> Result<Installed, String> {
    for name in [CALLS, SCENARIO, DIAGNOSIS] {
        let _ = std::fs::remove_file(args.out.join(name));
    }
    let file = driver.file.as_ref().map_err(Clone::clone)?;
    Installed::new(file, &driver.version, &args.out.join(CALLS), u64::from(args.limit) << 20)
        .map_err(|error| error.to_string())
}

pub fn trace(args: &TraceArgs, embedded: Embedded) -> Result<Status, Failure> {
    let mut subject = Subject::default();
    subject.name = args.name.clone().unwrap_or_else(|| name_of(&args.command));
    if args.command.is_empty() {
        return conclude(&args.out, &subject, &embedded).map(|()| Status::AsExpected);
    }
    // The application's folder may have a matrix.toml that is none of ours.
    let project = match args.driver.as_str() {
        "system" => Project::built_in(embedded)?,
        _ => Project::open(None, embedded)?,
    };
    let driver = Traced::new(project.driver(&args.driver)?)?;
    let mut signals =
        Signals::catch().map_err(|error| Failure::CouldNotTest(format!("could not handle signals: {error}")))?;
    let (_folder, installed) = match Folder::claim(&args.out) {
        Ok(folder) => (Some(folder), install(args, &driver)),
        Err(Failure::CouldNotTest(why)) => (None, Err(why)),
        Err(usage) => return Err(usage),
    };
    let installed = installed
        .inspect_err(|why| tell(&format!("cushare cannot trace, so the application runs untraced: {why}")))
        .ok();

    let status = match signals.run(&args.command, driver.variables(installed.as_ref())) {
        Ok(status) => status,
        Err(error) => {
            tell(&format!("cushare could not start {}: {error}", args.command[0].display()));
            drop(installed);
            let _ = std::fs::remove_file(args.out.join(CALLS));
            // As a shell does.
            std::process::exit(if error.kind() == io::ErrorKind::NotFound { 127 } else { 126 });
        }
    };
    if let Some(installed) = installed {
        subject.ran_to_its_end = status.success();
        if let Some(signal) = status.signal() {
            tell(&format!("The application died of {}.", cushare_cuda::os::signal_name(signal)));
        }
        // What is left on a full disk is only the unused room.
        let _ = installed.finish();
        // A fault of ours must not change the application's exit status.
        if let Ok(Err(failure)) = std::panic::catch_unwind(|| conclude(&args.out, &subject, &project.embedded)) {
            crate::terminal::report_failure(&failure);
        }
    }
    application::end_as(status)
}
