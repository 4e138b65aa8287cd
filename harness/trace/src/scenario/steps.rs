//! The steps that repeat one call of the application's.

use std::collections::HashSet;

use cushare_cuda::constants::{LOCATION, POOL_ATTRIBUTE};
use cushare_cuda::{Arg, ArgKind, Fallback, Kind, Resource};

use super::actors::{ActorId, Actors};
use super::draft::Draft;
use crate::objects::{Id, Objects};
use crate::signature::Purpose;
use crate::tracker::{Event, Operand};

/// A larger allocation is replayed at this size, unless it is mapped, since a cell may hold only 4 GiB.
pub const MOST_BYTES: i64 = 256 << 20;

pub struct Steps<'a> {
    pub objects: &'a Objects,
    pub actors: Actors<'a>,
    pub is_needed: &'a dyn Fn(Id) -> bool,
    pub streams: HashSet<Id>,
    pub has_shrunk: bool,
}

impl Steps<'_> {
    pub fn of(&mut self, event: &Event<'_>) -> Vec<Draft> {
        if event.purpose() == Purpose::Touch && event.succeeded() {
            return Vec::new();
        }
        let actor = self.actors.of(event.caller);
        let mut drafts = Vec::new();
        if let Some(Operand::Object(stream, _)) = event.operand("stream").filter(|_| event.purpose() != Purpose::Touch)
            && self.streams.insert(stream)
        {
            let maker = self.actors.with_context(event.caller);
            drafts.push(Draft { out: Some(stream), ..Draft::new(maker, "cuStreamCreate", &[]) });
        }
        let draft = self.plain(event, actor);
        match event.purpose() {
            Purpose::Touch => drafts.push(self.refused_copy(event, &draft)),
            Purpose::EndContext if self.actors.is_main(actor) || event.operand("ctx").is_none() => {
                drafts.extend(
                    ["cuDevicePrimaryCtxReset", "cuDevicePrimaryCtxRetain"].map(|name| Draft::new(actor, name, &[])),
                );
            }
            Purpose::EndContext => {}
            Purpose::Synchronise if event.operand("stream").is_none() => {
                drafts.push(Draft::new(actor, "cuCtxSynchronize", &[]))
            }
            Purpose::Adjust | Purpose::Release
                if event.succeeded() && !event.mappings.iter().all(|&id| (self.is_needed)(id)) =>
            {
                let needed = event.mappings.iter().filter(|&&id| (self.is_needed)(id));
                drafts.extend(needed.map(|&mapping| self.on_one_mapping(&draft, mapping)));
            }
            _ => drafts.push(draft),
        }
        drafts
    }

    fn plain(&mut self, event: &Event<'_>, actor: ActorId) -> Draft {
        let mut args = Vec::new();
        for &(arg, operand) in &event.args {
            let operand = self.within_limits(event, arg, operand);
            let is_on_host = arg.name == "id" && event.number("location") != LOCATION.find("DEVICE");
            let default = match arg.default {
                Fallback::Number(number) => Some(number),
                Fallback::Device => Some(if is_on_host { 0 } else { self.actors.list[actor.0].device.into() }),
                Fallback::Required => None,
            };
            let is_a_shareable_handle = event.purpose() == Purpose::Import && matches!(arg.kind, ArgKind::Object(_));
            if default.map(Operand::Number) != Some(operand) || is_a_shareable_handle {
                args.push((arg.name, operand));
            }
        }
        Draft {
            actor,
            call: event.signature.call,
            symbol: event.signature.older_symbol.clone(),
            args,
            nulls: event.nulls.clone(),
            out: event.made.filter(|&id| !self.objects[id].is_mapping()),
            code: event.code.unwrap_or(0),
            value: None,
        }
    }

    fn within_limits(&mut self, event: &Event<'_>, arg: &Arg, operand: Operand) -> Operand {
        let shrinks = |id: Id| {
            self.objects.origin(id).resource == Some(Resource::DeviceMemory) && self.objects[id].size > MOST_BYTES
        };
        match operand {
            Operand::Number(size) if arg.name == "size" && size > MOST_BYTES && event.made.is_some_and(shrinks) => {
                self.has_shrunk = true;
                Operand::Number(MOST_BYTES)
            }
            Operand::Object(id, offset) if shrinks(id) => Operand::Object(id, offset % MOST_BYTES),
            // A pool's switches are only as wide as an `int`.
            Operand::Number(value)
                if event.name() == "cuMemPoolSetAttribute" && arg.name == "value" && is_a_switch(event) =>
            {
                Operand::Number((value as u32).into())
            }
            Operand::Number(..0) if arg.kind == ArgKind::Size => Operand::Number(i64::MAX),
            other => other,
        }
    }

    /// A copy of one word from or to the same place, since the application's own buffer is not there.
    fn refused_copy(&self, event: &Event<'_>, draft: &Draft) -> Draft {
        let is_shared =
            |operand: &Operand| matches!(operand, Operand::Object(id, _) if self.objects[*id].kind == Kind::Pointer);
        let (name, place) =
            draft.args.iter().copied().rfind(|(_, operand)| is_shared(operand)).unwrap_or(("ptr", Operand::Number(0)));
        let size = event.number("size").unwrap_or(4).clamp(4, MOST_BYTES) / 4 * 4;
        let mut copy = match name == "src" || event.name() == "cuMemcpyDtoH" {
            true => Draft::new(draft.actor, "cuMemcpyDtoH", &[("ptr", place)]),
            false => Draft::new(draft.actor, "cuMemcpyHtoD", &[("ptr", place), ("value", Operand::Number(0))]),
        };
        copy.args.extend((size != 4).then_some(("size", Operand::Number(size))));
        Draft { code: draft.code, ..copy }
    }

    fn on_one_mapping(&self, draft: &Draft, mapping: Id) -> Draft {
        let mut args =
            vec![("ptr", address_of(self.objects, mapping)), ("size", Operand::Number(self.objects[mapping].size))];
        args.extend(draft.args.iter().filter(|(name, _)| !["ptr", "size"].contains(name)));
        Draft { args, ..draft.clone() }
    }
}

fn is_a_switch(event: &Event<'_>) -> bool {
    let name = event.number("attribute").and_then(|attribute| POOL_ATTRIBUTE.short_name(attribute));
    name.is_some_and(|name| name.starts_with("REUSE"))
}

/// Where some memory starts. A mapping has no name of its own.
pub fn address_of(objects: &Objects, id: Id) -> Operand {
    match objects[id].needs[0].filter(|_| objects[id].is_mapping()) {
        Some(range) => Operand::Object(range, objects[id].value - objects[range].value),
        None => Operand::Object(id, 0),
    }
}
