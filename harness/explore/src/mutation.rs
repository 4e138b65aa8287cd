//! One further step, drawn from the call table, on whatever exists.

use cushare_cuda::constants::{DEVICE_ATTRIBUTE, PROPERTY};
use cushare_cuda::{Arg, ArgKind, Call, Effect, Fallback, Kernel, Kind, Param, Resource, Traits, table};

use crate::program::{Given, Role};
use crate::recipes::ProgramBuilder;
use crate::world::Object;

#[derive(Debug, Clone)]
pub struct Mutation {
    pub role: Role,
    pub call: &'static Call,
    pub args: Vec<(&'static str, Given)>,
    /// The call, with the kinds of its objects and its constants.
    pub pair: String,
}

/// The calls that programs draw from. `costly` adds those after which a process cannot be used again.
pub fn menu(costly: bool) -> Vec<&'static Call> {
    let wanted = |call: &&Call| {
        let on_pool = call.args().iter().any(|arg| arg.kind == ArgKind::Object(Kind::Pool));
        let shared_pool = call.traits.has(Traits::BORROWS_POOL) && !call.has_value();
        let lasting = call.traits.has(Traits::TAINTS) || shared_pool;
        call.traits.has(Traits::FUZZED) && (!lasting || (costly && (on_pool || shared_pool)))
    };
    table::all().filter(wanted).collect()
}

/// Whether the GPU touches the memory with no check by the driver, so that a bad pointer is a fault.
fn is_unchecked(call: &Call) -> bool {
    call.traits.has(Traits::UNCHECKED)
}

/// Whether it returns before its work is done, so that what follows would depend on timing.
pub fn is_asynchronous(call: &Call) -> bool {
    let args = call.args();
    let has = |name| args.iter().any(|arg| arg.name == name);
    let writes = (has("value") || has("dst")) && (has("ptr") || has("src")) && !has("attribute") && !call.is_verb();
    let enqueues = has("stream") && args.len() > 1 && !matches!(call.effect, Effect::Makes(..));
    writes || enqueues
}

