//! The built-in scenarios and matrix.

use cushare_scenario::Embedded;
use include_dir::{Dir, include_dir};

static SCENARIOS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");

fn collect(folder: &Dir<'static>, files: &mut Vec<(String, &'static str)>) {
    files.extend(folder.files().filter_map(|file| Some((file.path().to_str()?.to_owned(), file.contents_utf8()?))));
    folder.dirs().for_each(|folder| collect(folder, files));
}

pub fn embedded() -> Embedded {
    let mut embedded = Embedded { matrix: include_str!("../matrix.toml"), files: Vec::new() };
    collect(&SCENARIOS, &mut embedded.files);
    embedded
}
