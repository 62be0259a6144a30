//! The help, the man page and the shell completions, all made from the flags.

use clap_mangen::roff::{Roff, bold, italic, roman};

use super::flags;
use crate::wording::Messages;

pub(super) fn help(command: Option<&str>, messages: &Messages) -> String {
    let mut program = flags::described(messages);
    program.build();
    let mut shown = command.and_then(|name| program.find_subcommand(name)).unwrap_or(&program).clone();
    shown.render_help().ansi().to_string()
}

pub(super) fn completions(shell: clap_complete::Shell, messages: &Messages) -> String {
    let mut program = flags::described(messages);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "sudokulens", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page for all the commands.
pub(super) fn page(messages: &Messages) -> String {
    let program = flags::described(messages);
    let heading = |id: &str| messages.text(id).trim_end_matches([':', '\u{a0}']).to_uppercase();
    let mut page = Roff::new();
    page.control("TH", ["SUDOKULENS", "1", " ", concat!("sudokulens ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", [&*heading("help-heading-name")])
        .text([roman(format!("sudokulens - {}", messages.text("help-about")))]);
    verbatim(page.control("SH", [&*heading("help-heading-usage")]), &messages.text("help-usage"));
    verbatim(page.control("SH", [&*heading("help-heading-examples")]), &flags::examples("all", messages));
    page.control("PP", [])
        .text([roman(messages.text("help-after"))])
        .control("SH", [&*heading("help-heading-commands")]);
    for command in program.get_subcommands() {
        page.control("SS", [command.get_name()]).text([roman(messages.text(&format!("help-{}", command.get_name())))]);
        verbatim(page.control("PP", []), &flags::examples(command.get_name(), messages));
        for argument in command.get_arguments() {
            let names: Vec<_> = [
                argument.get_short().map(|short| format!("-{short}")),
                argument.get_long().map(|long| format!("--{long}")),
            ]
            .into_iter()
            .flatten()
            .collect();
            let value = argument.get_value_names().and_then(<[_]>::first).map(ToString::to_string).unwrap_or_default();
            page.control("TP", []).text([
                bold(names.join(", ")),
                roman(if names.is_empty() { "" } else { " " }),
                italic(value),
            ]);
            page.text([roman(argument.get_help().map(ToString::to_string).unwrap_or_default())]);
        }
    }
    page.render()
}

fn verbatim(page: &mut Roff, text: &str) {
    page.control("nf", []);
    for line in text.lines() {
        page.text([roman(line.trim_start())]);
    }
    page.control("fi", []);
}
