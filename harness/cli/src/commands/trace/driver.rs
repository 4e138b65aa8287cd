//! The libcuda that an application is traced on, and the variables that it needs.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use cushare_conductor::{Driver, Library, driver_version, locate};
use cushare_scenario::Problem;
use cushare_trace::Installed;

use crate::exit::Failure;

const SIMULATOR: &str = "libcushare_sim.so";

pub struct Traced {
    /// Or why the system has none.
    pub file: Result<PathBuf, String>,
    /// Such as `580.178.04`, or `the simulator`.
    pub version: String,
    driver: Driver,
}

fn system() -> Result<PathBuf, String> {
    let library = cushare_cuda::Library::open("libcuda.so.1".as_ref()).map_err(|error| error.0)?;
    library.file().ok_or_else(|| "libcuda.so.1 has no driver function".into())
}

fn simulator() -> Result<PathBuf, Problem> {
    let beside =
        std::env::current_exe().ok().map(|program| program.with_file_name(SIMULATOR)).filter(|file| file.is_file());
    let problem = Problem::general(format!(
        "an application needs the simulator as a library, and there is no {SIMULATOR} beside cushare"
    ));
    beside.ok_or(problem.help("build it with `cargo build --release -p cushare-sim`, and give its path to --driver"))
}

fn prefixed(first: Vec<OsString>, variable: &str, set: &BTreeMap<String, OsString>) -> (String, OsString) {
    let old = set.get(variable).cloned().or_else(|| std::env::var_os(variable)).filter(|old| !old.is_empty());
    (variable.into(), Vec::from_iter(first.into_iter().chain(old)).join(":".as_ref()))
}

impl Traced {
    pub fn new(driver: Driver) -> Result<Self, Failure> {
        let file = match &driver.library {
            Library::System => system(),
            Library::Path(path) => Ok(locate(path).map_err(Failure::usage)?),
            Library::Sim(_) => Ok(simulator()?),
        };
        let real = file.as_ref().ok().and_then(|file| file.canonicalize().ok());
        let version = match real {
            Some(file) if file.ends_with(SIMULATOR) => "the simulator".into(),
            file => file.and_then(|file| driver_version(&file)).map(|version| version.to_string()).unwrap_or_default(),
        };
        Ok(Self { file, version, driver })
    }

    /// What to set for the application.
    pub fn variables(&self, installed: Option<&Installed>) -> BTreeMap<String, OsString> {
        let mut set: BTreeMap<String, OsString> =
            self.driver.env.iter().map(|(name, value)| (name.clone(), value.into())).collect();
        let mut folders = Vec::from_iter(installed.map(Installed::folder));
        match (&self.driver.library, &self.file) {
            // libcuda loads its PTX compiler by name, and crashes with one from another version.
            (Library::Path(_), Ok(file)) => folders.extend(file.parent().map(Into::into)),
            (Library::Sim(model), _) => drop(set.insert("CUSHARE_SIM".into(), model.to_string().into())),
            _ => {}
        }
        let layers =
            self.driver.preload.iter().filter_map(|layer| std::path::absolute(layer).ok().map(Into::into)).collect();
        for (first, variable) in [(folders, "LD_LIBRARY_PATH"), (layers, "LD_PRELOAD")] {
            if !first.is_empty() {
                let (name, value) = prefixed(first, variable, &set);
                set.insert(name, value);
            }
        }
        set
    }
}
