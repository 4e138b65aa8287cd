//! The actor as a program of its own, to build for i686.

fn main() -> std::process::ExitCode {
    cushare_actor::main()
}
