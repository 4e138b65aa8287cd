//! The start and the end of a run.

use std::path::Path;

use console::style;
use cushare_record::{Environment, printable};
use cushare_runner::Finished;

use super::{print, say};

pub fn environments(environments: &[Environment]) {
    for environment in environments.iter().filter(|environment| environment.is_usable() && !environment.is_pair()) {
        let cuda = environment.cuda.as_ref().map(|cuda| format!("CUDA {cuda}"));
        let kernel = environment
            .kernel_driver
            .as_ref()
            .filter(|_| !environment.simulated)
            .map(|version| format!("kernel driver {version}"));
        let facts: Vec<String> = [environment.gpu.clone(), cuda, kernel, environment.modelled.clone()]
            .into_iter()
            .flatten()
            .chain(
                environment
                    .device
                    .as_ref()
                    .filter(|_| environment.placement.is_some())
                    .and_then(|device| device.uuid.clone()),
            )
            .chain(environment.settings())
            .collect();
        say(&format!("Testing {}: {}", environment.describe(), facts.join(", ")));
    }
}

pub fn only_simulated() {
    print(&style("These results are simulated: no NVIDIA driver was tested.").yellow().bold().to_string());
}

pub fn summary(finished: &Finished, folder: &Path) {
    let run = &finished.run;
    print("");
    let results = run.results();
    let measured = run
        .environments
        .iter()
        .any(|one| !one.simulated && results.of(&one.name).values().any(|cell| cell.verdict.is_tested()));
    cushare_report::summary_lines(run).iter().for_each(|line| say(line));
    run.notes.iter().for_each(|note| say(&format!("Note: {note}")));
    if !measured && run.tally().tested() > 0 {
        only_simulated();
    }
    for reason in &finished.assessment.reasons {
        print(&format!("{} {}", style("Not green:").red().bold(), printable(&reason.text)));
    }
    if finished.written.is_ok() {
        say(&format!("Report: {}", folder.join("index.html").display()));
    }
}
