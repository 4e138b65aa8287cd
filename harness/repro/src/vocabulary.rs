//! The types, constants, calls and support that the steps have used, so that only those are declared.

use std::collections::{BTreeMap, BTreeSet};

use cushare_cuda::constants::Set;
use cushare_cuda::{Api, Arg, ArgKind, CType, Kind, Layout};

use crate::text::{fill, integer};
use crate::types;

#[derive(Default)]
pub struct Vocabulary {
    /// What the templates test for.
    pub features: BTreeSet<String>,
    kinds: BTreeSet<Kind>,
    structs: BTreeMap<&'static str, String>,
    constants: BTreeMap<&'static str, i64>,
    declarations: BTreeSet<String>,
}

impl Vocabulary {
    /// Notes a feature, and gives back its name, which is often its spelling in C.
    pub fn uses<'a>(&mut self, feature: &'a str) -> &'a str {
        self.features.insert(feature.into());
        feature
    }

    pub fn declare(&mut self, line: String) {
        self.declarations.insert(line);
    }

    pub fn kind_type(&mut self, kind: Kind) -> &'static str {
        self.kinds.insert(kind);
        kind.info().c_type
    }

    pub fn struct_type(&mut self, layout: &Layout) -> &'static str {
        self.structs.entry(layout.name).or_insert_with(|| types::of_struct(layout));
        layout.name
    }

    pub fn scalar_type(&mut self, ctype: CType) -> &'static str {
        if ctype == CType::DevicePtr { self.kind_type(Kind::Pointer) } else { types::plain(ctype) }
    }

    /// The type of a parameter that holds an object.
    pub fn object_type(&mut self, kind: Kind, ctype: CType) -> &'static str {
        if kind == Kind::Pointer { self.scalar_type(ctype) } else { self.kind_type(kind) }
    }

    pub fn arg_type(&mut self, arg: Arg, ctype: CType) -> &'static str {
        match arg.kind {
            ArgKind::Object(kind) => self.object_type(kind, ctype),
            ArgKind::Text => "const char *",
            _ => self.scalar_type(ctype),
        }
    }

    /// By its name in `cuda.h`, or as named flags, or else as a number.
    pub fn constant(&mut self, set: &Set, number: i64) -> String {
        // A set with no prefix has names of cushare's own, which could be the program's too.
        if let Some(name) = set.full_name(number).filter(|_| set.prefixes.is_empty()) {
            return format!("{number} /* {name} */");
        }
        let bits = (0..i64::BITS).map(|bit| number & (1 << bit)).filter(|&bit| bit != 0);
        let parts = if set.combines() && set.full_name(number).is_none() { bits.collect() } else { vec![number] };
        let named: Option<Vec<_>> = parts.into_iter().map(|part| Some((set.full_name(part)?, part))).collect();
        match named.filter(|named| !named.is_empty()) {
            Some(named) => {
                self.constants.extend(named.iter().copied());
                named.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" | ")
            }
            None => integer(number),
        }
    }

    pub fn code(&mut self, api: Api, code: u32) -> String {
        // An outcome is never negative.
        let set = api.codes();
        match api.code_name(code) {
            Some(_) if (code as i32) < 0 => format!("(unsigned){}", self.constant(set, (code as i32).into())),
            Some(_) => self.constant(set, code.into()),
            None => code.to_string(),
        }
    }

    /// `2 * MiB`, where the number is a round one.
    pub fn size(&mut self, bytes: i64) -> String {
        let round =
            [("MiB", 1 << 20), ("KiB", 1 << 10)].into_iter().find(|(_, unit)| bytes > 4096 && bytes % unit == 0);
        round.map_or_else(|| integer(bytes), |(name, unit)| format!("{} * {}", bytes / unit, self.uses(name)))
    }

    /// The types and the constants.
    pub fn definitions(&self) -> String {
        let mut text: String = self.kinds.iter().copied().filter_map(types::of_kind).collect();
        text.extend(self.structs.values().map(String::as_str));
        if !self.constants.is_empty() {
            let constants: Vec<String> =
                self.constants.iter().map(|(name, value)| format!("{name} = {value},")).collect();
            text += &fill("enum { ", "       ", constants.iter().map(String::as_str).chain(["};"]));
        }
        text
    }

    pub fn declarations(&self) -> String {
        self.declarations.iter().map(|line| format!("{line}\n")).collect()
    }
}
