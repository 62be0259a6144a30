//! The `sudokulens` command.

fn main() -> std::process::ExitCode {
    sudokulens::cli::main()
}
