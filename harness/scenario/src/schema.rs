//! JSON Schemas for editors. They help with completion; `cushare check` is the judge.

use std::collections::BTreeSet;

use cushare_cuda::constants::{DEVICE_ATTRIBUTE, RESULT};
use cushare_cuda::{Api, ArgKind, Call, Kernel, table};
use cushare_record::{Basis, Frequency};
use serde_json::{Map, Value, json};

use crate::condition::{FLAG_KEYS, VERSION_KEYS};
use crate::{Boundary, Setup, actors, expect, trials};

const DRAFT: &str = "http://json-schema.org/draft-07/schema#";

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn one_or_many(item: Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": item }] })
}

/// Offers these words, and allows others: an `{AXIS}`, a prefix, another letter case, a number.
fn offer<'a>(words: impl IntoIterator<Item = &'a str>) -> Value {
    json!({ "anyOf": [{ "enum": words.into_iter().collect::<Vec<_>>() }, { "type": ["string", "integer"] }] })
}

fn typed(types: &[&str], description: &str) -> Value {
    json!({ "type": types, "description": description })
}

fn flag(description: &str) -> Value {
    typed(&["boolean", "string"], description)
}

fn object(properties: Value) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn arguments(call: &Call) -> Value {
    let schema = |kind| match kind {
        ArgKind::Constant(set) => one_or_many(offer(set.short_names())),
        ArgKind::Kernel => offer(Kernel::BUILT_IN.iter().map(|kernel| kernel.name())),
        ArgKind::Object(kind) => {
            typed(&["string", "integer"], &format!("The name of {}, or a number", kind.describe()))
        }
        ArgKind::Size => typed(&["string", "integer"], "Bytes, such as 4096 or \"2MiB\""),
        ArgKind::Number => typed(&["string", "integer", "boolean"], "A number, or the name of one"),
        ArgKind::Text => json!({ "type": "string" }),
    };
    let mut properties: Map<String, Value> =
        call.args().iter().map(|arg| (arg.name.into(), schema(arg.kind))).collect();
    if !call.null_names().is_empty() {
        properties.insert("null".into(), one_or_many(offer(call.null_names())));
    }
    let key = if call.is_verb() { "do" } else { "call" };
    json!({ "if": { "properties": { key: { "const": call.name } }, "required": [key] }, "then": { "properties": properties } })
}

fn step() -> Value {
    let names = |verb: bool| offer(table::all().filter(|call| call.is_verb() == verb).map(|call| call.name));
    json!({
        "type": "object",
        "properties": {
            "on": typed(&["string"], "The actor"),
            "call": names(false),
            "do": names(true),
            "use": typed(&["string"], "A fragment, such as \"vmm.import\""),
            "check": typed(&["string"], "A comparison, such as \"first == second\""),
            "steps": reference("steps"),
            "together": reference("steps"),
            "out": typed(&["string"], "A name for the result"),
            "symbol": typed(&["string"], "Another symbol with the same parameters"),
            "expect": one_or_many(json!({ "anyOf": [reference("result"), reference("rule")] })),
            "repeat": typed(&["integer", "string"], "How many times to run the step"),
            "when": reference("condition"),
            "during": typed(&["string"], "A busy stream, for which the call must wait or not, as `waits` says"),
            "decides": flag("This step tells whether the sharing works"),
            "varies": flag("The value differs from run to run by design"),
            "measure": object(json!({ "label": { "type": "string" }, "bytes": { "type": ["integer", "string"] } })),
        },
        "oneOf": crate::steps::FORMS.map(|form| json!({ "required": [form] })),
        "allOf": table::all().map(arguments).collect::<Vec<_>>(),
    })
}

