//! Development tasks, run as `cargo xtask TASK`.

#[path = "../../src/server/catalogue.rs"]
mod catalogue;
mod load;
mod module;
mod site;
mod toolchain;

use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
cargo xtask site [--without-documents]
    Builds the static site in target/site. The option leaves out the module for
    PDF, HEIC, TIFF and workbooks, which is most of the build.
cargo xtask load [BINARY]
    Starts BINARY's server (default: target/release/sudokulens) on loopback, and
    checks its answers and its memory under 16 clients. Linux only.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository");
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["site"] => site::build(root, true),
        ["site", "--without-documents"] => site::build(root, false),
        ["load"] => load::run(root, &root.join("target/release/sudokulens")),
        ["load", binary] if !binary.starts_with('-') => load::run(root, Path::new(binary)),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
