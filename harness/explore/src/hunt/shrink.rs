//! Cuts a schedule down to what its symptom needs, though that may show only sometimes.

use std::collections::BTreeSet;
use std::time::Instant;

use super::rig::{Processes, Rig, Symptom};
use super::schedule::Schedule;
use super::story::Story;
use crate::trial::Untried;

/// A candidate is run this often at most.
const TRIES: usize = 3;
/// In how many of those tries it must show the symptom.
const ONCE: usize = 1;
const MOSTLY: usize = 2;

#[derive(Debug)]
pub struct Shrunk {
    pub schedule: Schedule,
    /// Unless the time ran out, whatever is still in it is needed.
    pub is_finished: bool,
}

#[derive(Debug)]
pub struct Shrinker<'a> {
    rig: Rig<'a>,
    story: &'a Story,
    symptom: Symptom,
    schedule: Schedule,
    /// No candidate is tried after this.
    deadline: Instant,
    processes: Processes,
}

impl<'a> Shrinker<'a> {
    pub fn new(rig: Rig<'a>, story: &'a Story, symptom: Symptom, schedule: Schedule, deadline: Instant) -> Self {
        // Whether a damaged heap leads to a crash depends on all that the process has done before.
        let processes = if symptom == Symptom::Death { Processes::Light } else { Processes::Warm };
        Self { rig, story, symptom, schedule, deadline, processes }
    }

    /// `None` for a crash that new processes do not have.
    pub fn shrink(mut self) -> Result<Option<Shrunk>, Untried> {
        let mut hits = 0;
        for _ in 0..TRIES {
            hits += usize::from(self.shows(&self.schedule)?);
        }
        if hits == 0 && self.processes != Processes::Warm {
            return Ok(None);
        }
        if self.schedule.races().next().is_some() {
            self.try_out(self.schedule.in_turn(), ONCE)?;
        }
        loop {
            let before = self.schedule.clone();
            // A steady symptom must stay steady, or the shortest schedule would be one that hardly ever shows it.
            self.drop_steps(hits.clamp(ONCE, MOSTLY))?;
            self.take_in_turn()?;
            if self.schedule == before {
                break;
            }
        }
        self.restore_order()?;
        Ok(Some(Shrunk { schedule: self.schedule, is_finished: Instant::now() <= self.deadline }))
    }

    fn shows(&self, schedule: &Schedule) -> Result<bool, Untried> {
        match self.rig.run(self.story, schedule, self.processes) {
            Err(Untried::Failed(_)) => Ok(false),
            other => Ok(other?.is_some_and(|mishap| mishap.symptom == self.symptom)),
        }
    }

    /// Takes the candidate if it shows the symptom in `needed` of its tries.
    fn try_out(&mut self, candidate: Schedule, needed: usize) -> Result<bool, Untried> {
        let (mut hits, mut tries_left) = (0, TRIES);
        while hits < needed {
            if hits + tries_left < needed || candidate.0.is_empty() || Instant::now() > self.deadline {
                return Ok(false);
            }
            hits += usize::from(self.shows(&candidate)?);
            tries_left -= 1;
        }
        self.schedule = candidate;
        Ok(true)
    }

    /// The earliest steps take most with them.
    fn drop_steps(&mut self, needed: usize) -> Result<(), Untried> {
        let mut refused = BTreeSet::new();
        for chosen in 0..self.story.beats.len() {
            let kept = BTreeSet::from_iter(self.schedule.steps());
            let left = self.story.without(&kept, chosen).filter(|left| *left != kept && !refused.contains(left));
            if let Some(left) = left
                && !self.try_out(self.schedule.only(&left), needed)?
            {
                refused.insert(left);
            }
        }
        Ok(())
    }

    /// Takes each step out of its race, to go after the rest or before them.
    fn take_in_turn(&mut self) -> Result<(), Untried> {
        for step in Vec::from_iter(self.schedule.races().flatten().copied()).into_iter().rev() {
            let Some(place) = self.schedule.0.iter().position(|slot| slot.len() > 1 && slot.contains(&step)) else {
                continue;
            };
            // Of two, the other gets its own turn to go last.
            let sides = if self.schedule.0[place].len() > 2 { 2 } else { 1 };
            for to in [place + 1, place].into_iter().take(sides) {
                let mut candidate = self.schedule.clone();
                candidate.0[place].retain(|&other| other != step);
                candidate.0.insert(to, vec![step]);
                if self.try_out(candidate, ONCE)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Whatever is still out of its written order afterwards is needed.
    fn restore_order(&mut self) -> Result<(), Untried> {
        for end in 1..self.schedule.0.len() {
            for place in (1..=end).rev() {
                let (early, late) = (&self.schedule.0[place - 1], &self.schedule.0[place]);
                let must_follow = |&at: &usize| early.iter().any(|other| self.story.beats[at].after.contains(other));
                if early[0] < late[0] || late.iter().any(must_follow) {
                    break;
                }
                let mut candidate = self.schedule.clone();
                candidate.0.swap(place - 1, place);
                if !self.try_out(candidate, ONCE)? {
                    break;
                }
            }
        }
        Ok(())
    }
}
