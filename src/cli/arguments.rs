//! The words of the command line to a request.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};

use super::flags::{self, FLAGS, Flag};
use crate::render::sheets::Paper;
use crate::report::{Command, Lang, Layout, OptionError, Options, closest};
use crate::wording::{Messages, harmless};

pub(super) enum Request {
    /// The help of one command, or of the program.
    Help(Option<&'static str>),
    Version,
    Completions(clap_complete::Shell),
    Manual,
    #[cfg(feature = "server")]
    Serve {
        host: String,
        port: u16,
        jobs: usize,
    },
    #[cfg(not(feature = "server"))]
    Serve,
    Run(Box<Run>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Grid,
    Line,
    Json,
}

pub(super) struct Run {
    pub(super) command: Command,
    pub(super) inputs: Vec<OsString>,
    pub(super) options: Options,
    pub(super) format: Format,
    pub(super) colour: anstream::ColorChoice,
    pub(super) jobs: usize,
    pub(super) output: Option<PathBuf>,
    pub(super) debug_dir: Option<PathBuf>,
    pub(super) layout: Layout,
}

/// The language, which is needed before the rest is parsed so that any error can be worded in it.
pub(super) fn language(words: &[OsString]) -> Lang {
    let words: Vec<_> = words.iter().map(|word| word.to_str().unwrap_or_default()).collect();
    let chosen = words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => words.get(index + 1).copied(),
        rest => rest.strip_prefix('='),
    });
    let from_locale = || {
        let variable = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        Lang::from_tag(&variable.or_else(sys_locale::get_locale)?)
    };
    chosen.and_then(Lang::from_tag).or_else(from_locale).unwrap_or_default()
}

pub(super) fn parse(mut words: Vec<OsString>, messages: &Messages) -> Result<Request, String> {
    settle_bare_flags(&mut words);
    shield_dashed_puzzles(&mut words);
    let has = |names: [&str; 2]| {
        words.iter().take_while(|word| *word != "--").any(|word| names.iter().any(|name| word == name))
    };
    let (wants_help, wants_version) = (has(["-h", "--help"]), has(["-V", "--version"]));
    let first = first_plain_word(&words);
    let named = |index: usize| flags::command_names().find(|name| words.get(index).is_some_and(|word| word == name));
    let name = match (first, first.and_then(named)) {
        _ if wants_version => return Ok(Request::Version),
        (Some(index), None) if words[index] == "help" => return Ok(Request::Help(named(index + 1))),
        (_, name) if wants_help => return Ok(Request::Help(name)),
        (Some(index), Some(name)) => {
            words.remove(index);
            name
        }
        (Some(index), None) if is_mistyped_command(&words, index) => {
            return Err(OptionError::unknown_command(&words[index].to_string_lossy())
                .among(flags::command_names())
                .message(messages.lang()));
        }
        _ => "solve",
    };
    let matches = flags::parser(name)
        .no_binary_name(true)
        .try_get_matches_from(words)
        .map_err(|error| usage_error(&error, name, messages))?;
    request(name, &Values(matches), messages.lang()).map_err(|error| error.message(messages.lang()))
}

/// Lets `--color photo.jpg` mean the bare flag and an input.
fn settle_bare_flags(words: &mut [OsString]) {
    for index in 0..words.len().saturating_sub(1) {
        if words[index] == "--color" && !["auto", "always", "never"].iter().any(|choice| words[index + 1] == *choice) {
            words[index] = "--color=always".into();
        }
    }
}

/// Puts a space before a puzzle whose first blanks are dashes, so that it is not taken for a flag.
fn shield_dashed_puzzles(words: &mut [OsString]) {
    let is_dashed = |text: &&str| text.starts_with('-') && text.len() > 40 && !text.contains(char::is_alphabetic);
    for word in words {
        if let Some(puzzle) = word.to_str().filter(is_dashed) {
            *word = format!(" {puzzle}").into();
        }
    }
}

/// The first word that is neither a flag nor a flag's value.
fn first_plain_word(words: &[OsString]) -> Option<usize> {
    let mut index = 0;
    loop {
        let word = words.get(index)?.to_string_lossy();
        match Flag::named(&word) {
            Some(flag) if flag.value.is_some() => index += 2,
            _ if word == "--" => return None,
            _ if word.starts_with('-') && word != "-" => index += 1,
            _ => return Some(index),
        }
    }
}

/// A plain word that names no file, and is close to a command or stands where one would.
fn is_mistyped_command(words: &[OsString], index: usize) -> bool {
    let word = words[index].to_string_lossy();
    // Further on, it may be the value of a mistyped flag.
    let leads = index == 0 && first_plain_word(&words[1..]).is_some();
    word.chars().all(char::is_alphabetic)
        && word.len() < 20
        && !Path::new(&words[index]).exists()
        && (leads || closest(&word, flags::command_names()).is_some())
}

