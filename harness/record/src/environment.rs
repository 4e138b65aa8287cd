//! How environments are named, ordered and looked into.

use std::collections::{BTreeMap, HashMap, HashSet};

use cushare_cuda::Version;

use crate::{Cell, Environment, Run};

impl Environment {
    /// Its name before any merge.
    pub fn base_name(&self) -> &str {
        self.original_name.as_deref().unwrap_or(&self.name)
    }

    pub fn is_usable(&self) -> bool {
        self.unusable.is_none()
    }

    pub(crate) fn is_required(&self) -> bool {
        self.required.unwrap_or(self.bits == 64)
    }

    /// The layers and variables that could change what the driver does, as text. Equal set-ups give equal lists.
    ///
    /// Which GPUs are visible, and where files go, differ from job to job, and so are left out.
    pub fn settings(&self) -> Vec<String> {
        let is_local = |name: &str| {
            name == "CUDA_VISIBLE_DEVICES" || ["_PATH", "_DIRECTORY", "_FILE"].iter().any(|end| name.ends_with(end))
        };
        let layers = self.layers.iter().map(|layer| {
            let name = layer.path.rsplit('/').next().unwrap_or_default();
            let hash: String = layer.hash.iter().flat_map(|hash| hash.chars().take(8)).collect();
            format!("layer {name} {hash}")
        });
        let variables = self.variables.iter().filter(|(name, _)| !is_local(name));
        let resolve = self.resolve.iter().map(|how| format!("--resolve {how}"));
        layers.chain(variables.map(|(name, value)| format!("{name}={value}"))).chain(resolve).collect()
    }

    /// `system (580.178.04, 64-bit)` or `sim (595.45.04, 64-bit, simulated)`.
    pub fn describe(&self) -> String {
        let driver = self.driver.as_ref().filter(|driver| !self.name.contains(*driver));
        let driver = driver.map(|driver| format!("{driver}, ")).unwrap_or_default();
        format!("{} ({driver}{}-bit{})", self.name, self.bits, if self.simulated { ", simulated" } else { "" })
    }

    pub(crate) fn version(&self) -> Option<Version> {
        self.driver.as_ref()?.parse().ok()
    }

    /// Orders drivers from the oldest to the newest, and then those with no version.
    pub(crate) fn age(&self) -> (bool, Option<Version>) {
        let version = self.version();
        (version.is_none(), version)
    }
}

/// One environment's cells, by id.
pub(crate) type Cells<'a> = BTreeMap<&'a str, &'a Cell>;

impl Run {
    /// Gives its cells the ids that the same files have in `other`, where the two runs named them from different folders.
    pub fn take_ids_from(&mut self, other: &Self) {
        let own: HashSet<String> = self.cells.iter().map(|cell| cell.id.clone()).collect();
        let only_theirs = other.cells.iter().filter(|cell| !cell.file.is_empty() && !own.contains(&cell.id));
        let ids: HashMap<_, _> = only_theirs.map(|cell| ((&cell.file, &cell.axes), &cell.id)).collect();
        let renamed: Vec<_> = self.cells.iter().map(|cell| ids.get(&(&cell.file, &cell.axes)).copied()).collect();
        for (cell, id) in self.cells.iter_mut().zip(renamed) {
            let Some(id) =
                id.filter(|id| id.ends_with(&format!("/{}", cell.id)) || cell.id.ends_with(&format!("/{id}")))
            else {
                continue;
            };
            cell.id.clone_from(id);
        }
    }

    pub(crate) fn cells_by_environment(&self) -> HashMap<&str, Cells<'_>> {
        let mut index = HashMap::<_, Cells>::new();
        for cell in &self.cells {
            index.entry(cell.environment.as_str()).or_default().insert(&cell.id, cell);
        }
        index
    }
}
