//! The names that a cell's steps set.

use std::collections::BTreeMap;

use cushare_cuda::Kind;

/// The names set so far. One that a faulty step set has no kind, and fits anywhere, so one mistake is one error.
pub type Names = BTreeMap<String, Option<Kind>>;
