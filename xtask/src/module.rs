//! Builds the `wasm` package into a WebAssembly module and its JavaScript bindings.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{TARGET, Toolchain};

pub struct Module {
    name: &'static str,
    features: &'static str,
    /// Cargo settings that overrule the `wasm` profile.
    settings: &'static [&'static str],
}

impl Module {
    pub const CORE: Self = Self { name: "core", features: "", settings: &[] };
    pub const DOCUMENTS: Self = Self { name: "documents", features: "documents", settings: &[] };

    pub fn unoptimised(self) -> Self {
        Self { settings: &["profile.wasm.opt-level=0", "profile.wasm.package.sudokulens.opt-level=1"], ..self }
    }

    /// Writes `NAME.js` and `NAME_bg.wasm` into the folder.
    pub fn build(&self, toolchain: &Toolchain, root: &Path, folder: &Path) -> Result<()> {
        let Self { name, features, settings } = self;
        let target_folder = root.join("target/wasm");
        let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
        // Panic messages name source files, and a published site should not name the builder's home.
        flags.extend(std::env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
        let status = toolchain
            .cargo()
            .current_dir(root.join("wasm"))
            .args(["build", "--profile", "wasm", "--target", TARGET, "--features", features, "--target-dir"])
            .arg(&target_folder)
            .args(settings.iter().flat_map(|setting| ["--config", setting]))
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .status()
            .context("cannot run the toolchain's cargo")?;
        ensure!(status.success(), "the {name} module did not build");
        Bindgen::new()
            .input_path(target_folder.join(TARGET).join("wasm/sudokulens_wasm.wasm"))
            .out_name(name)
            .web(true)?
            .typescript(false)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)
    }
}
