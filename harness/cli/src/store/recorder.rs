//! Keeps a run's results safe while it goes on.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use cushare_record::{Cell, CellKey, Run};

use super::Folder;
use super::journal::Journal;
use crate::args::Scope;
use crate::exit::Failure;

/// `run.json` is written again this often, or less often where that would take over a fiftieth of the time.
const CHECKPOINT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Recorder<'a> {
    folder: &'a Folder,
    run: Run,
    journal: Journal,
    /// Where each cell that was tried in this sitting is.
    tried: HashMap<CellKey, usize>,
    /// Every cell that the run covers, in the order in which they are stored.
    order: HashMap<CellKey, usize>,
    earlier_ms: u64,
    began: Instant,
    next_checkpoint: Instant,
}

impl<'a> Recorder<'a> {
    /// `run` has the cells that are known already. `planned` lists those and the rest.
    pub fn start(folder: &'a Folder, mut run: Run, planned: Vec<CellKey>, scope: &Scope) -> Result<Self, Failure> {
        let known: HashSet<CellKey> = run.cells.iter().map(Cell::key).collect();
        run.pending = planned.iter().filter(|key| !known.contains(key)).cloned().collect();
        run.complete = false;
        folder.clear_reports();
        // When resuming, the old journal may hold results that only the new `run.json` has too. Otherwise the journal
        // goes first: a `run.json` without it would not tell --resume what to run.
        if !run.cells.is_empty() {
            folder.write_run(&run)?;
        }
        let journal = Journal::start(&folder.path, &run, scope)?;
        if run.cells.is_empty() {
            folder.write_run(&run)?;
        }
        let order = planned.into_iter().enumerate().map(|(at, key)| (key, at)).collect();
        let began = Instant::now();
        Ok(Self {
            folder,
            earlier_ms: run.duration_ms,
            run,
            journal,
            tried: HashMap::new(),
            order,
            began,
            next_checkpoint: began + CHECKPOINT,
        })
    }

    /// Stores one attempt, and returns the result that now stands.
    pub fn add(&mut self, cell: Cell) -> Result<&Cell, Failure> {
        let at = *self.tried.entry(cell.key()).or_insert(self.run.cells.len());
        match self.run.cells.get_mut(at) {
            Some(earlier) => *earlier = std::mem::take(earlier).after_retry(cell),
            None => self.run.cells.push(cell),
        }
        self.journal.append(&self.run.cells[at]).map_err(|error| Failure::writing(&self.journal.path, &error))?;
        let now = Instant::now();
        if now >= self.next_checkpoint {
            self.update();
            self.folder.write_run(&self.run)?;
            self.next_checkpoint = Instant::now() + CHECKPOINT.max(now.elapsed() * 50);
        }
        Ok(&self.run.cells[at])
    }

    fn update(&mut self) {
        self.run.pending.retain(|key| !self.tried.contains_key(key));
        self.run.duration_ms = self.earlier_ms + self.began.elapsed().as_millis() as u64;
    }

    /// Writes `run.json`. `stopped` says why the run ended early, if it did.
    pub fn finish(mut self, stopped: Option<String>) -> (Run, Result<(), Failure>) {
        self.update();
        self.run.cells.sort_by_cached_key(|cell| self.order.get(&cell.key()).copied());
        self.run.complete = self.run.pending.is_empty() && stopped.is_none();
        self.run.notes.extend(stopped);
        let written = self.folder.write_run(&self.run);
        // With cells that could not be tested, --resume still needs the journal to know what the run covers.
        if written.is_ok() && self.run.complete && self.run.tally().error == 0 {
            let _ = std::fs::remove_file(&self.journal.path);
        }
        (self.run, written)
    }
}
