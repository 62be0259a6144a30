//! Development tasks, run as `cargo xtask TASK`.

#[path = "../../src/server/catalogue.rs"]
mod catalogue;
mod load;
mod module;
mod site;
mod toolchain;

use std::path::Path;
use std::process::ExitCode;

use module::Module;

const USAGE: &str = "\
cargo xtask site [--quick | --without-documents]
    Builds the static site in target/site. Most of the work is the module for PDF,
    HEIC, TIFF and workbooks: for tests, the options leave it unoptimised or out.
cargo xtask load [BINARY]
    Starts BINARY's server (default: target/release/sudokulens) on loopback, and
    checks its answers and its memory under 16 clients. Linux only.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository");
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["site"] => site::build(root, &[Module::CORE, Module::DOCUMENTS]),
        ["site", "--quick"] => site::build(root, &[Module::CORE, Module::DOCUMENTS.unoptimised()]),
        ["site", "--without-documents"] => site::build(root, &[Module::CORE]),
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
