//! HTML, JUnit, Markdown and C reproducers for cushare.

mod html;
mod junit;
mod markdown;
mod repro;
mod terminal;
mod view;

pub use html::html;
pub use junit::{junit, junit_against};
pub use markdown::markdown;
pub use repro::{Inexpressible, reproducer};
pub use terminal::diff_text;
#[doc(hidden)]
pub use view::attempts::attempt_lines;
