//! One legal order for a story's steps, in which some are taken at once.

use std::collections::{BTreeSet, HashMap};

use cushare_scenario::Boundary;
use cushare_scenario::syntax::{Actor, Document, Item};
use fastrand::Rng;

use super::story::{Beat, Story};
use crate::generator::Coverage;

const MOST_AT_ONCE: usize = 3;
const MOST_ROUNDS: usize = 200;

/// Steps that are taken at once, by their places in the story.
pub type Slot = Vec<usize>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Schedule(pub Vec<Slot>);

/// Two steps that meet, in the words by which coverage is counted.
fn meeting(a: &Beat, b: &Beat) -> String {
    let mut calls = [a.step.call.name, b.step.call.name];
    calls.sort_unstable();
    format!("{calls:?} {} {}", a.process == b.process, a.subject == b.subject)
}

impl Schedule {
    pub fn as_written(story: &Story) -> Self {
        Self((0..story.beats.len()).map(|at| vec![at]).collect())
    }

    /// It keeps near the written order, and prefers the meetings that have been tried least.
    pub fn draw(story: &Story, rng: &mut Rng, coverage: &mut Coverage) -> Self {
        let (mut waiting, mut slots) = (BTreeSet::from_iter(0..story.beats.len()), Vec::new());
        let (strays, meets) = (rng.u8(..5), rng.u8(..6));
        while !waiting.is_empty() {
            let mut ready =
                Vec::from_iter(waiting.iter().copied().filter(|&at| story.beats[at].after.is_disjoint(&waiting)));
            let first = ready.remove(if rng.u8(..10) < strays { rng.usize(..ready.len()) } else { 0 });
            let mut slot = vec![first];
            rng.shuffle(&mut ready);
            while slot.len() < MOST_AT_ONCE && rng.u8(..10) < meets {
                let words = |at: usize| meeting(&story.beats[first], &story.beats[at]);
                let Some(place) = (0..ready.len()).min_by_key(|&place| coverage.times(&words(ready[place]))) else {
                    break;
                };
                coverage.count(words(ready[place]));
                slot.push(ready.remove(place));
            }
            slot.sort_unstable();
            waiting.retain(|at| !slot.contains(at));
            slots.push(slot);
        }
        coverage.note_calls(story.beats.iter().map(|beat| beat.step.call.name));
        Self(slots)
    }

    /// The same order, with no two steps at once.
    pub fn in_turn(&self) -> Self {
        Self(self.steps().map(|at| vec![at]).collect())
    }

    pub fn steps(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flatten().copied()
    }

    pub fn only(&self, kept: &BTreeSet<usize>) -> Self {
        let slots = self.0.iter().map(|slot| Vec::from_iter(slot.iter().copied().filter(|at| kept.contains(at))));
        Self(slots.filter(|slot| !slot.is_empty()).collect())
    }

    pub fn races(&self) -> impl Iterator<Item = &Slot> {
        self.0.iter().filter(|slot| slot.len() > 1)
    }

    /// Each step that is taken before one that was written earlier, with that one.
    pub fn inversions(&self) -> Vec<(usize, usize)> {
        let mut inversions = Vec::new();
        for (place, slot) in self.0.iter().enumerate() {
            for &late in self.0[place + 1..].iter().flatten() {
                inversions.extend(slot.iter().filter(|&&early| early > late).map(|&early| (early, late)));
            }
        }
        inversions
    }

    pub fn document(&self, story: &Story) -> Document {
        let (mut actors, mut items) = (story.actors.clone(), Vec::new());
        for slot in &self.0 {
            let (mut lanes, mut busy) = (Vec::new(), HashMap::new());
            for &at in slot {
                let mut step = story.beats[at].step.clone();
                let lane = *busy.entry(step.actor.clone()).and_modify(|count| *count += 1).or_insert(1);
                if lane > 1 {
                    let own = actors.iter().find(|actor| actor.name == step.actor).map_or(0, |actor| actor.device);
                    let name = format!("{}_thread{lane}", step.actor);
                    let thread = Actor { device: own, ..Actor::new(&name, Boundary::Thread, Some(&step.actor)) };
                    actors.extend((!actors.contains(&thread)).then_some(thread));
                    step.actor = name;
                }
                lanes.push(vec![Item::Step(step)]);
            }
            items.extend(if lanes.len() > 1 { vec![Item::Together(lanes)] } else { lanes.concat() });
        }
        let is_used = |actor: &Actor| self.steps().any(|at| story.beats[at].step.actor == actor.name);
        for at in (0..story.actors.len()).rev() {
            if !is_used(&actors[at]) && actors.iter().all(|other| other.of.as_ref() != Some(&actors[at].name)) {
                actors.remove(at);
            }
        }
        let rounds = (story.budget / self.steps().count().max(1)).min(MOST_ROUNDS) as u32;
        Document {
            title: "A generated program".into(),
            timeout: Some(story.timeout),
            barrier: self.races().next().is_some(),
            actors,
            steps: if rounds > 1 { vec![Item::Repeat(rounds, items)] } else { items },
            ..Document::default()
        }
    }
}
