//! Does one job, and words its results, off the thread that prints them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::arguments::Run;
use super::feed::{Job, Work};
use super::settings::Format;
use super::summary::Summary;
use crate::Control;
use crate::render::terminal::Terminal;
use crate::report::{Command, ErrorKind, Export, FAILURE, Failure, Record, Row, Sieve, Status, Table, Task, bulk};

/// Long enough that handing jobs out costs nothing, and short enough that threads end together.
const JOB_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: usize = 256;

/// All that a job has to say.
#[derive(Default)]
pub(super) struct Output {
    pub(super) bytes_read: u64,
    pub(super) out: Vec<u8>,
    /// In place of `out`, for `--format csv`.
    pub(super) rows: Vec<Row>,
    /// For standard error.
    pub(super) warnings: Vec<String>,
    /// What to say on standard error if this proves to be the run's only puzzle.
    pub(super) if_alone: Option<String>,
    pub(super) summary: Summary,
    /// The records of `filter`, which are worded only once their order shows which are kept.
    pub(super) unsifted: Vec<Record>,
    /// For an `-o` file that gathers the whole run.
    pub(super) records: Vec<Record>,
    /// The contents of `-o` files, or the puzzles' parts of a text file.
    pub(super) files: Vec<Vec<u8>>,
    /// The names and contents of files for `--debug-dir`.
    pub(super) stages: Vec<(String, Vec<u8>)>,
}

pub(super) struct Worker<'a> {
    pub(super) run: &'a Run,
    pub(super) control: &'a Control<'a>,
    pub(super) terminal: Terminal,
    pub(super) table: &'a Table,
    pub(super) export: Option<Export>,
    pub(super) batch: &'a AtomicUsize,
}

impl Worker<'_> {
    pub(super) fn work(&self, Job { source, first, bytes, work }: Job) -> Output {
        let task =
            Task { command: self.run.command, source: &source, options: &self.run.options, control: self.control };
        let mut output = Output { bytes_read: bytes, ..Output::default() };
        let (start, is_list) = (Instant::now(), matches!(work, Work::Parsed(_)));
        match work {
            Work::End => self.tell(task.missing_puzzle(first - 1).into_iter().collect(), None, &mut output),
            Work::Failed(Failure { kind, message }) => {
                self.tell(vec![task.failure(first, kind, message)], None, &mut output)
            }
            Work::Parsed(puzzles) => {
                for (index, item) in (first..).zip(puzzles) {
                    self.guarded(&task, index, &mut output, |output| {
                        self.tell(task.on_item(index, item).into_iter().collect(), None, output)
                    });
                }
            }
            Work::Lines(lines) => self.guarded(&task, first, &mut output, |output| {
                let answers = bulk::answer(&task, first, lines);
                output.summary = Summary::new(answers.by_status, answers.exit_status);
                output.out = answers.text;
            }),
            #[cfg(feature = "pictures")]
            Work::Document(file, _share) => {
                self.guarded(&task, first, &mut output, |output| self.read_document(&task, &file, output))
            }
        }
        if is_list {
            self.tune_batch(output.summary.total() + output.unsifted.len() as u64, start.elapsed());
        }
        output
    }

    /// Adds records to what a job says.
    pub(super) fn tell(&self, records: Vec<Record>, input: Option<&[u8]>, output: &mut Output) {
        match self.run.command {
            Command::Filter => output.unsifted.extend(records),
            _ => self.word(records, input, output),
        }
    }

    /// Words the records that the sieve keeps. Jobs must come in order.
    pub(super) fn sift(&self, sieve: &mut Sieve, output: &mut Output) {
        let kept = std::mem::take(&mut output.unsifted).into_iter().filter(|record| sieve.keeps(record));
        self.word(kept.collect(), None, output);
    }

    fn word(&self, records: Vec<Record>, input: Option<&[u8]>, output: &mut Output) {
        for record in &records {
            let (text, end) = match self.run.shell.format {
                Format::Grid => (record.to_text(&self.terminal), "\n\n"),
                Format::Line => (Some(record.to_line()), "\n"),
                Format::Json => (Some(record.to_json()), "\n"),
                Format::Csv => {
                    output.rows.push(self.table.row(record));
                    (None, "")
                }
            };
            text.iter().for_each(|text| output.out.extend(text.bytes().chain(end.bytes())));
            let warning = |message: String| {
                let variables = [("source", record.title().into()), ("message", message.into())];
                self.run.options.messages().say("warning", &variables)
            };
            match record.status() {
                Status::Error => output.warnings.extend(record.message().map(warning)),
                Status::Multiple | Status::Unsolvable if output.if_alone.is_none() => {
                    output.if_alone = record.message().map(warning)
                }
                _ => {}
            }
            // A bare line of digits cannot show its doubts.
            if self.run.shell.format == Format::Line {
                output.warnings.extend(record.reading_notes().into_iter().map(warning));
            }
            output.summary.count(record);
            if let Some(refusal) = self.export.and_then(|export| export.refusal(record)) {
                output.warnings.push(warning(refusal));
                output.summary.exit_status = FAILURE;
            }
        }
        match self.export {
            Some(export) if export.gathers() => output.records.extend(records),
            Some(export) => output.files.extend(export.files(&records, input, self.run.layout())),
            None => {}
        }
    }

    #[cfg(feature = "pictures")]
    fn read_document(&self, task: &Task, file: &[u8], output: &mut Output) {
        /// For the decoders of all the threads. With the files themselves, it keeps the process within 2 GiB.
        static DECODING: super::budget::MemoryBudget = super::budget::MemoryBudget::new(1_200_000_000);
        /// What the reader takes, whatever the size of the picture.
        const READING_BYTES: u64 = 32_000_000;
        let opened = crate::vision::Document::open(file);
        let _share = opened.as_ref().map(|document| DECODING.take(document.working_bytes() + READING_BYTES)).ok();
        let stem = std::path::Path::new(task.source)
            .file_stem()
            .filter(|_| task.source != "-")
            .map_or("input".into(), |stem| stem.to_string_lossy());
        let mut keep = |page: Option<usize>, stage: &str, picture: crate::vision::Picture| {
            let page = page.map(|page| format!(".page-{page}")).unwrap_or_default();
            output.stages.extend(picture.to_png().map(|png| (format!("{stem}{page}.{stage}.png"), png)));
        };
        let records =
            crate::report::run_document(task, opened, self.run.shell.debug_dir.is_some().then_some(&mut keep));
        self.tell(records, Some(file), output);
    }

    /// A bug costs one puzzle, and not the rest of the run.
    fn guarded(&self, task: &Task, index: usize, output: &mut Output, work: impl FnOnce(&mut Output)) {
        if catch_unwind(AssertUnwindSafe(|| work(output))).is_err() {
            let messages = task.options.messages();
            self.tell(vec![task.failure(index, ErrorKind::Internal, messages.text("internal-error"))], None, output);
        }
    }

    fn tune_batch(&self, puzzles: u64, took: Duration) {
        let fitting = (u128::from(puzzles.max(1)) * JOB_TIME.as_nanos() / took.as_nanos().max(1)) as usize;
        self.batch
            .store(fitting.clamp(1, LARGEST_BATCH.min(2 * self.batch.load(Ordering::Relaxed))), Ordering::Relaxed);
    }
}
