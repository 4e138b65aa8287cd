//! `run.json` as text.

use std::collections::HashSet;

use serde::Deserialize;

use crate::{FORMAT, Run};

/// Why a text is not a run that this release can use.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("not a cushare run: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("it has format {0}, and this cushare reads format {FORMAT}; use a newer cushare")]
    Format(u32),
    #[error("two environments are named `{0}`")]
    DuplicateEnvironment(String),
    #[error("cell `{id}` names the environment `{environment}`, which the run does not have")]
    UnknownEnvironment { id: String, environment: String },
    #[error("cell `{id}` is there twice for `{environment}`")]
    DuplicateCell { id: String, environment: String },
    #[error("it contradicts itself: {0}")]
    Contradiction(String),
}

impl Run {
    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        // Read alone first, so that a later format is named as such and not as a wrong field.
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let Header { format } = serde_json::from_str(text)?;
        if format != FORMAT {
            return Err(ReadError::Format(format));
        }
        let run: Self = serde_json::from_str(text)?;
        run.validate()?;
        Ok(run)
    }

    fn validate(&self) -> Result<(), ReadError> {
        let mut names = HashSet::new();
        if let Some(twin) = self.environments.iter().find(|environment| !names.insert(&environment.name)) {
            return Err(ReadError::DuplicateEnvironment(twin.name.clone()));
        }
        let mut keys = HashSet::new();
        for cell in &self.cells {
            let (id, environment) = (cell.id.clone(), cell.environment.clone());
            if !names.contains(&cell.environment) {
                return Err(ReadError::UnknownEnvironment { id, environment });
            }
            if !keys.insert((&cell.environment, &cell.id)) {
                return Err(ReadError::DuplicateCell { id, environment });
            }
        }
        if let Some(key) = self.pending.iter().find(|key| !names.contains(&key.environment)) {
            return Err(ReadError::UnknownEnvironment { id: key.id.clone(), environment: key.environment.clone() });
        }
        self.contradiction().map_or(Ok(()), |why| Err(ReadError::Contradiction(why)))
    }

    /// Writes JSON with one cell to a line, which keeps the file small and its changes readable.
    pub fn write_json(&self, out: &mut impl std::io::Write) -> std::io::Result<()> {
        let header = Self {
            format: self.format,
            tool: self.tool.clone(),
            started: self.started.clone(),
            duration_ms: self.duration_ms,
            complete: self.complete,
            partition: self.partition.clone(),
            notes: self.notes.clone(),
            environments: self.environments.clone(),
            pending: self.pending.clone(),
            lost: self.lost.clone(),
            cells: Vec::new(),
        };
        let header = serde_json::to_string_pretty(&header)?;
        // `cells` is the last field, so the text ends in its empty list.
        out.write_all(header.trim_end_matches(['}', '\n', ']']).as_bytes())?;
        for (at, cell) in self.cells.iter().enumerate() {
            out.write_all(if at == 0 { b"\n    " } else { b",\n    " })?;
            serde_json::to_writer(&mut *out, cell)?;
        }
        out.write_all(b"\n  ]\n}\n")
    }
}
