//! Finds a Rust toolchain that can build for WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const TARGET: &str = "wasm32-unknown-unknown";
const SETTING: &str = "SUDOKULENS_WASM_TOOLCHAIN";
/// Where the advice below installs one, from the repository's root.
const LOCAL_FOLDER: &str = "target/wasm-toolchain";

/// A folder that has `bin/cargo`, `bin/rustc` and the target's standard library.
pub struct Toolchain(PathBuf);

impl Toolchain {
    /// The setting's; or else the first that has the target of the one in use, the local one and rustup's others.
    pub fn find(root: &Path) -> Result<Self> {
        if let Some(folder) = env::var_os(SETTING) {
            let toolchain = Self(std::path::absolute(&folder)?);
            ensure!(toolchain.has_target(), "{SETTING} is {}, which has no {TARGET}.\n{}", folder.display(), advice());
            return Ok(toolchain);
        }
        let in_use = output("rustc", &["--print", "sysroot"]);
        let listed = output("rustup", &["toolchain", "list", "--verbose"]);
        // A line is a name, perhaps some notes in brackets, and a path.
        let others = listed.lines().filter_map(|line| line.split_once(") ").or_else(|| line.split_once(' ')));
        [in_use.trim().into(), root.join(LOCAL_FOLDER)]
            .into_iter()
            .chain(others.map(|(_, path)| PathBuf::from(path.trim())))
            .map(Self)
            .find(Self::has_target)
            .with_context(|| format!("no Rust toolchain here has the {TARGET} target.\n{}", advice()))
    }

    pub fn cargo(&self) -> Command {
        let tool = |name: &str| self.0.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX));
        let mut command = Command::new(tool("cargo"));
        // `cargo run` points the library path at its own toolchain, which may be another.
        command.env("RUSTC", tool("rustc")).env_remove("LD_LIBRARY_PATH").env_remove("DYLD_FALLBACK_LIBRARY_PATH");
        command
    }

    fn has_target(&self) -> bool {
        self.0.join("lib/rustlib").join(TARGET).is_dir()
    }
}

/// What a program prints, or nothing if it is not installed.
fn output(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}

fn advice() -> String {
    format!(
        "Get it with one of these, in the repository's root:\n    \
         rustup target add {TARGET}\n    \
         micromamba create -y -p ./{LOCAL_FOLDER} -c conda-forge rust=1.96.0 rust-std-{TARGET}=1.96.0\n\
         or set {SETTING} to the folder of a toolchain that has it."
    )
}
