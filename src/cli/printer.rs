//! Puts results on the standard streams and in files, in order.

use std::io::{self, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};

use super::arguments::Run;
use super::files::{self, Files};
use super::list::List;
use super::progress::Bar;
use super::settings::Format;
use super::summary::Summary;
use super::worker::Output;
use crate::format::Form;
use crate::report::{Command, Export, FAILURE, MOST_IN_A_BOOK, Record, Row, Sieve, Status, Table};
use crate::wording::{Messages, harmless};

pub(super) struct Printer<'a> {
    run: &'a Run,
    files: &'a Files,
    bar: &'a Bar,
    /// None once it has been closed.
    stdout: Option<AutoStream<io::Stdout>>,
    on_terminal: bool,
    summary: Summary,
    if_alone: Option<String>,
    export: Option<Export>,
    table: Table,
    records: Vec<Record>,
    list: Option<List>,
    files_made: usize,
}

pub(super) fn failure(error: &io::Error, messages: &Messages) -> String {
    messages.say("print-failed", &[("cause", files::cause(error, messages).into())])
}

pub(super) fn too_many_for_a_book(messages: &Messages) -> String {
    messages.say("book-too-long", &[("most", messages.number(MOST_IN_A_BOOK as u64).into())])
}

impl<'a> Printer<'a> {
    pub(super) fn new(run: &'a Run, files: &'a Files, bar: &'a Bar, export: Option<Export>, colour: bool) -> Self {
        // Text without colour holds no escapes, so it is spared the search for them.
        let stdout = AutoStream::new(io::stdout(), if colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi });
        let on_terminal = io::stdout().is_terminal();
        Self {
            run,
            files,
            bar,
            stdout: Some(stdout),
            on_terminal,
            summary: Summary::default(),
            if_alone: None,
            export,
            records: Vec::new(),
            table: Table::new(run.command, &run.options),
            list: export
                .and_then(|export| export.frame(&files.messages))
                .or_else(|| run.writes_table().then(Default::default))
                .map(List::new),
            files_made: 0,
        }
    }

    pub(super) fn puzzles(&self) -> u64 {
        self.summary.total()
    }

    /// Whether there are more puzzles than the file can hold, so that there is no point in going on.
    pub(super) fn is_overfull(&self) -> bool {
        self.records.len() > MOST_IN_A_BOOK
    }

    pub(super) fn print(&mut self, output: Output) {
        self.summary.add(output.summary);
        self.if_alone = self.if_alone.take().or(output.if_alone);
        self.records.extend(output.records);
        self.write_out(&output.out);
        if !output.rows.is_empty() {
            self.write_rows(output.rows);
        }
        output.warnings.iter().for_each(|warning| self.warn(warning));
        for file in &output.files {
            match &mut self.list {
                Some(list) => list.append(file),
                None => self.save(Ok(&file[..])),
            }
        }
        for (folder, (name, picture)) in self.run.shell.debug_dir.iter().cycle().zip(&output.stages) {
            self.files.write(&folder.join(name), &picture[..]).unwrap_or_else(|error| self.fail(&error));
        }
    }

    /// Tells a person how many puzzles passed the filter. A script hears only of none.
    pub(super) fn count_kept(&self, sieve: &Sieve) {
        let messages = &self.files.messages;
        let [kept, all] = [sieve.kept, sieve.kept + sieve.dropped].map(|count| messages.number(count).into());
        if sieve.kept == 0 || io::stderr().is_terminal() {
            self.say(&messages.say("filter-kept", &[("kept", kept), ("all", all)]));
        }
    }

    /// Writes what was gathered, says the closing words, and returns the exit status.
    pub(super) fn finish(mut self) -> u8 {
        let messages = &self.files.messages;
        if self.is_overfull() {
            self.fail(&too_many_for_a_book(messages));
            return FAILURE;
        }
        for file in self.export.map(|export| export.files(&self.records, None, self.run.layout())).unwrap_or_default() {
            self.save(Ok(&file[..]));
        }
        if let Some(list) = self.list.take().filter(|list| !list.is_empty()) {
            self.save(list.into_contents());
        }
        self.bar.clear();
        if let Some(path) = self.run.shell.output.as_ref().filter(|_| self.files_made == 0) {
            self.warn(&messages.say("output-nothing", &[("path", files::shown(path).into())]));
        }
        if self.export == Some(Export::Text(Form::Csv)) && self.files_made > 0 && self.summary.total() > 1 {
            self.say(&messages.text("output-try-csv"));
        }
        let (summary, command) = (&self.summary, self.run.command);
        if summary.total() > 1 && command != Command::Generate {
            if command == Command::Rate {
                self.say(&summary.histogram(messages).join("\n"));
            }
            if !summary.all_proper() || (io::stderr().is_terminal() && command != Command::Filter) {
                self.say(&summary.sentence(messages));
            }
        } else if (!self.on_terminal || self.run.shell.format != Format::Grid)
            && ![Command::Count, Command::Candidates].contains(&command)
        {
            let status = [Status::Multiple, Status::Unsolvable].into_iter().find(|&status| summary.of(status) > 0);
            let plain = status.map(|status| messages.text(&format!("warning-{}", status.id())));
            self.if_alone.iter().chain(&plain).take(1).for_each(|warning| self.warn(warning));
        }
        self.summary.exit_status
    }

    fn write_rows(&mut self, rows: Vec<Row>) {
        let text = self.table.write(rows);
        if let Some(list) = self.list.as_mut().filter(|_| self.run.writes_table()) {
            list.append(&text);
        }
        if self.on_terminal {
            let lines: String = String::from_utf8_lossy(&text).lines().map(|line| harmless(line) + "\n").collect();
            self.write_out(lines.as_bytes());
        } else {
            self.write_out(&text);
        }
    }

    fn write_out(&mut self, bytes: &[u8]) {
        let Some(stdout) = self.stdout.as_mut().filter(|_| !bytes.is_empty()) else { return };
        let mut write = || stdout.write_all(bytes).and_then(|()| stdout.flush());
        let Err(error) = (if self.on_terminal { self.bar.around(write) } else { write() }) else { return };
        self.stdout = None;
        if error.kind() != io::ErrorKind::BrokenPipe {
            self.fail(&failure(&error, &self.files.messages));
        }
        // Nobody is listening, so only a file still to be written is a reason to go on.
        if self.run.shell.output.is_none() {
            self.bar.clear();
            std::process::exit(self.summary.exit_status.into());
        }
    }

    fn save(&mut self, contents: io::Result<impl Read>) {
        let Some(output) = &self.run.shell.output else { return };
        self.files_made += 1;
        let answers = self.run.shell.answers_file().filter(|_| self.files_made > 1).cloned();
        let (path, messages) =
            (answers.unwrap_or_else(|| files::numbered(output, self.files_made)), &self.files.messages);
        let contents = contents.map_err(|error| self.files.failure(&path, &error));
        match contents.and_then(|contents| self.files.write(&path, contents)) {
            Ok(()) => self.say(&messages.say("output-written", &[("path", files::shown(&path).into())])),
            Err(error) => self.fail(&error),
        }
    }

    fn fail(&mut self, error: &str) {
        self.summary.exit_status = FAILURE;
        self.warn(error);
    }

    fn warn(&self, warning: &str) {
        self.say(&format!("sudokulens: {warning}"));
    }

    fn say(&self, text: &str) {
        let _ = self.bar.around(|| io::stderr().write_all(format!("{text}\n").as_bytes()));
    }
}
