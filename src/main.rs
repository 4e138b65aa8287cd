//! The `cushare` program: the commands, with the suite built in.

fn main() -> std::process::ExitCode {
    cushare_cli::main(cushare::embedded)
}