pub fn scenario() -> Value {
    let mut tests: Map<String, Value> = Map::new();
    tests.extend(
        VERSION_KEYS.map(|key| {
            (key.into(), one_or_many(typed(&["string", "number"], "A range, such as \">=550.54.14, <595\"")))
        }),
    );
    tests.extend(FLAG_KEYS.map(|key| (key.into(), json!({ "type": ["boolean", "string"] }))));
    tests.insert("attributes".into(), one_or_many(offer(DEVICE_ATTRIBUTE.short_names())));
    let number = json!({ "type": ["integer", "string", "boolean"] });
    let basis = offer(Basis::ALL.map(Basis::name));
    let actor = object(json!({
        "boundary": offer(Boundary::ALL.map(Boundary::name)),
        "of": typed(&["string"], "The actor on the other side of the boundary"),
        "setup": offer(Setup::ALL.map(Setup::name)),
        "device": number,
        "isolate": one_or_many(offer(actors::NAMESPACES)),
        "bits": { "anyOf": [{ "enum": [32, 64] }, { "type": "string" }] },
        "driver": typed(&["string"], "Another libcuda"),
        "env": typed(&["object"], "Environment variables"),
        "user": number,
        "ptracer": flag("Whether it lets the other actors take its descriptors where Yama would not"),
    }));
    let frequency = offer(Frequency::ALL.map(Frequency::name));
    let trials = object(json!({
        "count": typed(&["integer", "string"], "How many times the cell runs, on fresh processes"),
        "result": one_or_many(offer(RESULT.short_names().chain(["crash", "hang", trials::WRONG_VALUE]))),
        "expect": one_or_many(json!({ "anyOf": [frequency, object(json!({ "when": reference("condition"), "in": frequency }))] })),
    }));
    json!({
        "$schema": DRAFT,
        "title": "cushare scenario",
        "type": "object",
        "required": ["title", "steps"],
        "additionalProperties": false,
        "properties": {
            "title": one_or_many(json!({ "anyOf": [typed(&["string"], "A plain claim"), object(json!({ "when": reference("condition"), "text": { "type": "string" } }))] })),
            "description": { "type": "string" },
            "advice": typed(&["string"], "What to do instead when this does not work"),
            "tags": one_or_many(json!({ "type": "string" })),
            "sources": one_or_many(json!({ "type": "string" })),
            "basis": basis,
            "requires": reference("condition"),
            "matrix": { "type": "object", "description": "One cell for each combination of these axes" },
            "exclude": reference("condition"),
            "actors": { "type": "object", "additionalProperties": actor },
            "steps": reference("steps"),
            "timeout": typed(&["string"], "The limit for each step, such as \"10s\""),
            "exclusive": flag("No other cell may use the GPU meanwhile"),
            "fresh": flag("--fast must not reuse a process"),
            "barrier": flag("Steps that are released together wait for each other inside their actors"),
            "trials": trials,
        },
        "definitions": {
            "steps": { "type": "array", "items": step() },
            "condition": one_or_many(json!({ "type": "object", "properties": tests })),
            "result": offer(BTreeSet::from_iter(Api::ALL.iter().flat_map(|api| api.codes().short_names()).chain(expect::WORDS))),
            "rule": object(json!({
                "when": reference("condition"),
                "result": one_or_many(reference("result")),
                "value": { "anyOf": [number, object(json!({ "min": number, "max": number }))] },
                "waits": flag("Whether the call waits for the stream that `during` names"),
                "basis": basis,
                "source": { "type": "string" },
            })),
        },
    })
}

pub fn matrix() -> Value {
    let driver = object(json!({
        "path": typed(&["string"], "A libcuda, or the folder that holds it"),
        "path32": typed(&["string"], "The same for 32-bit processes"),
        "sim": typed(&["string"], "A simulated driver's version, such as \"580.178.04\" or \"595.45.04,gpus=2\""),
        "optional": typed(&["boolean"], "Go on if the library is absent"),
        "preload": one_or_many(typed(&["string"], "A library to load ahead of libcuda, as with LD_PRELOAD")),
        "preload32": one_or_many(typed(&["string"], "The same for 32-bit processes")),
        "env": typed(&["object"], "Environment variables for this driver's actors"),
    }));
    let runtime = object(json!({
        "path": typed(&["string"], "A libcudart, or the folder that holds it"),
        "optional": typed(&["boolean"], "Go on if the library is absent"),
    }));
    json!({
        "$schema": DRAFT,
        "title": "cushare matrix",
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "scenarios": one_or_many(typed(&["string"], "A file or folder, relative to this file")),
            "bits": one_or_many(json!({ "enum": [32, 64] })),
            "actor32": typed(&["string"], "The 32-bit actor"),
            "drivers": { "type": "object", "additionalProperties": driver },
            "runtimes": { "type": "object", "additionalProperties": runtime },
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(object: &Value) -> Vec<&str> {
        let mut keys: Vec<&str> = object["properties"].as_object().unwrap().keys().map(String::as_str).collect();
        keys.sort_unstable();
        keys
    }

    #[test]
    fn schemas_have_the_keys_that_the_loader_takes() {
        let (scenario, matrix) = (scenario(), matrix());
        for (schema, known) in [
            (&scenario, &crate::scenario::KEYS[..]),
            (&scenario["properties"]["actors"]["additionalProperties"], &actors::KEYS),
            (&scenario["definitions"]["rule"], &expect::KEYS),
            (&scenario["properties"]["trials"], &trials::KEYS),
            (&matrix, &crate::matrix::KEYS),
            (&matrix["properties"]["drivers"]["additionalProperties"], &crate::matrix::DRIVER_KEYS),
            (&matrix["properties"]["runtimes"]["additionalProperties"], &crate::matrix::RUNTIME_KEYS),
        ] {
            let mut known = known.to_vec();
            known.sort_unstable();
            assert_eq!(keys(schema), known);
        }
    }
}
