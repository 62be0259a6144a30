//! Measures sudokulens against its release and its peers. `docs/speed.md` gives the method.

mod batches;
mod lists;
mod photo;
mod process;
mod release;
mod richter;
mod solver;
mod table;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use pico_args::Arguments;

const USAGE: &str = "\
Usage: cargo run --release --manifest-path bench/Cargo.toml -- [COMMAND] [OPTIONS]

Commands:
  solver     The solver against the sudoku crate, then `batches` (the default)
  batches    Start-up, two cores against one, and memory for ten million puzzles
  richter    The Richter scale against its reference table
  photo      A 12-megapixel JPEG against a plain full decode
  release    Batches, counting, photos, `generate` and `rate` against the release
  outputs    What has changed since the release, in records of pictures, steps, ratings and new puzzles

Options:
  --binary FILE   Measure this sudokulens, and build none
  --release FILE  Compare with this sudokulens, and build no release
  --data DIR      The reference data [default: $SUDOKULENS_DATA, or ../shared/data]
  --rounds N      Runs of each measurement, of which the best counts [default: 3]
  --only NAME     Just the jobs, lists, puzzles or photos whose name contains this
";

/// What the command line asked for.
struct Setup {
    binary: Option<PathBuf>,
    data: PathBuf,
    rounds: usize,
    only: String,
    scratch: tempfile::TempDir,
}

fn main() -> Result<()> {
    let mut arguments = Arguments::from_env();
    let command = arguments.subcommand()?;
    match command.as_deref() {
        Some(process::LAUNCH) => return process::launch(&arguments.finish()),
        Some(photo::DECODE) => return photo::decode(&arguments.free_from_str::<PathBuf>()?),
        _ if arguments.contains(["-h", "--help"]) => {
            print!("{USAGE}");
            return Ok(());
        }
        _ => {}
    }
    let data = arguments.opt_value_from_str("--data")?.or(std::env::var_os("SUDOKULENS_DATA").map(PathBuf::from));
    let setup = Setup {
        binary: arguments.opt_value_from_str("--binary")?,
        data: data.unwrap_or_else(|| project().join("../shared/data")),
        rounds: arguments.opt_value_from_str("--rounds")?.unwrap_or(3),
        only: arguments.opt_value_from_str("--only")?.unwrap_or_default(),
        scratch: tempfile::tempdir()?,
    };
    let release = arguments.opt_value_from_str("--release")?;
    let unknown = arguments.finish();
    ensure!(unknown.is_empty(), "unknown arguments {unknown:?}\n\n{USAGE}");
    ensure!(setup.rounds > 0, "--rounds must be at least 1");
    match command.as_deref().unwrap_or("solver") {
        "solver" => {
            let binary = setup.binary()?;
            solver::run(&setup, &binary)?;
            batches::run(&setup, &binary)
        }
        "batches" => batches::run(&setup, &setup.binary()?),
        "richter" => richter::run(&setup),
        "photo" => photo::run(&setup, &setup.binary()?),
        "release" => release::run(&setup, &setup.binary()?, release),
        "outputs" => release::outputs::run(&setup, &setup.binary()?, release),
        other => bail!("unknown command {other:?}\n\n{USAGE}"),
    }
}

impl Setup {
    fn binary(&self) -> Result<PathBuf> {
        self.binary.clone().map_or_else(|| build(&project(), "sudokulens", ""), Ok)
    }

    fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Runs `cargo build --release` on a package with just these flags, and returns its binary.
fn build(package: &Path, binary: &str, rustflags: &str) -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--target-dir", "target"]).current_dir(package);
    let status = cargo.env("RUSTFLAGS", rustflags).env_remove("CARGO_ENCODED_RUSTFLAGS").status().context("cargo")?;
    ensure!(status.success(), "could not build {binary}");
    Ok(package.join("target/release").join(binary))
}
