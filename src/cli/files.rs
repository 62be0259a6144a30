//! Writes files whole or not at all, and never over an input.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

use crate::wording::{Messages, harmless};

static WRITING: Mutex<()> = Mutex::new(());

/// Waits for any write under way, and holds back the next, so that the process can end with no temporary file left.
pub(super) fn hold_writes() -> MutexGuard<'static, ()> {
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Files {
    pub(super) inputs: Vec<PathBuf>,
    pub(super) messages: Messages,
}

impl Files {
    /// Refuses a path that is plainly unusable, before any work is spent on it.
    pub(super) fn check(&self, path: &Path) -> Result<(), String> {
        if self.is_input(path) {
            return Err(self.messages.say("output-is-input", &[("path", shown(path).into())]));
        }
        if path.is_dir() {
            return Err(self.failure(path, &io::ErrorKind::IsADirectory.into()));
        }
        folder_of(path).metadata().map(drop).map_err(|error| self.failure(path, &error))
    }

    pub(super) fn write(&self, path: &Path, contents: impl Read) -> Result<(), String> {
        self.check(path)?;
        // Through a link, the file that it points to is the one to replace.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        replace(&target, contents).map_err(|error| self.failure(path, &error))
    }

    pub(super) fn failure(&self, path: &Path, error: &io::Error) -> String {
        self.messages
            .say("output-failed", &[("path", shown(path).into()), ("cause", cause(error, &self.messages).into())])
    }

    fn is_input(&self, path: &Path) -> bool {
        // Opening a named pipe to compare it would block.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let Some(output) = handle(path) else { return false };
        self.inputs.iter().filter_map(|input| handle(input)).chain(Handle::stdin()).any(|input| input == output)
    }
}

fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe is written to, not replaced.
        return io::copy(&mut contents, &mut std::fs::File::create(path)?).map(drop);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let _writing = hold_writes();
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut temporary = tempfile::Builder::new().prefix(".sudokulens-").make_in(folder_of(path), create)?;
    io::copy(&mut contents, temporary.as_file_mut())?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.as_file().sync_all()?;
    temporary.persist(path).map(drop).map_err(|failure| failure.error)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `out.png` for the first file, then `out-2.png` and so on.
pub(super) fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    if number == 1 { path.to_owned() } else { path.with_file_name(name) }
}

pub(super) fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

/// The system's error in the user's language, for the causes that people meet.
pub(super) fn cause(error: &io::Error, messages: &Messages) -> String {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => messages.text("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => messages.text("io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => messages.text("io-full"),
        io::ErrorKind::IsADirectory => messages.text("io-is-folder"),
        _ => error.to_string(),
    }
}
