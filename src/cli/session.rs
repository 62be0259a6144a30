//! Sets a command up and sees it through: feed, workers, printer.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::time::Instant;

use anstream::{AutoStream, ColorChoice};

use super::arguments::Run;
use super::feed::{Feed, Job, Work};
use super::files::{self, Files};
use super::interrupt;
use super::printer::{Printer, too_many_for_a_book};
use super::progress::Bar;
use super::settings::Format;
use super::sources::{self, Source};
use super::worker::{Output, Worker};
use crate::render::terminal::Terminal;
use crate::report::{self, Command, Export, MOST_IN_A_BOOK, Sieve, Table, bulk};
use crate::wording::Messages;
use crate::{Control, Progress, parallel};

/// Returns the exit status, or why nothing could be started.
pub(super) fn run(run: &Run) -> Result<u8, String> {
    let messages = run.options.messages();
    let sources = sources(run, &messages)?;
    let files = Files { inputs: sources.iter().filter_map(Source::path).map(Path::to_owned).collect(), messages };
    let export = run.shell.output.as_ref().map(|path| export(run, path, &files)).transpose()?.flatten();
    check_book(run, export, &files)?;
    if let Some(folder) = &run.shell.debug_dir {
        std::fs::create_dir_all(folder).map_err(|error| files.failure(folder, &error))?;
    }
    // These two spread one puzzle's work over the threads, and have something to show when interrupted.
    let searches = run.command == Command::Generate || run.options.richter;
    interrupt::watch(messages, searches);
    let typing = sources.iter().any(|source| matches!(source, Source::StandardInput)) && io::stdin().is_terminal();
    let bar = Bar::start(!typing);

    let threads = run.shell.threads();
    let start = Instant::now();
    let clock = || start.elapsed();
    let progress = |progress: Progress| bar.set(progress.done, progress.total, String::new);
    let calls = |progress: Progress| {
        bar.set_message(|| messages.say("progress-calls", &[("number", messages.number(progress.done).into())]))
    };
    let control = Control::new().with_clock(&clock).with_cancel(&interrupt::pressed);
    let control = if searches { control.with_threads(threads).with_progress(&progress) } else { control };
    let control = if run.options.backtracks() { control.with_progress(&calls) } else { control };
    let terminal = terminal(run);
    let in_bulk =
        run.shell.format == Format::Line && run.shell.output.is_none() && bulk::suits(run.command, &run.options);
    let batch = AtomicUsize::new(1);
    let table = &Table::new(run.command, &run.options);
    let worker = Worker { run, control: &control, terminal, table, export, batch: &batch };
    let mut printer = Printer::new(run, &files, &bar, export, terminal.colour);

    if run.command == Command::Generate {
        let is_bare = run.shell.format == Format::Line && run.shell.output.is_none();
        report::generate(&run.options, !is_bare, &control, &mut |record| {
            let mut output = Output::default();
            worker.tell(vec![record], None, &mut output);
            printer.print(output);
            ControlFlow::Continue(())
        });
        let status = printer.finish();
        return Ok(if interrupt::pressed() { interrupt::STATUS } else { status });
    }
    let (total, mut done, mut cut_short) = (sources.iter().map(Source::size).sum::<Option<u64>>(), 0, false);
    let new_parser = || run.options.parser(run.shell.format == Format::Csv);
    let jobs = Feed {
        sources: sources.into_iter(),
        open: None,
        batch: &batch,
        bulk_threads: in_bulk.then_some(threads),
        new_parser: &new_parser,
        messages,
    }
    .take_while(|job: &Job| {
        cut_short = interrupt::pressed() && !matches!(job.work, Work::End);
        !cut_short
    });
    let mut sieve = Sieve::default();
    let deliver = |mut output: Output| {
        worker.sift(&mut sieve, &mut output);
        done += output.bytes_read;
        printer.print(output);
        let count = printer.puzzles() + sieve.dropped;
        if !searches {
            bar.set(done, total, || {
                messages.say("progress", &[("count", count.into()), ("number", messages.number(count).into())])
            });
        }
        if printer.is_overfull() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    parallel::map(if searches { 1 } else { threads }, jobs, |job, _| worker.work(job), deliver);
    if run.command == Command::Filter {
        printer.count_kept(&sieve);
    }
    let status = printer.finish();
    Ok(if cut_short { interrupt::STATUS } else { status })
}

fn sources(run: &Run, messages: &Messages) -> Result<Vec<Source>, String> {
    if run.inputs.is_empty() && run.command != Command::Generate {
        let needs_input = || messages.say("usage-needs-input", &[("command", run.command.name().into())]);
        return if io::stdin().is_terminal() { Err(needs_input()) } else { Ok(vec![Source::StandardInput]) };
    }
    Ok(sources::of_inputs(&run.inputs, messages))
}

fn export(run: &Run, path: &Path, files: &Files) -> Result<Option<Export>, String> {
    files.check(path)?;
    if run.writes_table() {
        return Ok(None);
    }
    let messages = &files.messages;
    if run.command == Command::Rate && !run.options.richter {
        return Err(messages.text("output-needs-richter"));
    }
    let (choices, extension) = (Export::choices(run.command), path.extension().unwrap_or_default());
    choices.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|&(_, export)| Some(export)).ok_or_else(
        || {
            let known = messages.or(choices.iter().map(|(known, _)| format!(".{known}")));
            messages.say(
                "output-unknown-kind",
                &[("path", files::shown(path).into()), ("command", run.command.name().into()), ("known", known.into())],
            )
        },
    )
}

/// Refuses at once what would spoil a book, or be passed over for want of one.
fn check_book(run: &Run, export: Option<Export>, files: &Files) -> Result<(), String> {
    let (shell, messages) = (&run.shell, &files.messages);
    if export != Some(Export::Pdf) {
        let wants_book = shell.title.is_some() || shell.answers().is_some();
        return if wants_book { Err(messages.text("book-needs-pdf")) } else { Ok(()) };
    }
    if run.command == Command::Generate && run.options.number > MOST_IN_A_BOOK {
        return Err(too_many_for_a_book(messages));
    }
    let Some(path) = shell.answers_file() else { return Ok(()) };
    let place = |path: &Path| files::folder_of(path).canonicalize().ok().zip(path.file_name().map(ToOwned::to_owned));
    let is_pdf = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    if !is_pdf || shell.output.as_deref().is_some_and(|output| place(output) == place(path)) {
        return Err(messages.say("book-bad-answers", &[("path", files::shown(path).into())]));
    }
    files.check(path)
}

fn terminal(run: &Run) -> Terminal {
    let colour = run.shell.format == Format::Grid
        && match run.shell.colour {
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            choice => choice != ColorChoice::Never,
        };
    let columns = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    Terminal { colour, width: columns.unwrap_or(80).clamp(32, 110) }
}
