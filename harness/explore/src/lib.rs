//! Generates and shrinks cushare scenarios that tell two drivers apart.
