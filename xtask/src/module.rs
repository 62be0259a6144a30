//! Builds the `wasm` package into a WebAssembly module and its JavaScript bindings.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{TARGET, Toolchain};

/// Writes `NAME.js` and `NAME_bg.wasm` into the folder.
pub fn build(toolchain: &Toolchain, root: &Path, name: &str, features: &str, folder: &Path) -> Result<()> {
    let target_folder = root.join("target/wasm");
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages name source files, and a published site should not name the builder's home.
    flags.extend(std::env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
    let status = toolchain
        .cargo()
        .current_dir(root.join("wasm"))
        .args(["build", "--release", "--target", TARGET, "--features", features, "--target-dir"])
        .arg(&target_folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .status()
        .context("cannot run the toolchain's cargo")?;
    ensure!(status.success(), "the {name} module did not build");
    Bindgen::new()
        .input_path(target_folder.join(TARGET).join("release/sudokulens_wasm.wasm"))
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
