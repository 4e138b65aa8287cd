//! Which steps go together, so that what is left of a scenario is still legal and still expects what is right.

use std::collections::{BTreeSet, HashMap};

use cushare_cuda::{Effect, Kind};
use cushare_scenario::Invocation;

use super::claims::{Claimer, Claims, given, is_read, is_synchronise, is_write, reshapes};
use super::story::Beat;

#[derive(Debug, Default)]
pub struct Needs {
    /// By name, its maker and the steps that made it fit for use.
    shapers: HashMap<String, Vec<usize>>,
    /// By name of a pool, its export.
    exports: HashMap<String, usize>,
    /// By contents, the last write.
    writes: HashMap<String, usize>,
    /// By process, the steps since its last synchronisation that it may have to wait for.
    queued: HashMap<usize, BTreeSet<usize>>,
    /// An event or a stream has ordered other work, so none can go.
    pub has_ordering: bool,
}

impl Needs {
    /// Fills in `beat`'s needs and keepers.
    pub fn note(
        &mut self,
        earlier: &mut [Beat],
        beat: &mut Beat,
        invocation: &Invocation,
        claims: &Claims,
        claimer: &Claimer,
    ) {
        let (at, call, objects) = (earlier.len(), invocation.call, given(invocation));
        for name in invocation.args.iter().filter_map(|(_, operand)| operand.name()) {
            beat.needs.extend(self.shapers.get(name).into_iter().flatten());
        }
        let first = objects.first().map_or("", |&(_, name)| name);
        let out = invocation.out.as_ref();
        match (call.effect, out) {
            // What is made is released, or neither is.
            (Effect::Releases(_), _) => {
                for &shaper in self.shapers.get(first).into_iter().flatten() {
                    earlier[shaper].needs.insert(at);
                }
            }
            (_, Some((_, Kind::Descriptor))) => drop(self.exports.insert(first.into(), at)),
            (_, Some((_, Kind::PoolHandle))) => {
                beat.needs.extend(claimer.pool_of(first).and_then(|pool| self.exports.get(pool)));
            }
            _ if reshapes(call) => self.shapers.entry(first.into()).or_default().push(at),
            _ => {}
        }
        self.shapers.extend(out.map(|(name, _)| (name.clone(), vec![at])));

        // A write may cover only a part, or add to what is there.
        for contents in claims.contents().filter(|_| is_read(call) || is_write(call)) {
            beat.needs.extend(self.writes.get(contents));
            if is_write(call) {
                self.writes.insert(contents.into(), at);
            }
        }
        let uses_ordering = objects.iter().any(|(kind, _)| matches!(kind, Kind::Event | Kind::Stream));
        let queued = self.queued.entry(beat.process).or_default();
        let is_memory_work = is_write(call) || (call.effect != Effect::None && invocation.arg("stream").is_some());
        self.has_ordering |= uses_ordering && (is_memory_work || !queued.is_empty());
        if is_synchronise(call) && !uses_ordering {
            beat.keepers = Some(std::mem::take(queued)).filter(|_| !self.has_ordering);
        } else if is_read(call) || is_write(call) || out.is_some() || (call.has_value() && !uses_ordering) {
            beat.keepers = Some(BTreeSet::new());
        }
        queued.extend(is_memory_work.then_some(at));
    }
}
