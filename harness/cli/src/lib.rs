//! The commands, test engine and terminal output of cushare.
