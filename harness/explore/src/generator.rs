//! Makes programs, steering towards what it has not tried. It never sees a driver, so a seed fixes all its output.

use std::collections::{BTreeSet, HashMap};

use cushare_cuda::{Call, Effect};
use fastrand::Rng;

use crate::poke::{self, Poke};
use crate::program::{Given, Program, Role};
use crate::recipes::{Cook, WORD_STEP};
use crate::world::World;

const STEPS: usize = 20;
/// Steps that are left for pokes, however long the set-up was.
const POKES: usize = 6;
/// Each poke is the least tried of this many.
const CANDIDATES: usize = 4;

/// What the programs so far have tried.
#[derive(Debug, Clone, Default)]
pub struct Coverage {
    pairs: HashMap<String, u32>,
    calls: BTreeSet<&'static str>,
}

impl Coverage {
    /// Distinct combinations of a call, the kind and state of its objects, and its constants.
    pub fn pairs(&self) -> usize {
        self.pairs.len()
    }

    pub fn calls(&self) -> &BTreeSet<&'static str> {
        &self.calls
    }
}

#[derive(Debug)]
pub struct Generator {
    rng: Rng,
    word: i64,
    /// The ordinary menu, and the one with costly calls.
    menus: [Vec<&'static Call>; 2],
    pub coverage: Coverage,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), word: 0, menus: [false, true].map(poke::menu), coverage: Coverage::default() }
    }

    pub fn program(&mut self) -> Program {
        let mut world = World::default();
        self.word %= 10_000 * WORD_STEP;
        // A new process costs as much as dozens of programs, so few may need one.
        let menu = &self.menus[usize::from(self.rng.u8(..100) == 0)];
        let extra = match self.rng.u16(..300) {
            0 => Some(Role::Child),
            1..22 => Some(Role::Second),
            22..43 => Some(Role::Bare),
            _ => None,
        };
        let mut cook = Cook { world: &mut world, rng: &mut self.rng, word: &mut self.word };
        while cook.world.length() == 0 || (cook.world.length() < 10 && cook.rng.bool()) {
            let (maker, taker) = match cook.rng.u8(..10) {
                0 => (Role::Peer, extra.filter(|&role| role == Role::Second).unwrap_or(Role::Peer)),
                1..4 => (Role::Peer, Role::Owner),
                _ => (Role::Owner, Role::Peer),
            };
            cook.serve(maker, taker);
        }
        let length = STEPS.max(cook.world.length() + POKES);
        let mut last: Option<Poke> = None;
        while cook.world.length() < length {
            let mut candidates = Vec::new();
            while candidates.len() < CANDIDATES {
                let role = extra.filter(|_| cook.rng.u8(..3) == 0).unwrap_or(if cook.rng.bool() {
                    Role::Owner
                } else {
                    Role::Peer
                });
                let call = cook.pick(menu);
                // Releases are what changes the state of things, so they get more than their share.
                let call = if matches!(call.effect, Effect::Releases(_)) || cook.rng.u8(..8) > 0 {
                    Some(call)
                } else {
                    proper_release(&mut cook, role)
                };
                candidates.extend(call.and_then(|call| cook.poke(role, call)));
            }
            // The same call again, on the same or another object.
            candidates.extend(last.filter(|_| cook.rng.u8(..6) == 0).and_then(|last| cook.poke(last.role, last.call)));
            let tried = |poke: &Poke| self.coverage.pairs.get(&poke.pair).copied().unwrap_or(0);
            let steered = cook.rng.u8(..3) > 0;
            let Some(poke) = candidates.into_iter().min_by_key(|poke| if steered { tried(poke) } else { 0 }) else {
                break;
            };
            *self.coverage.pairs.entry(poke.pair.clone()).or_default() += 1;
            apply(&mut cook, &poke);
            last = Some(poke);
        }
        let program = world.finish();
        self.coverage.calls.extend(program.lines().map(|line| line.call.name));
        program
    }
}

/// The call that is meant to release one of the things that exist.
fn proper_release(cook: &mut Cook<'_>, role: Role) -> Option<&'static Call> {
    let own: Vec<&str> = cook
        .world
        .objects
        .iter()
        .filter(|object| object.role.process() == role.process())
        .map(|object| object.maker.name)
        .collect();
    match cushare_cuda::table::find(cook.rng.choice(own)?)?.effect {
        Effect::Makes(_, undo) if undo != "host_unmap" => cushare_cuda::table::find(undo),
        _ => None,
    }
}

fn apply(cook: &mut Cook<'_>, poke: &Poke) {
    cook.world.line(poke.role, poke.call.name, &poke.args);
    if poke::is_asynchronous(poke.call) {
        // A thread with no context can queue work on another's stream, but cannot wait for a context.
        cook.world.line(if poke.role == Role::Bare { Role::Peer } else { poke.role }, "cuCtxSynchronize", &[]);
        // A stream may belong to the process's other context.
        if let Some(&(name, stream @ Given::Object(id, _))) = poke.args.iter().find(|(name, _)| *name == "stream")
            && cook.world.get(id).role != poke.role
        {
            cook.world.line(poke.role, "cuStreamSynchronize", &[(name, stream)]);
        }
    }
    cook.world.end_group();
    // A change is often seen only by looking afterwards, from this side or the other.
    let changed = poke::is_asynchronous(poke.call) || matches!(poke.call.effect, Effect::Releases(_));
    if changed && cook.rng.bool() {
        let role = cook.pick(&[Role::Owner, Role::Peer]);
        if let Some(look) = cushare_cuda::table::find("cuMemcpyDtoH").and_then(|call| cook.poke(role, call)) {
            cook.world.step(look.role, look.call.name, &look.args);
        }
    }
}
