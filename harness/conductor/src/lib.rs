//! Runs one cushare cell on its actors and says what was observed.
