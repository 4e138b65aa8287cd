//! HTML, JUnit, Markdown and C reproducers for cushare.
