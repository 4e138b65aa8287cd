//! The call table: one row for each driver call and `do` verb that a scenario can use.

mod args;
mod context;
mod memory;
mod pool;
mod stream;
mod verbs;
mod vmm;

use crate::{Call, Effect, Param, Resource, Traits};

/// The rows, by subject.
pub static SECTIONS: &[(&str, &[Call])] = &[
    ("Devices", context::DEVICES),
    ("Contexts and peer access", context::CONTEXTS),
    ("Allocators", memory::ALLOCATORS),
    ("Copies and memsets", memory::COPIES),
    ("Pointer queries", memory::QUERIES),
    ("Legacy IPC", memory::IPC),
    ("Streams", stream::STREAMS),
    ("Events", stream::EVENTS),
    ("Kernels", stream::KERNELS),
    ("Virtual memory management", vmm::CALLS),
    ("Memory pools", pool::CALLS),
    ("`do` verbs", verbs::VERBS),
];

pub fn all() -> impl Iterator<Item = &'static Call> {
    SECTIONS.iter().flat_map(|(_, calls)| *calls)
}

/// Finds a call or a verb by its name.
pub fn find(name: &str) -> Option<&'static Call> {
    all().find(|call| call.name == name)
}

/// Starts a row from its name, its symbol's suffix, the CUDA version that brought the symbol, and its parameters.
macro_rules! row {
    ($name:ident $($suffix:ident)?, $since:literal, $params:expr) => {
        $crate::Call::new(stringify!($name), concat!(stringify!($name) $(, stringify!($suffix))?), $since, &$params)
    };
}
use row;

impl Call {
    const fn new(name: &'static str, symbol: &'static str, since: u32, params: &'static [Param]) -> Self {
        Self { name, symbol, since, params, traits: Traits::NONE, effect: Effect::None, note: "" }
    }

    const fn is(mut self, traits: Traits) -> Self {
        self.traits = self.traits.with(traits);
        self
    }

    const fn makes(mut self, resource: Resource, undo: &'static str) -> Self {
        self.effect = Effect::Makes(resource, undo);
        self
    }

    const fn releases(mut self, resource: Resource) -> Self {
        self.effect = Effect::Releases(resource);
        self
    }

    const fn note(mut self, note: &'static str) -> Self {
        self.note = note;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_unique() {
        for call in all() {
            assert_eq!(all().filter(|other| other.name == call.name).count(), 1, "{}", call.name);
        }
    }

    #[test]
    fn whatever_a_call_makes_another_releases() {
        for call in all() {
            if let Effect::Makes(made, undo) = call.effect {
                let effect = find(undo).map(|undo| undo.effect);
                assert!(matches!(effect, Some(Effect::Releases(released)) if released.covers(made)), "{}", call.name);
            }
        }
    }
}
