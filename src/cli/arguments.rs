//! The words of the command line to an invocation.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap_complete::Shell;

use super::flags;
use super::settings::{Format, ShellOptions};
use crate::report::flag::Setting;
use crate::report::syntax::Syntax;
use crate::report::{BookLayout, Command, Lang, OptionError, Options, Size, ToDigit, closest};
use crate::wording::{Messages, harmless};

pub(super) enum Invocation {
    /// The help of one command, or of the program.
    Help(Option<&'static str>),
    Version,
    Completions(Shell),
    Manual,
    Serve(ShellOptions),
    Run(Box<Run>),
}

pub(super) struct Run {
    pub(super) command: Command,
    pub(super) inputs: Vec<OsString>,
    pub(super) options: Options,
    pub(super) shell: ShellOptions,
}

impl Run {
    /// Whether the `-o` file takes the table that is printed, and not the puzzles as grids.
    pub(super) fn writes_table(&self) -> bool {
        let extension = self.shell.output.as_deref().and_then(Path::extension);
        self.shell.format == Format::Csv && extension.is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
    }

    pub(super) fn layout(&self) -> BookLayout<'_> {
        let ShellOptions { paper, per_page, ref title, .. } = self.shell;
        BookLayout { command: self.command, paper, per_page, title: title.as_deref(), answers: self.shell.answers() }
    }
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

pub(super) fn parse(mut words: Vec<OsString>, messages: &Messages) -> Result<Invocation, String> {
    settle_bare_flags(&mut words);
    shield_dashed_puzzles(&mut words);
    let has = |names: [&str; 2]| {
        words.iter().take_while(|word| *word != "--").any(|word| names.iter().any(|name| word == name))
    };
    let (wants_help, wants_version) = (has(["-h", "--help"]), has(["-V", "--version"]));
    let first = first_plain_word(&words);
    let named = |index: usize| flags::command_names().find(|name| words.get(index).is_some_and(|word| word == name));
    let name = match (first, first.and_then(named)) {
        _ if wants_version => return Ok(Invocation::Version),
        (Some(index), None) if words[index] == "help" => return Ok(Invocation::Help(named(index + 1))),
        (_, name) if wants_help => return Ok(Invocation::Help(name)),
        (Some(index), Some(name)) => {
            words.remove(index);
            name
        }
        (Some(index), None) if is_mistyped_command(&words, index) => {
            return Err(OptionError::unknown_command(&words[index].to_string_lossy(), flags::command_names())
                .message(messages.lang()));
        }
        _ => "solve",
    };
    let matches = flags::parser(name)
        .no_binary_name(true)
        .try_get_matches_from(words)
        .map_err(|error| usage_error(&error, name, messages))?;
    invocation(name, &matches, messages.lang()).map_err(|error| error.message(messages.lang()))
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
        match flags::named(&word) {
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
    match (error.kind(), flags::named(word)) {
        (ErrorKind::UnknownArgument, Some(flag)) => messages.say(
            "usage-other-command",
            &[variables.as_slice(), &[("others", messages.and(flags::commands_of(flag)).into())]].concat(),
        ),
        (ErrorKind::UnknownArgument, None) if word.starts_with('-') => {
            let names: Vec<_> = flags::of_command(command).map(|flag| format!("--{}", flag.name)).collect();
            OptionError::unknown_option(word, names.iter().map(String::as_str)).message(messages.lang())
        }
        (ErrorKind::InvalidValue, _) => messages.say("usage-needs-value", &variables),
        (ErrorKind::TooManyValues, _) => messages.say("usage-takes-no-value", &variables),
        _ => messages.say("usage-unexpected", &variables),
    }
}

fn values<'a>(matches: &'a ArgMatches, name: &str) -> impl Iterator<Item = &'a OsStr> + use<'a> {
    matches.try_get_raw(name).ok().flatten().into_iter().flatten()
}

fn filled<T>(mut target: T, table: &[Setting<T>], matches: &ArgMatches) -> Result<T, OptionError> {
    // A switch that was not typed must stay unset, and not become false.
    let is_typed =
        |name| matches.ids().any(|id| id == name) && matches.value_source(name) != Some(ValueSource::DefaultValue);
    for setting in table.iter().filter(|setting| is_typed(setting.flag.name)) {
        let name = setting.flag.name;
        values(matches, name).try_for_each(|value| setting.apply(&mut target, name, value))?;
    }
    Ok(target)
}

fn invocation(name: &str, matches: &ArgMatches, lang: Lang) -> Result<Invocation, OptionError> {
    let mut options = Options::default();
    options.set_lang(lang);
    let mut options = filled(options, Options::SETTINGS, matches)?;
    let shell = filled(ShellOptions::default(), ShellOptions::SETTINGS, matches)?;
    if shell.format == Format::Grid {
        options.size.get_or_insert(Size::Any);
        options.to_digit.get_or_insert(ToDigit::Auto);
    }
    Ok(match name {
        "manual" => Invocation::Manual,
        "completions" => {
            let named = values(matches, flags::SHELL).next().map(|word| flags::shells().parse(flags::SHELL, word));
            Invocation::Completions(named.transpose()?.or_else(Shell::from_env).unwrap_or(Shell::Bash))
        }
        "serve" => Invocation::Serve(shell),
        _ => {
            let inputs = values(matches, flags::INPUT).map(OsStr::to_owned).collect();
            Invocation::Run(Box::new(Run { command: name.parse()?, inputs, options, shell }))
        }
    })
}
