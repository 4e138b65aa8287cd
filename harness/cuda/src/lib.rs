//! What cushare knows about CUDA: APIs, calls, types and kinds of object, as tables; and the loader.

pub mod abi;
mod api;
mod arg;
mod call;
mod code;
pub mod constants;
mod frame;
mod invoke;
mod kernel;
mod kind;
mod layout;
mod library;
mod lifetimes;
mod log;
pub mod os;
mod param;
mod resolve;
mod resource;
mod runtime;
pub mod table;
mod traits;
mod value;
mod version;

pub use api::Api;
pub use arg::{Arg, ArgKind, Fallback, Role};
pub use call::Call;
pub use code::Code;
pub use invoke::{Invoker, Returned};
pub use kernel::{Kernel, PTX};
pub use kind::{Form, Kind, KindInfo, Scope};
pub use layout::{CType, Field, Layout, Member};
pub use library::{Library, LoadError, loaded_file};
#[doc(hidden)]
pub use lifetimes::{Held, Key, Lifetimes, Made, ProcessId};
#[doc(hidden)]
pub use log::messages as log_messages;
pub use param::{Param, Reading};
pub use resolve::{ProcRequest, Resolve};
pub use resource::{Budget, Effect, Release, Resource};
pub use traits::Traits;
pub use value::{Args, BLOB, Value, word_that_fills};
pub use version::Version;