fn usage_error(error: &clap::Error, command: &str, messages: &Messages) -> String {
    let culprit = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let word = culprit.split([' ', '=']).next().unwrap_or_default();
    let variables = [("word", harmless(word).into()), ("command", command.into())];
    match (error.kind(), Flag::named(word)) {
        (ErrorKind::UnknownArgument, Some(flag)) => messages.say(
            "usage-other-command",
            &[variables.as_slice(), &[("others", messages.and(flag.commands()).into())]].concat(),
        ),
        (ErrorKind::UnknownArgument, None) if word.starts_with('-') => {
            let names: Vec<_> = FLAGS
                .iter()
                .filter(|flag| flag.commands().contains(&command))
                .map(|flag| format!("--{}", flag.name))
                .collect();
            OptionError::unknown_option(word).among(names.iter().map(String::as_str)).message(messages.lang())
        }
        (ErrorKind::InvalidValue, _) => messages.say("usage-needs-value", &variables),
        (ErrorKind::TooManyValues, _) => messages.say("usage-takes-no-value", &variables),
        _ => messages.say("usage-unexpected", &variables),
    }
}

struct Values(ArgMatches);

impl Values {
    fn all<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.0.try_get_many::<T>(name).ok().flatten().into_iter().flatten().cloned().collect()
    }

    fn choice<T: Copy>(&self, name: &str, words: &[&'static str], meanings: &[T]) -> Result<Option<T>, OptionError> {
        let chosen = self.all::<String>(name).pop();
        chosen
            .map(|value| OptionError::choose(name, &value, words.iter().copied().zip(meanings.iter().copied())))
            .transpose()
    }

    /// The meaning of a flag's word. The first of `meanings` is the default.
    fn flag<T: Copy>(&self, name: &str, meanings: &[T]) -> Result<T, OptionError> {
        let words = FLAGS.iter().find(|flag| flag.name == name).map(Flag::choices).unwrap_or_default();
        Ok(self.choice(name, &words, meanings)?.unwrap_or(meanings[0]))
    }

    fn number(&self, name: &str, range: std::ops::RangeInclusive<u64>) -> Result<Option<u64>, OptionError> {
        self.all::<String>(name).pop().map(|value| OptionError::number(name, &value, range)).transpose()
    }
}

fn request(name: &str, values: &Values, lang: Lang) -> Result<Request, OptionError> {
    use anstream::ColorChoice::{Always, Auto, Never};
    use clap_complete::Shell::{Bash, Elvish, Fish, PowerShell, Zsh};

    let mut options = Options::default();
    options.lang = lang;
    for flag in FLAGS.iter().filter(|flag| Options::has(flag.name)) {
        let switched = values.all::<bool>(flag.name).into_iter().map(|on| on.to_string());
        values
            .all::<String>(flag.name)
            .into_iter()
            .chain(switched)
            .try_for_each(|value| options.set(flag.name, &value))?;
    }
    let jobs = match values.number("jobs", 0..=1024)? {
        None | Some(0) => std::thread::available_parallelism().map_or(1, usize::from),
        Some(jobs) => jobs as usize,
    };
    Ok(match name {
        "manual" => Request::Manual,
        "completions" => {
            let shell = values.choice(flags::SHELL, &flags::SHELLS, &[Bash, Zsh, Fish, PowerShell, Elvish])?;
            Request::Completions(shell.or_else(clap_complete::Shell::from_env).unwrap_or(Bash))
        }
        #[cfg(not(feature = "server"))]
        "serve" => Request::Serve,
        #[cfg(feature = "server")]
        "serve" => Request::Serve {
            host: values.all("host").pop().unwrap_or_else(|| "127.0.0.1".to_owned()),
            port: values.number("port", 0..=65_535)?.unwrap_or(8981) as u16,
            jobs,
        },
        _ => Request::Run(Box::new(Run {
            command: name.parse()?,
            inputs: values.all(flags::INPUT),
            options,
            format: values.flag("format", &[Format::Grid, Format::Line, Format::Json])?,
            colour: values.flag("color", &[Auto, Always, Never])?,
            jobs,
            output: values.all("output").pop(),
            debug_dir: values.all("debug-dir").pop(),
            layout: Layout {
                paper: values.flag("paper", &[Paper::A4, Paper::Letter])?,
                per_page: values.number("per-page", 1..=6)?.map(|count| count as usize),
            },
        })),
    })
}
