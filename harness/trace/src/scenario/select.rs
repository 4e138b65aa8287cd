//! Picks the calls that touch shared objects, and those that they depend on.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use cushare_cuda::{ArgKind, Kind};

use crate::decode::Decoded;
use crate::objects::Id;
use crate::reading::Visitor;
use crate::signature::Purpose;
use crate::tracker::{EXITING, Event, Operand, Tracker};

/// Bounds the memory that a reading takes, and the time that a replay does.
const MOST_CALLS: usize = 20_000;

#[derive(Debug, Clone)]
pub enum Happening<'a> {
    Call(Event<'a>),
    End { process: u32, has_exited: bool },
}

#[derive(Debug, Default)]
pub struct Selection<'a> {
    needed: Vec<bool>,
    pub kept: Vec<Happening<'a>>,
    /// Why calls on shared objects were not kept as they were, with their names.
    pub left_out: BTreeMap<&'static str, BTreeSet<&'static str>>,
    /// Objects whose maker could not be kept.
    unmade: HashSet<Id>,
    /// The processes that have kept work on a stream since they last synchronised.
    busy: HashSet<u32>,
    /// The objects that have been copied to or from since any import was last released.
    touched: HashSet<Id>,
}

impl Happening<'_> {
    pub fn process(&self) -> u32 {
        match self {
            Self::Call(event) => event.caller.process,
            Self::End { process, .. } => *process,
        }
    }
}

/// Codes that come from a kernel's fault or from a capture, neither of which a replay has.
fn comes_from_elsewhere(code: u32) -> bool {
    matches!(code, 700 | 702 | 710 | 714..=719 | 900..=910)
}

impl<'a> Selection<'a> {
    pub fn new(needed: Vec<bool>) -> Self {
        Self { needed, ..Self::default() }
    }

    pub fn is_needed(&self, id: Id) -> bool {
        self.needed.get(id.0 as usize) == Some(&true)
    }

    fn is_relevant(&mut self, tracker: &Tracker, event: &Event<'_>) -> bool {
        let is_on_needed = event.given().next().is_some() && event.given().all(|id| self.is_needed(id));
        let has_needed_mapping = event.mappings.iter().any(|&id| self.is_needed(id));
        match event.purpose() {
            _ if event.code == Some(EXITING) => false,
            Purpose::Export | Purpose::Import => true,
            _ if !event.succeeded() => is_on_needed && tracker.is_sharing(event),
            Purpose::Make => event.made.is_some_and(|id| self.is_needed(id)),
            Purpose::Release | Purpose::EndContext => event.released.iter().any(|&id| self.is_needed(id)),
            Purpose::Adjust => is_on_needed && (event.mappings.is_empty() || has_needed_mapping),
            Purpose::UseEvent => is_on_needed,
            Purpose::Touch => {
                let imports: Vec<Id> = event.given().filter(|&id| tracker.objects[id].is_import()).collect();
                let known = self.touched.len();
                self.touched.extend(imports);
                self.touched.len() > known
            }
            Purpose::Synchronise => self.busy.remove(&event.caller.process),
            Purpose::Initialise | Purpose::Checkpoint => false,
        }
    }

    fn obstacle(&self, event: &Event<'_>) -> Option<&'static str> {
        let is_unknown = |&(arg, operand): &(&cushare_cuda::Arg, Operand)| {
            operand == Operand::Unknown
                && event.purpose() != Purpose::Touch
                && arg.kind != ArgKind::Object(Kind::Context)
        };
        match event.code {
            _ if self.kept.len() >= MOST_CALLS => Some("Calls after the first 20,000 on shared objects"),
            None => Some("Calls that never returned"),
            Some(code) if comes_from_elsewhere(code) => Some("Failures that came from a kernel's fault or a capture"),
            _ if event.args.iter().any(is_unknown) || event.given().any(|id| self.unmade.contains(&id)) => {
                Some("Calls on objects that no followed call made")
            }
            _ => None,
        }
    }
}

impl<'a> Visitor<'a> for Selection<'a> {
    fn after(&mut self, tracker: &Tracker, decoded: &Decoded<'a>, event: Event<'a>) {
        if !self.is_relevant(tracker, &event) {
            return;
        }
        if let Some(why) = self.obstacle(&event) {
            self.left_out.entry(why).or_default().insert(event.name());
            self.unmade.extend(event.made.filter(|_| self.kept.len() < MOST_CALLS));
            return;
        }
        if decoded.is_simplified {
            self.left_out.entry("Every grant of access but a call's first").or_default().insert(event.name());
        }
        match event.purpose() {
            Purpose::Synchronise | Purpose::Touch => {}
            _ if event.operand("stream").is_some() => drop(self.busy.insert(event.caller.process)),
            _ => {}
        }
        if event.released.iter().any(|&id| tracker.objects[id].is_import()) {
            self.touched.clear();
        }
        self.kept.push(Happening::Call(event));
    }

    fn ended(&mut self, _: &Tracker, process: u32, has_exited: bool, _: &[Id]) {
        if self.kept.len() < MOST_CALLS {
            self.kept.push(Happening::End { process, has_exited });
        }
    }
}
