//! Lists the files of `web/` for the server to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The folders that only the static site uses.
const STATIC_SITE_ONLY: [&str; 2] = ["offline", "engine/wasm"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SERVER").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=web");
    let mut names = Vec::new();
    list(Path::new("web"), "", &mut names)?;
    names.sort();
    let entry =
        |name| format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/web/\", {name:?}))),\n");
    let table: String = names.iter().map(entry).collect();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("web_files.rs"), format!("&[\n{table}]"))
}

fn list(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let own_name = entry.file_name().to_string_lossy().into_owned();
        let name = format!("{prefix}{own_name}");
        if own_name.starts_with('.') || STATIC_SITE_ONLY.contains(&name.as_str()) {
            continue;
        }
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), names)?;
        } else {
            names.push(name);
        }
    }
    Ok(())
}
