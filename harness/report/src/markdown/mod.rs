//! A summary in GitHub's Markdown.

mod document;
mod sections;

pub use sections::markdown;
