//! What each INPUT stands for: a file, the files of a folder, standard input, or a puzzle typed in place.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::cause;
use crate::report::{ErrorKind, Failure, closest};
use crate::wording::{Messages, harmless};

/// A file name has fewer digits and dots than this, and even a third of a puzzle has as many.
const PUZZLE_LIKE: usize = 27;
/// Half a puzzle: more than any of its rows takes.
const LONGER_THAN_A_PIECE: usize = 40;
/// What Windows and macOS leave in folders and hide, under names with no leading dot.
const SYSTEM_FILES: [&str; 4] = ["desktop.ini", "Thumbs.db", "ehthumbs.db", "Icon\r"];

pub(super) enum Source {
    StandardInput,
    Typed(String),
    File(PathBuf),
    Unusable { path: PathBuf, failure: Failure },
}

impl Source {
    /// What records give as their `source`.
    pub(super) fn name(&self) -> String {
        match self {
            Self::StandardInput => "-".to_owned(),
            Self::Typed(_) => "argument".to_owned(),
            Self::File(path) | Self::Unusable { path, .. } => path.to_string_lossy().into_owned(),
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// In bytes, where that is known before reading.
    pub(super) fn size(&self) -> Option<u64> {
        match self {
            Self::StandardInput => None,
            Self::Typed(text) => Some(text.len() as u64),
            Self::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
            Self::Unusable { .. } => Some(0),
        }
    }

    pub(super) fn open(self, messages: &Messages) -> Result<Box<dyn Read + Send>, Failure> {
        Ok(match self {
            Self::StandardInput => Box::new(io::stdin()),
            Self::Typed(text) => Box::new(io::Cursor::new(text)),
            Self::File(path) => Box::new(std::fs::File::open(path).map_err(|error| unreadable(&error, messages))?),
            Self::Unusable { failure, .. } => return Err(failure),
        })
    }
}

pub(super) fn unreadable(error: &io::Error, messages: &Messages) -> Failure {
    Failure::new(ErrorKind::Unreadable, messages.say("input-unreadable", &[("cause", cause(error, messages).into())]))
}

pub(super) fn of_inputs(inputs: &[OsString], messages: &Messages) -> Vec<Source> {
    // Typed without quotes, a puzzle with spaces in it comes as many words.
    let is_piece = |input: &OsString| {
        let text = input.to_string_lossy();
        text.len() < LONGER_THAN_A_PIECE && !has_words(&text) && (text == "." || !Path::new(input).exists())
    };
    if inputs.len() >= 3 && inputs.iter().all(is_piece) {
        let joined = inputs.join(OsStr::new(" ")).to_string_lossy().into_owned();
        if is_typed_puzzle(&joined) {
            return vec![Source::Typed(joined)];
        }
    }
    inputs.iter().flat_map(|input| expand(input, messages)).collect()
}

fn expand(input: &OsStr, messages: &Messages) -> Vec<Source> {
    let (path, text) = (PathBuf::from(input), input.to_string_lossy());
    match path.metadata() {
        _ if input == "-" => vec![Source::StandardInput],
        Ok(found) if found.is_dir() => match folder(&path, &mut HashSet::new(), messages) {
            files if files.is_empty() => {
                vec![Source::Unusable {
                    path,
                    failure: Failure::new(ErrorKind::NoPuzzle, messages.text("input-empty-folder")),
                }]
            }
            files => files,
        },
        Err(_) if is_typed_puzzle(&text) => vec![Source::Typed(text.into_owned())],
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            vec![Source::Unusable { failure: missing(&path, messages), path }]
        }
        _ => vec![Source::File(path)],
    }
}

/// The files under a folder, by name, less the hidden ones. Links are followed, but no folder is `seen` twice.
fn folder(path: &Path, seen: &mut HashSet<PathBuf>, messages: &Messages) -> Vec<Source> {
    if path.canonicalize().is_ok_and(|real| !seen.insert(real)) {
        return Vec::new();
    }
    let mut entries: Vec<_> = match path.read_dir().and_then(Iterator::collect) {
        Ok(entries) => entries,
        Err(error) => return vec![Source::Unusable { path: path.to_owned(), failure: unreadable(&error, messages) }],
    };
    entries.retain(|entry: &std::fs::DirEntry| !is_hidden(&entry.file_name()));
    entries.sort_by_key(std::fs::DirEntry::file_name);
    let sources = |path: PathBuf| {
        let failure = match path.metadata() {
            Ok(found) if found.is_dir() => return folder(&path, seen, messages),
            Ok(found) if found.is_file() => return vec![Source::File(path)],
            // To open a named pipe would be to wait for its writer.
            Ok(_) => Failure::new(ErrorKind::Unreadable, messages.text("input-special-file")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Failure::new(ErrorKind::NotFound, messages.text("input-dangling-link"))
            }
            Err(error) => unreadable(&error, messages),
        };
        vec![Source::Unusable { path, failure }]
    };
    entries.iter().map(std::fs::DirEntry::path).flat_map(sources).collect()
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || SYSTEM_FILES.iter().any(|system| name.eq_ignore_ascii_case(system))
}

/// `x` may be a blank.
fn has_words(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
}

fn is_typed_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|character| character.is_ascii_digit() || ".·_*?".contains(*character)).count();
    let is_extension = |end: &str| {
        (2..=10).contains(&end.len()) && end.chars().all(|letter| letter.is_ascii_alphabetic() && letter != 'x')
    };
    let has_extension =
        text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end) || ["txt", "xlsx", "sdx"].contains(&end));
    text.contains("://")
        || text.contains('\n')
        || (cells >= 9 && cells == text.chars().count())
        || (cells >= PUZZLE_LIKE && !has_extension)
        || (!has_extension && crate::variant::parse(text.as_bytes()).iter().any(Result::is_ok))
        || (text.len() >= LONGER_THAN_A_PIECE && !has_words(text))
}

fn missing(path: &Path, messages: &Messages) -> Failure {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let names: Vec<_> = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .take(10_000)
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    let near = closest(&path.file_name().unwrap_or_default().to_string_lossy(), names.iter().map(String::as_str));
    let suggestion = near.map(|name| format!(" {}", messages.say("did-you-mean", &[("word", harmless(name).into())])));
    Failure::new(ErrorKind::NotFound, messages.text("input-not-found") + &suggestion.unwrap_or_default())
}
