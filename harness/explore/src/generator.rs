//! Makes programs, steering towards what it has not tried. It never sees a driver, so a seed fixes all its output.

use std::collections::{BTreeSet, HashMap};

use cushare_cuda::{Call, Effect};
use fastrand::Rng;

use crate::mutation::{self, Mutation};
use crate::odds;
use crate::program::{Given, Program, Role};
use crate::recipes::{ProgramBuilder, WORD_STEP};
use crate::world::World;

const STEPS: usize = 20;
/// Steps that are left for mutations, however long the set-up was.
const POKES: usize = 6;
/// Each mutation is the least tried of this many.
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

    pub(crate) fn times(&self, pair: &str) -> u32 {
        self.pairs.get(pair).copied().unwrap_or(0)
    }

    pub(crate) fn count(&mut self, pair: String) {
        *self.pairs.entry(pair).or_default() += 1;
    }

    pub(crate) fn note_calls(&mut self, calls: impl IntoIterator<Item = &'static str>) {
        self.calls.extend(calls);
    }
}

#[derive(Debug)]
pub struct Generator {
    rng: Rng,
    word: i64,
    /// The ordinary menu, and the one for a program that may spoil a process.
    menus: [Vec<&'static Call>; 2],
    pub coverage: Coverage,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            word: 0,
            menus: [false, true].map(mutation::menu),
            coverage: Coverage::default(),
        }
    }

    pub fn program(&mut self) -> Program {
        let mut world = World::default();
        self.word %= 10_000 * WORD_STEP;
        let may_spoil = self.rng.u32(..odds::SPOILING_PROGRAM) == 0;
        let menu = &self.menus[usize::from(may_spoil)];
        let extra = match self.rng.u8(..14) {
            0 => Some(Role::Second),
            1 => Some(Role::Bare),
            2..7 if may_spoil => Some(Role::Child),
            _ => None,
        };
        let mut builder = ProgramBuilder { world: &mut world, rng: &mut self.rng, word: &mut self.word, may_spoil };
        while builder.world.length() == 0 || (builder.world.length() < 10 && builder.rng.bool()) {
            let (maker, taker) = match builder.rng.u8(..10) {
                0 => (Role::Peer, extra.filter(|&role| role == Role::Second).unwrap_or(Role::Peer)),
                1..4 => (Role::Peer, Role::Owner),
                _ => (Role::Owner, Role::Peer),
            };
            builder.serve(maker, taker);
        }
        let length = STEPS.max(builder.world.length() + POKES);
        let mut last: Option<Mutation> = None;
        while builder.world.length() < length {
            let mut candidates = Vec::new();
            while candidates.len() < CANDIDATES {
                let role = extra.filter(|_| builder.rng.u8(..3) == 0).unwrap_or(if builder.rng.bool() {
                    Role::Owner
                } else {
                    Role::Peer
                });
                let call = builder.pick(menu);
                // Releases are what changes the state of things, so they get more than their share.
                let call = if matches!(call.effect, Effect::Releases(_)) || builder.rng.u8(..8) > 0 {
                    Some(call)
                } else {
                    proper_release(&mut builder, role)
                };
                candidates.extend(call.and_then(|call| builder.mutate(role, call)));
            }
            // The same call again, on the same or another object.
            candidates.extend(
                last.filter(|_| builder.rng.u8(..6) == 0).and_then(|last| builder.mutate(last.role, last.call)),
            );
            let tried = |mutation: &Mutation| self.coverage.times(&mutation.pair);
            let steered = builder.rng.u8(..3) > 0;
            let Some(mutation) =
                candidates.into_iter().min_by_key(|mutation| if steered { tried(mutation) } else { 0 })
            else {
                break;
            };
            self.coverage.count(mutation.pair.clone());
            apply(&mut builder, &mutation);
            last = Some(mutation);
        }
        let program = world.finish();
        self.coverage.note_calls(program.lines().map(|line| line.call.name));
        program
    }
}

/// The call that is meant to release one of the things that exist.
fn proper_release(builder: &mut ProgramBuilder<'_>, role: Role) -> Option<&'static Call> {
    let own: Vec<&str> = builder
        .world
        .objects
        .iter()
        .filter(|object| object.role.process() == role.process())
        .map(|object| object.maker.name)
        .collect();
    match cushare_cuda::table::find(builder.rng.choice(own)?)?.effect {
        Effect::Makes(_, undo) if undo != "host_unmap" => cushare_cuda::table::find(undo),
        _ => None,
    }
}

fn apply(builder: &mut ProgramBuilder<'_>, mutation: &Mutation) {
    builder.world.line(mutation.role, mutation.call.name, &mutation.args);
    if mutation::is_asynchronous(mutation.call) {
        // A thread with no context can queue work on another's stream, but cannot wait for a context.
        builder.world.line(
            if mutation.role == Role::Bare { Role::Peer } else { mutation.role },
            "cuCtxSynchronize",
            &[],
        );
        // A stream may belong to the process's other context.
        if let Some(&(name, stream @ Given::Object(id, _))) = mutation.args.iter().find(|(name, _)| *name == "stream")
            && builder.world.get(id).role != mutation.role
        {
            builder.world.line(mutation.role, "cuStreamSynchronize", &[(name, stream)]);
        }
    }
    builder.world.end_group();
    // A change is often seen only by looking afterwards, from this side or the other.
    let changed = mutation::is_asynchronous(mutation.call) || matches!(mutation.call.effect, Effect::Releases(_));
    if changed && builder.rng.bool() {
        let role = builder.pick(&[Role::Owner, Role::Peer]);
        if let Some(look) = cushare_cuda::table::find("cuMemcpyDtoH").and_then(|call| builder.mutate(role, call)) {
            builder.world.step(look.role, look.call.name, &look.args);
        }
    }
}
