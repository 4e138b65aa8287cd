//! The journal of a run in progress: a header, then a cell to a line. It goes once every cell is tested.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use cushare_record::{Cell, CellKey, Run};
use serde::{Deserialize, Serialize};

use crate::args::Scope;
use crate::exit::Failure;

const JOURNAL: &str = "run.journal";

#[derive(Serialize, Deserialize)]
struct Header {
    /// Ties the journal to one `run.json`.
    started: String,
    /// Kept as plain JSON, so that the cells stay readable when a later release changes the flags.
    scope: serde_json::Value,
}

#[derive(Debug)]
pub struct Journal {
    pub path: PathBuf,
    file: File,
}

impl Journal {
    pub fn start(folder: &Path, run: &Run, scope: &Scope) -> Result<Self, Failure> {
        let path = folder.join(JOURNAL);
        let header = Header { started: run.started.clone(), scope: serde_json::to_value(scope).unwrap_or_default() };
        super::replace(&path, |out| out.write_all(&line(&header)?))?;
        let file = File::options().append(true).open(&path).map_err(|error| Failure::writing(&path, &error))?;
        Ok(Self { path, file })
    }

    pub fn append(&mut self, cell: &Cell) -> io::Result<()> {
        self.file.write_all(&line(cell)?)
    }
}

fn line(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}

fn open(folder: &Path, run: &Run) -> Option<(Header, impl Iterator<Item = String> + use<>)> {
    let mut lines = BufReader::new(File::open(folder.join(JOURNAL)).ok()?).lines().map_while(Result::ok);
    let header: Header = serde_json::from_str(&lines.next()?).ok()?;
    (header.started == run.started).then_some((header, lines))
}

/// What the interrupted run was asked to cover.
pub fn saved_scope(folder: &Path, run: &Run) -> Option<Scope> {
    serde_json::from_value(open(folder, run)?.0.scope).ok()
}

/// Adds the journal's cells to the run. A last line that was cut short is a cell that did not finish.
pub fn replay(folder: &Path, run: &mut Run) {
    let Some((_, lines)) = open(folder, run) else { return };
    let mut places: HashMap<CellKey, usize> = run.cells.iter().enumerate().map(|(at, cell)| (cell.key(), at)).collect();
    for cell in lines.filter_map(|line| serde_json::from_str::<Cell>(&line).ok()) {
        if run.environment(&cell.environment).is_some() {
            match *places.entry(cell.key()).or_insert(run.cells.len()) {
                at if at < run.cells.len() => run.cells[at] = cell,
                _ => run.cells.push(cell),
            }
        }
    }
    run.pending.retain(|key| !places.contains_key(key));
}
