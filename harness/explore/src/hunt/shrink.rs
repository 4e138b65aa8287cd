//! Cuts a schedule down to what its symptom needs, though that may show only sometimes.

use std::collections::BTreeSet;
use std::time::Instant;

use cushare_conductor::Provision;

use super::rig::{Rig, Symptom};
use super::schedule::Schedule;
use super::story::Story;
use crate::trial::Untried;

/// A candidate is turned down once it has failed to show the symptom this often.
const TRIES: usize = 3;

#[derive(Debug)]
pub struct Shrinker<'a> {
    pub rig: Rig<'a>,
    pub story: &'a Story,
    pub symptom: Symptom,
    pub schedule: Schedule,
    /// No candidate is tried after this.
    pub deadline: Instant,
}

impl Shrinker<'_> {
    pub fn shrink(mut self) -> Result<Schedule, Untried> {
        loop {
            let before = self.schedule.clone();
            self.drop_steps()?;
            self.take_in_turn()?;
            if self.schedule == before {
                break;
            }
        }
        self.restore_order()?;
        Ok(self.schedule)
    }

    fn try_out(&mut self, candidate: Schedule) -> Result<bool, Untried> {
        for _ in 0..TRIES {
            if candidate.0.is_empty() || Instant::now() > self.deadline {
                break;
            }
            let mishap = match self.rig.run(self.story, &candidate, Provision::Warm) {
                Err(Untried::Failed(_)) => None,
                other => other?,
            };
            if mishap.is_some_and(|mishap| mishap.symptom == self.symptom) {
                self.schedule = candidate;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The earliest steps take most with them.
    fn drop_steps(&mut self) -> Result<(), Untried> {
        let mut refused = BTreeSet::new();
        for chosen in 0..self.story.beats.len() {
            let kept = BTreeSet::from_iter(self.schedule.steps());
            let left = self.story.without(&kept, chosen).filter(|left| *left != kept && !refused.contains(left));
            if let Some(left) = left
                && !self.try_out(self.schedule.only(&left))?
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
                if self.try_out(candidate)? {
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
                if !self.try_out(candidate)? {
                    break;
                }
            }
        }
        Ok(())
    }
}