impl ProgramBuilder<'_> {
    /// `None` if nothing exists that the call could safely take.
    pub fn mutate(&mut self, role: Role, call: &'static Call) -> Option<Mutation> {
        let pair = if matches!(role, Role::Owner | Role::Peer) {
            call.name.into()
        } else {
            format!("{} by {}", call.name, role.name())
        };
        let mut mutation = Mutation { role, call, args: Vec::new(), pair };
        let mut subject: Option<Object> = None;
        for arg in call.args() {
            let ArgKind::Object(kind) = arg.kind else { continue };
            let optional = arg.default != Fallback::Required && kind != Kind::Descriptor;
            let chosen =
                self.object(role, call, kind).filter(|_| !optional || (kind == Kind::Stream && self.rng.bool()));
            let Some(object) = chosen else {
                if optional {
                    continue;
                }
                return None;
            };
            let inside = kind == Kind::Pointer && object.size > 8192 && !is_unchecked(call) && self.rng.u8(..12) == 0;
            mutation.args.push((arg.name, Given::Object(object.id, if inside { 4096 } else { 0 })));
            mutation.pair += &format!(" on {}{}", object.class_for(role), if inside { ", inside" } else { "" });
            subject = subject.or(Some(object)
                .filter(|_| kind != Kind::Stream)
                .map(|object| Object { size: object.size - if inside { 4096 } else { 0 }, ..object }));
        }
        // One unusual setting at a time, or most calls would fail at their first check.
        let settings: Vec<Arg> = call
            .args()
            .into_iter()
            .filter(|arg| matches!(arg.kind, ArgKind::Constant(_)) || arg.name == "flags")
            .collect();
        let unusual = settings.get(self.rng.usize(..=2 * settings.len())).map(|arg| arg.name);
        for arg in call.args() {
            let given = match arg.kind {
                ArgKind::Constant(set)
                    if arg.default == Fallback::Required || Some(arg.name) == unusual || *set == PROPERTY =>
                {
                    // What a device is like is no behaviour of its driver, but what it can share is.
                    let fitting =
                        set.items.iter().filter(|(name, _)| *set != DEVICE_ATTRIBUTE || name.ends_with("_SUPPORTED"));
                    // A fabric import reads 64 bytes of handle, which a descriptor is not.
                    let imports = call.params.iter().any(|param| matches!(param, Param::InShareable(..)));
                    let values: Vec<i64> = fitting
                        .filter(|(name, _)| !(imports && name.ends_with("FABRIC")))
                        .map(|&(_, value)| value)
                        .collect();
                    let mut value = self.pick(&values);
                    if arg.name == "flags" && self.rng.bool() {
                        value = if self.rng.bool() { value | self.pick(&values) } else { self.pick(&[0, 1 << 10]) };
                    }
                    mutation.pair += &format!(" with {} {value}", arg.name);
                    value
                }
                ArgKind::Number if Some(arg.name) == unusual && !is_unchecked(call) && self.rng.u8(..3) == 0 => {
                    mutation.pair += " with a flag";
                    1 << 10
                }
                ArgKind::Kernel => self.pick(&[Kernel::AtomicAdd, Kernel::Fill]) as i64,
                _ if arg.name == "blocks" => 4,
                _ if arg.name == "value" && call.name == "cuMemsetD8" => 0,
                _ if arg.name == "value" && call.args().iter().any(|arg| arg.name == "attribute") => self.rng.i64(0..2),
                _ if arg.name == "value"
                    && mutation.args.contains(&("kernel", Given::Number(Kernel::AtomicAdd as i64))) =>
                {
                    continue;
                }
                _ if arg.name == "value" => {
                    let word = self.next_word();
                    mutation.args.push((arg.name, word));
                    continue;
                }
                // A range stays within its object: what lies beyond differs from process to process.
                ArgKind::Size if arg.name == "size" && arg.default == Fallback::Number(2 << 20) => {
                    let whole = subject
                        .as_ref()
                        .filter(|object| object.kind == Kind::Pointer)
                        .map_or(2 << 20, |object| object.size);
                    let size = self.pick(&[whole, whole, whole, whole, whole.min(2 << 20), whole.min(4096)]);
                    mutation.pair += if size == whole { "" } else { " in part" };
                    size
                }
                _ => continue,
            };
            mutation.args.push((arg.name, Given::Number(given)));
        }
        Some(mutation)
    }

    fn object(&mut self, role: Role, call: &Call, kind: Kind) -> Option<Object> {
        let stray = self.rng.u8(..12) == 0;
        let safe = |object: &&Object| match kind {
            Kind::Pointer if is_unchecked(call) => object.trusted && object.role == role,
            Kind::Stream if is_unchecked(call) => object.role == role,
            // A copy that infers its direction takes any pointer that it does not know for the CPU's.
            Kind::Pointer if call.traits.has(Traits::INFERS_DIRECTION) => {
                (object.trusted || object.on_host) && object.role == role
            }
            Kind::Pointer if call.is_verb() => object.on_host && object.role.process() == role.process(),
            // Registering pins whatever is at an address, and in another process that could be anything.
            Kind::Pointer if matches!(call.effect, Effect::Makes(Resource::Registration, _)) => {
                object.role.process() == role.process() && object.released_in.is_empty()
            }
            // Pools tend to lie at the same address in every process, so a stray pointer to one may hit by chance.
            Kind::Pointer => {
                (stray && !object.maker.traits.has(Traits::POOLED)) || object.role.process() == role.process()
            }
            // Either breaks the process's later pools.
            Kind::Pool if matches!(call.effect, Effect::Releases(_)) => {
                self.may_spoil || !self.world.is_in_use(object.id)
            }
            Kind::Pool if matches!(call.effect, Effect::Makes(Resource::ImportedMemory, _)) => {
                self.may_spoil || !object.granted
            }
            _ => true,
        };
        let fitting: Vec<&Object> = self
            .world
            .objects
            .iter()
            .filter(|object| object.kind == kind && object.is_usable_by(role))
            .filter(safe)
            .collect();
        self.rng.choice(fitting).cloned()
    }
}
