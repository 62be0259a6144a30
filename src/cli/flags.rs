//! Every flag, defined once for the parser, the help, the manual and the completions.

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ValueHint, value_parser};

use crate::report::{Command, choices};
use crate::wording::Messages;

pub(super) const INPUT: &str = "input";
pub(super) const SHELL: &str = "shell";
pub(super) const SHELLS: [&str; 5] = ["bash", "zsh", "fish", "powershell", "elvish"];
const OTHER_COMMANDS: [&str; 3] = ["serve", "completions", "manual"];
/// The names of values that differ from one language to another.
const WORDED_VALUES: [&str; 11] =
    ["INPUT", "METHOD", "LEVEL", "LABEL", "KIND", "SECONDS", "FILE", "SIZE", "DIR", "ADDRESS", "WHEN"];

pub(super) struct Flag {
    pub(super) name: &'static str,
    short: Option<char>,
    /// What the help calls its value; a switch has none.
    pub(super) value: Option<&'static str>,
    commands: &'static [&'static str],
}

const EVERY: &[&str] = &["solve", "read", "count", "explain", "hint", "check", "rate", "generate", "serve"];
const PRINTING: &[&str] = EVERY.split_at(8).0;
const READING: &[&str] = EVERY.split_at(7).0;
const TEACHING: &[&str] = &["explain", "hint"];
const SEARCHING: &[&str] = &["rate", "generate"];

const fn flag(name: &'static str, value: &'static str, commands: &'static [&'static str]) -> Flag {
    Flag { name, short: None, value: Some(value), commands }
}

const fn switch(name: &'static str, commands: &'static [&'static str]) -> Flag {
    Flag { name, short: None, value: None, commands }
}

pub(super) const FLAGS: &[Flag] = &[
    flag("method", "METHOD", &["solve"]),
    switch("first", &["solve"]),
    switch("require-unique", &["solve"]),
    flag("limit", "N", &["count"]),
    switch("list", &["count"]),
    flag("level", "LEVEL", TEACHING),
    flag("techniques", "ID,...", TEACHING),
    switch("no-uniqueness", TEACHING),
    flag("reveal", "1|2|3", &["hint"]),
    switch("all", &["hint"]),
    switch("richter", &["rate"]),
    Flag { short: Some('n'), ..flag("number", "N", &["generate"]) },
    flag("difficulty", "LABEL", &["generate"]),
    flag("needs", "ID", &["generate"]),
    flag("symmetry", "KIND", &["generate"]),
    flag("seed", "N", SEARCHING),
    flag("time-limit", "SECONDS", PRINTING),
    Flag {
        short: Some('o'),
        ..flag("output", "FILE", &["solve", "read", "explain", "hint", "check", "rate", "generate"])
    },
    flag("paper", "SIZE", &["solve", "read", "generate"]),
    flag("per-page", "1..6", &["solve", "read", "generate"]),
    flag("debug-dir", "DIR", &["read"]),
    flag("host", "ADDRESS", &["serve"]),
    flag("port", "PORT", &["serve"]),
    flag("set", "r3c4=7", READING),
    flag("corners", "X,Y,...", READING),
    flag("puzzle", "N", READING),
    flag("format", "FORMAT", EVERY),
    flag("lang", "LANG", EVERY),
    Flag { short: Some('j'), ..flag("jobs", "N", EVERY) },
    flag("color", "WHEN", EVERY),
];

pub(super) fn command_names() -> impl Iterator<Item = &'static str> {
    Command::ALL.map(Command::name).into_iter().chain(OTHER_COMMANDS)
}

impl Flag {
    /// The flag that a word such as `--lang` or `-o` names.
    pub(super) fn named(word: &str) -> Option<&'static Self> {
        let is_short = |short: char| word.strip_prefix('-').is_some_and(|rest| rest.chars().eq([short]));
        FLAGS.iter().find(|flag| word.strip_prefix("--") == Some(flag.name) || flag.short.is_some_and(is_short))
    }

    pub(super) fn commands(&self) -> &'static [&'static str] {
        self.commands
    }

    /// The words that the flag takes, where they are a fixed list.
    pub(super) fn choices(&self) -> Vec<&'static str> {
        match self.name {
            "format" => vec!["grid", "line", "json"],
            "color" => vec!["auto", "always", "never"],
            "paper" => vec!["a4", "letter"],
            name => choices(name),
        }
    }

    /// What the flag means when it stands without a value.
    pub(super) fn bare_value(&self) -> Option<&'static str> {
        match self.name {
            "color" => Some("always"),
            "symmetry" => Some("rotational"),
            _ => None,
        }
    }

    fn argument(&self) -> Arg {
        let argument = Arg::new(self.name).long(self.name).short(self.short);
        let Some(value) = self.value else { return argument.action(ArgAction::SetTrue) };
        let argument = argument.value_name(value).action(ArgAction::Append).hide_possible_values(true);
        match (self.name, self.bare_value()) {
            ("output", _) => argument.value_parser(value_parser!(std::path::PathBuf)),
            ("debug-dir", _) => argument.value_parser(value_parser!(std::path::PathBuf)).value_hint(ValueHint::DirPath),
            (_, Some(bare)) => {
                argument.value_parser(Suggesting(self.choices())).num_args(0..=1).default_missing_value(bare)
            }
            _ => argument.value_parser(Suggesting(self.choices())).allow_negative_numbers(true),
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
    let flags = FLAGS.iter().filter(|flag| flag.commands.contains(&name)).map(Flag::argument);
    let input = Arg::new(INPUT)
        .value_name("INPUT")
        .num_args(1..)
        .value_parser(value_parser!(std::ffi::OsString))
        .value_hint(ValueHint::AnyPath);
    let shell =
        Arg::new(SHELL).value_name("SHELL").value_parser(Suggesting(SHELLS.to_vec())).hide_possible_values(true);
    clap::Command::new(name)
        .args_override_self(true)
        .disable_help_flag(true)
        .args(READING.contains(&name).then_some(input))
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
            _ if READING.contains(&name) => format!("[OPTIONS] {}...", messages.text("value-input")),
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
    let choices = FLAGS.iter().find(|flag| flag.name == name).map_or(SHELLS.to_vec(), Flag::choices);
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
