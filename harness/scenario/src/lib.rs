//! Turns cushare's TOML scenarios into a checked plan of cells.
