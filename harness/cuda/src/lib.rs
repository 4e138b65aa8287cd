//! What cushare knows about the CUDA driver API: the call table, result codes, ABI types and the loader.

pub mod abi;
mod call;
mod code;
pub mod constants;
mod invoke;
mod kernel;
mod library;
pub mod os;
pub mod table;
mod value;
mod version;

pub use call::{Arg, ArgKind, CType, Call, Effect, Fallback, Field, Layout, Param, Reading, Resource, Traits};
pub use code::Code;
pub use invoke::{Invoker, Returned};
pub use kernel::{Kernel, PTX};
pub use library::{Library, LoadError, loaded_file};
pub use value::{Args, BLOB, Kind, Value, word_that_fills};
pub use version::Version;
