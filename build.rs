//! Rebuilds the program when a scenario is added or changed, since it embeds them.

fn main() {
    println!("cargo::rerun-if-changed=scenarios");
}
