//! The cushare child process that makes driver calls.
