//! Makes clap's parser and help from the two tables of options.

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ValueHint, value_parser};
use clap_complete::Shell;

use super::settings::ShellOptions;
use crate::report::flag::{Flag, Setting};
use crate::report::syntax::{Completion, Syntax, Words, words};
use crate::report::{Command, Options};
use crate::wording::Messages;

pub(super) const INPUT: &str = "input";
pub(super) const SHELL: &str = "shell";
const OTHER_COMMANDS: [&str; 3] = ["serve", "completions", "manual"];
/// The names of values that differ from one language to another.
const WORDED_VALUES: [&str; 11] =
    ["INPUT", "METHOD", "LEVEL", "LABEL", "KIND", "SECONDS", "FILE", "SIZE", "DIR", "ADDRESS", "WHEN"];

/// A flag, and what to offer for its value.
type Row = (&'static Flag, fn() -> Completion);

/// Every flag of the command line, in the order of the help.
fn rows() -> Vec<Row> {
    fn of<T>(table: &'static [Setting<T>]) -> impl Iterator<Item = Row> {
        table.iter().map(|setting| (&setting.flag, setting.completion))
    }
    let mut rows: Vec<_> = of(Options::SETTINGS).chain(of(ShellOptions::SETTINGS)).collect();
    rows.retain(|(flag, _)| flag.serves || !flag.commands.is_empty());
    rows.sort_by_key(|(flag, _)| flag.section);
    rows
}

pub(super) fn command_names() -> impl Iterator<Item = &'static str> {
    Command::ALL.iter().map(|command| command.name()).chain(OTHER_COMMANDS)
}

/// The names of the commands that take a flag.
pub(super) fn commands_of(flag: &Flag) -> impl Iterator<Item = &'static str> {
    flag.commands.iter().map(|command| command.name()).chain(flag.serves.then_some("serve"))
}

fn rows_of(command: &str) -> impl Iterator<Item = Row> {
    rows().into_iter().filter(move |(flag, _)| commands_of(flag).any(|name| name == command))
}

pub(super) fn of_command(command: &str) -> impl Iterator<Item = &'static Flag> {
    rows_of(command).map(|(flag, _)| flag)
}

/// The flag that a word such as `--lang` or `-o` names.
pub(super) fn named(word: &str) -> Option<&'static Flag> {
    let word = word.strip_prefix('-')?;
    rows()
        .into_iter()
        .map(|(flag, _)| flag)
        .find(|flag| word.strip_prefix('-') == Some(flag.name) || flag.is_short(word))
}

pub(super) fn shells() -> Words<Shell> {
    use Shell::{Bash, Elvish, Fish, PowerShell, Zsh};
    words([("bash", Bash), ("zsh", Zsh), ("fish", Fish), ("powershell", PowerShell), ("elvish", Elvish)])
}

fn takes_input(command: &str) -> bool {
    Command::READING.iter().any(|reading| reading.name() == command)
}

fn argument((flag, completion): Row) -> Arg {
    let argument = Arg::new(flag.name).long(flag.name).short(flag.short);
    let Some(value) = flag.value else { return argument.action(ArgAction::SetTrue) };
    let argument = offering(argument.value_name(value).action(ArgAction::Append), completion());
    match flag.bare {
        Some(bare) => argument.num_args(0..=1).default_missing_value(bare),
        None => argument,
    }
}

fn offering(argument: Arg, completion: Completion) -> Arg {
    let path = value_parser!(std::path::PathBuf);
    match completion {
        Completion::File => argument.value_parser(path),
        Completion::Folder => argument.value_parser(path).value_hint(ValueHint::DirPath),
        Completion::Words(words) => {
            argument.value_parser(Suggesting(words)).hide_possible_values(true).allow_negative_numbers(true)
        }
    }
}

/// Offers words for completion but takes any, since the options check their values in the user's language.
#[derive(Clone)]
struct Suggesting(Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(&self, _: &clap::Command, _: Option<&Arg>, value: &std::ffi::OsStr) -> Result<String, clap::Error> {
        Ok(value.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

/// One command's parser. It has no help texts, so that an ordinary run loads no messages.
pub(super) fn parser(name: &'static str) -> clap::Command {
    let flags = rows_of(name).map(argument);
    let input = Arg::new(INPUT)
        .value_name("INPUT")
        .num_args(1..)
        .value_parser(value_parser!(std::ffi::OsString))
        .value_hint(ValueHint::AnyPath);
    let shell = offering(Arg::new(SHELL).value_name("SHELL"), shells().completion());
    clap::Command::new(name)
        .args_override_self(true)
        .disable_help_flag(true)
        .args(takes_input(name).then_some(input))
        .args((name == "completions").then_some(shell))
        .args(flags)
        .arg(Arg::new("help").long("help").short('h').action(ArgAction::Help))
}

/// The whole program with its help texts.
pub(super) fn described(messages: &Messages) -> clap::Command {
    let commands = command_names().map(|name| {
        let usage = match name {
            "completions" => "SHELL".to_owned(),
            "manual" => String::new(),
            _ if takes_input(name) => format!("[OPTIONS] {}...", messages.text("value-input")),
            _ => "[OPTIONS]".to_owned(),
        };
        parser(name)
            .about(messages.text(&format!("help-{name}")))
            .before_help(examples(name, messages))
            .override_usage(format!("sudokulens {name} {usage}"))
            .help_template(template(messages))
            .mut_args(|argument| describe(argument, messages))
    });
    clap::Command::new("sudokulens")
        .version(env!("CARGO_PKG_VERSION"))
        .about(messages.text("help-about"))
        .before_help(examples("all", messages))
        .after_help(messages.text("help-after"))
        .override_usage(messages.text("help-usage"))
        .help_template(template(messages))
        .subcommand_help_heading(messages.text("help-heading-commands"))
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(describe(Arg::new("help").long("help").short('h').action(ArgAction::Help), messages))
        .arg(describe(Arg::new("version").long("version").short('V').action(ArgAction::Version), messages))
        .subcommands(commands)
        .max_term_width(100)
}

fn describe(argument: Arg, messages: &Messages) -> Arg {
    let name = argument.get_id().as_str();
    let choices =
        argument.get_value_parser().possible_values().into_iter().flatten().map(|word| word.get_name().to_owned());
    let help = messages.say(&format!("flag-{name}"), &[("choices", messages.or(choices).into())]);
    let heading = if argument.is_positional() { "help-heading-arguments" } else { "help-heading-options" };
    let argument = match argument.get_value_names().and_then(<[_]>::first).map(ToString::to_string) {
        Some(value) if WORDED_VALUES.contains(&&*value) => {
            argument.value_name(messages.text(&format!("value-{}", value.to_lowercase())))
        }
        _ => argument,
    };
    argument.help(help).help_heading(messages.text(heading))
}

pub(super) fn examples(name: &str, messages: &Messages) -> String {
    let lines: Vec<_> = messages.text(&format!("examples-{name}")).lines().map(|line| format!("  {line}")).collect();
    lines.join("\n")
}

fn template(messages: &Messages) -> String {
    let [examples, usage] =
        ["help-heading-examples", "help-heading-usage"].map(|id| format!("\x1b[1m\x1b[4m{}\x1b[0m", messages.text(id)));
    format!("{{about}}\n\n{examples}\n{{before-help}}{usage} {{usage}}\n\n{{all-args}}{{after-help}}")
}
