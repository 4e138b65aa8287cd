//! The named constants that scenarios may use. Their values come from cudarc, where it has them.

mod codes;
mod device;
mod flags;
mod graphics;
mod runtime;

pub use codes::RESULT;
pub use device::DEVICE_ATTRIBUTE;
pub use flags::*;
pub use graphics::*;
pub use runtime::*;

/// The constants that one argument accepts.
#[derive(Debug, PartialEq, Eq)]
pub struct Set {
    /// The type's name in `cuda.h`.
    pub name: &'static str,
    /// What a scenario may leave off, longest first.
    pub prefixes: &'static [&'static str],
    pub items: &'static [(&'static str, i64)],
}

macro_rules! set {
    ($name:literal, [$($prefix:literal),*], also [$($extra:expr),*], $type:ident: $($item:ident)*) => {
        Set {
            name: $name,
            prefixes: &[$($prefix),*],
            items: &[$($extra,)* $((stringify!($item), cudarc::driver::sys::$type::$item as i64)),*],
        }
    };
    ($name:literal, [$($prefix:literal),*], $type:ident: $($item:ident)*) => {
        set!($name, [$($prefix),*], also [], $type: $($item)*)
    };
}
use set;

/// A set whose values cudarc does not have.
macro_rules! numbered {
    ($name:literal, [$($prefix:literal),*]: $($item:ident = $value:literal)*) => {
        Set { name: $name, prefixes: &[$($prefix),*], items: &[$((stringify!($item), $value)),*] }
    };
}
use numbered;

impl Set {
    /// Finds a constant with or without its prefix, in any letter case.
    pub fn find(&self, text: &str) -> Option<i64> {
        let text = text.trim();
        let names = |full: &str| {
            full.eq_ignore_ascii_case(text)
                || self
                    .prefixes
                    .iter()
                    .filter_map(|prefix| full.strip_prefix(prefix))
                    .any(|short| short.eq_ignore_ascii_case(text))
        };
        self.items.iter().find(|(full, _)| names(full)).map(|&(_, value)| value)
    }

    /// Whether its constants are bits, of which several can be given.
    pub fn combines(&self) -> bool {
        self.name.ends_with("flags") || self.name.ends_with("HandleType")
    }

    pub fn full_name(&self, value: i64) -> Option<&'static str> {
        self.items.iter().find(|&&(_, candidate)| candidate == value).map(|&(name, _)| name)
    }

    pub fn short_name(&self, value: i64) -> Option<&'static str> {
        self.full_name(value).map(|full| self.shorten(full))
    }

    pub fn short_names(&self) -> impl Iterator<Item = &'static str> {
        self.items.iter().map(|(full, _)| self.shorten(full))
    }

    fn shorten(&self, full: &'static str) -> &'static str {
        self.prefixes.iter().find_map(|prefix| full.strip_prefix(prefix)).unwrap_or(full)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(&RESULT, "CUDA_ERROR_INVALID_CONTEXT", Some(201))]
    #[case(&RESULT, "invalid_context", Some(201))]
    #[case(&RESULT, "Success", Some(0))]
    #[case(&RESULT, "CONTEXT", None)]
    #[case(&ACCESS, "PROT_READ", Some(1))]
    #[case(&ACCESS, " readwrite ", Some(3))]
    #[case(&HANDLE_TYPE, "fabric", Some(8))]
    #[case(&DEVICE_ATTRIBUTE, "VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED", Some(102))]
    fn finds_constants(#[case] set: &Set, #[case] text: &str, #[case] value: Option<i64>) {
        assert_eq!(set.find(text), value);
    }
}
