//! `cargo xtask site`: the page and the WebAssembly engine, as files for any static host.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::catalogue;
use crate::module::Module;
use crate::toolchain::Toolchain;

const FIRST_LOAD_LIMIT: usize = 3_000_000;
const MODULES: &str = "engine/wasm/modules";

/// The server sends its policy as a header; a static host cannot be asked to.
const HEAD: &str = r#"
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'">
    <meta name="engine" content="wasm">
    <link rel="manifest" href="offline/manifest.webmanifest">
    <link rel="apple-touch-icon" href="offline/icon-192.png">
    <script type="module" src="offline/register.js"></script>"#;

/// Contents by their path from the site's root.
type Files = BTreeMap<String, Vec<u8>>;

pub fn build(root: &Path, modules: &[Module]) -> Result<()> {
    let toolchain = Toolchain::find(root)?;
    let bindings = root.join("target/wasm/bindings");
    empty(&bindings)?;
    for module in modules {
        module.build(&toolchain, root, &bindings)?;
    }

    let mut files = page(root)?;
    gather(&bindings, &format!("{MODULES}/"), &mut files)?;
    add_service_worker(&mut files)?;
    let (first_load, on_demand) = (compressed_size(&files, false)?, compressed_size(&files, true)?);
    println!("first load: {first_load} bytes with gzip; on demand: {on_demand}");
    ensure!(first_load <= FIRST_LOAD_LIMIT, "the first load is over {FIRST_LOAD_LIMIT} bytes");

    let site = root.join("target/site");
    empty(&site)?;
    for (name, content) in &files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&site))?;
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
    }
    println!("{}", site.display());
    Ok(())
}

/// What the server embeds, and what the static site adds to it.
fn page(root: &Path) -> Result<Files> {
    let mut files = Files::new();
    gather(&root.join("web"), "", &mut files)?;
    // It holds only types, so no browser asks for it.
    files.remove("records.js");
    files.insert("sample.jpg".into(), fs::read(root.join("assets/sample.jpg"))?);
    for locale in root.join("locales").read_dir()? {
        let (locale, mut sources) = (locale?, Files::new());
        gather(&locale.path(), "", &mut sources)?;
        let sources: Vec<_> = sources.values().map(|source| str::from_utf8(source)).collect::<Result<_, _>>()?;
        files.insert(format!("messages/{}.json", locale.file_name().display()), catalogue::to_json(&sources).into());
    }

    let mut index = String::from_utf8(files.remove("index.html").context("web/index.html is missing")?)?;
    // A policy binds only what follows it, and the character set has to come first.
    let charset = index.find("<meta charset").context("web/index.html names no character set")?;
    let end = charset + index[charset..].find('>').context("web/index.html is cut short")?;
    index.insert_str(end + 1, HEAD);
    files.insert("index.html".into(), index.into());
    Ok(files)
}

/// The worker goes at the root, because it serves only what is beside or below it.
fn add_service_worker(files: &mut Files) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let code = files.remove("offline/service-worker.js").context("the service worker is missing")?;
    // Some hosts redirect `index.html` to its folder, and a kept redirect cannot answer a navigation.
    let urls = files.keys().map(|name| if name == "index.html" { "./" } else { name });
    let (on_demand, shell): (Vec<_>, Vec<_>) = urls.partition(|name| is_on_demand(name));
    let release = json!({"version": format!("{:016x}", hasher.finish()), "shell": shell, "onDemand": on_demand});
    files.insert("service-worker.js".into(), [format!("const RELEASE = {release};\n\n").into_bytes(), code].concat());
    Ok(())
}

fn is_on_demand(name: &str) -> bool {
    name.strip_prefix(MODULES).is_some_and(|name| name.starts_with("/documents"))
}

fn compressed_size(files: &Files, on_demand: bool) -> Result<usize> {
    let size = |content: &[u8]| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(content)?;
        Ok(encoder.finish()?.len())
    };
    files.iter().filter(|(name, _)| is_on_demand(name) == on_demand).map(|(_, content)| size(content)).sum()
}

fn gather(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with(".d.ts") {
            continue;
        }
        if entry.path().is_dir() {
            gather(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    Ok(fs::create_dir_all(folder)?)
}
