//! When a search ends.

use std::time::{Duration, Instant};

use crate::search::Summary;
use crate::trial::Untried;

/// The search gives up after this many programs in a row could not be run.
const PATIENCE: usize = 20;

#[derive(Debug)]
pub struct Quota {
    started: Instant,
    time: Duration,
    programs: Option<usize>,
    findings: Option<usize>,
    issued: usize,
    failures_in_a_row: usize,
}

impl Quota {
    pub fn new(started: Instant, time: Duration, programs: Option<usize>, findings: Option<usize>) -> Self {
        Self { started, time, programs, findings, issued: 0, failures_in_a_row: 0 }
    }

    /// The number of the next program, if there is to be one.
    pub fn issue(&mut self, summary: &Summary) -> Option<usize> {
        let enough = self.programs.is_some_and(|most| self.issued >= most)
            || self.findings.is_some_and(|most| most > 0 && summary.findings.len() >= most);
        if enough || summary.gave_up || self.started.elapsed() >= self.time {
            return None;
        }
        self.issued += 1;
        Some(self.issued)
    }

    /// Notes how a program ended.
    pub fn settle(&mut self, result: Result<(), Untried>, summary: &mut Summary) {
        self.failures_in_a_row = if result.is_ok() { 0 } else { self.failures_in_a_row + 1 };
        if let Err(Untried::Failed(why)) = result {
            summary.untried += 1;
            summary.last_error = Some(why);
            summary.gave_up |= self.failures_in_a_row >= PATIENCE;
        }
        summary.elapsed = self.started.elapsed();
    }
}
