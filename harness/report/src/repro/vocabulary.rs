//! The types, constants, calls and support that the steps have used, so that only those are declared.

use std::collections::{BTreeMap, BTreeSet};

use cushare_cuda::constants::{RESULT, Set};
use cushare_cuda::{Arg, ArgKind, CType, Kind};

use super::text::{fill, integer};

#[derive(Default)]
pub struct Vocabulary {
    /// What the templates test for.
    pub features: BTreeSet<String>,
    handles: BTreeSet<&'static str>,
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

    pub fn handle(&mut self, name: &'static str) -> &'static str {
        self.handles.insert(name);
        name
    }

    pub fn kind_type(&mut self, kind: Kind) -> &'static str {
        match kind {
            Kind::Number => "long long",
            Kind::Descriptor => "int",
            Kind::Pointer => self.uses("CUdeviceptr"),
            Kind::IpcHandle => self.uses("CUipcHandle"),
            Kind::PoolHandle => self.uses("CUmemPoolPtrExportData"),
            Kind::FabricHandle => self.uses("CUmemFabricHandle"),
            Kind::Allocation => self.uses("CUmemGenericAllocationHandle"),
            Kind::Pool => self.handle("CUmemoryPool"),
            Kind::Context => self.handle("CUcontext"),
            Kind::Stream => self.handle("CUstream"),
            Kind::Event => self.handle("CUevent"),
            Kind::Module => self.handle("CUmodule"),
        }
    }

    pub fn scalar_type(&mut self, ctype: CType) -> &'static str {
        match ctype {
            CType::U8 => "unsigned char",
            CType::Int => "int",
            CType::UInt => "unsigned",
            CType::U64 => "unsigned long long",
            CType::Size => "size_t",
            CType::DevicePtr => self.kind_type(Kind::Pointer),
            CType::Pointer => "void *",
        }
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
        let combines = set.name.ends_with("flags") || set.name.ends_with("HandleType");
        let bits = (0..i64::BITS).map(|bit| number & (1 << bit)).filter(|&bit| bit != 0);
        let parts = if combines && set.full_name(number).is_none() { bits.collect() } else { vec![number] };
        let named: Option<Vec<_>> = parts.into_iter().map(|part| Some((set.full_name(part)?, part))).collect();
        match named.filter(|named| !named.is_empty()) {
            Some(named) => {
                self.constants.extend(named.iter().copied());
                named.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" | ")
            }
            None => integer(number),
        }
    }

    pub fn code(&mut self, code: u32) -> String {
        self.constant(&RESULT, code.into())
    }

    /// `2 * MiB`, where the number is a round one.
    pub fn size(&mut self, bytes: i64) -> String {
        let round =
            [("MiB", 1 << 20), ("KiB", 1 << 10)].into_iter().find(|(_, unit)| bytes > 4096 && bytes % unit == 0);
        round.map_or_else(|| integer(bytes), |(name, unit)| format!("{} * {}", bytes / unit, self.uses(name)))
    }

    /// The opaque handles' types and the constants.
    pub fn definitions(&self) -> String {
        let mut text = String::new();
        if !self.handles.is_empty() {
            let handles: Vec<String> = self.handles.iter().map(|name| format!("*{name}")).collect();
            text += &format!("typedef void {};\n", handles.join(", "));
        }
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
