//! Tells the harness that a call was one for which the simulator has no rule.

use std::cell::Cell;

use cushare_cuda::Code;

thread_local! {
    static LAST: Cell<Option<String>> = const { Cell::new(None) };
}

/// Returns the code for a program that has no harness to ask why.
pub fn unmodelled(what: &str) -> Code {
    LAST.set(Some(format!("needs a real driver: {what} is not modelled")));
    Code::NOT_SUPPORTED
}

/// Why this thread's last call has no result, if it has none.
pub fn take_unmodelled() -> Option<String> {
    LAST.take()
}
