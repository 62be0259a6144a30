//! Cuts the inputs into jobs as their bytes arrive, so that a list of any length needs little memory.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(feature = "pictures")]
use super::budget::{MemoryBudget, Share};
use super::sources::{Source, unreadable};
use crate::format::{Item, Parser};
use crate::report::{Failure, bulk};
use crate::wording::Messages;

/// Small, since each fresh page of memory costs as much as solving thirty easy puzzles.
const READ_BYTES: usize = 2 * bulk::LARGEST_JOB * bulk::LINE;
/// A writer that has more to say fills a pipe with at least this much.
const PIPE_BYTES: usize = 4096;
/// Enough to tell a picture from text.
const SIGNATURE_BYTES: usize = 32;

pub(super) struct Job {
    pub(super) source: Arc<str>,
    /// The index of its first puzzle in its input.
    pub(super) first: usize,
    /// The bytes of input that it stands for.
    pub(super) bytes: u64,
    pub(super) work: Work,
}

pub(super) enum Work {
    #[cfg(feature = "pictures")]
    Document(Vec<u8>, Share<'static>),
    Parsed(Vec<Item>),
    /// Whole lines of 81 characters, for the bulk solver.
    Lines(Vec<u8>),
    Failed(Failure),
    /// A text has ended.
    End,
}

pub(super) struct Feed<'a> {
    pub(super) sources: std::vec::IntoIter<Source>,
    pub(super) open: Option<TextInput>,
    /// How many puzzles to put in a job. The workers tune it.
    pub(super) batch: &'a AtomicUsize,
    /// With the bulk solver, the number of its threads.
    pub(super) bulk_threads: Option<usize>,
    pub(super) new_parser: &'a (dyn Fn() -> Parser + Sync),
    pub(super) messages: Messages,
}

/// An input that is being read.
pub(super) struct TextInput {
    name: Arc<str>,
    reader: Box<dyn Read + Send>,
    /// In bytes, unless it is a pipe or a terminal.
    size: Option<u64>,
    buffer: Vec<u8>,
    /// The bytes of `buffer` that were read and not yet used.
    unused: std::ops::Range<usize>,
    bytes_used: u64,
    parser: Parser,
    count: usize,
    /// Whether the last read drained a pipe or a terminal, so that the next may block.
    may_wait: bool,
    read_all: bool,
    parsed_all: bool,
}

impl Iterator for Feed<'_> {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        let mut text = match self.open.take() {
            Some(text) => text,
            None => match self.open_next()? {
                Ok(text) => text,
                Err(job) => return Some(job),
            },
        };
        let first = text.count + 1;
        let work = text.next_work(self.batch.load(Ordering::Relaxed), self.bulk_threads);
        let work = work.unwrap_or_else(|error| Work::Failed(unreadable(&error, &self.messages)));
        let job = Job { source: text.name.clone(), first, bytes: std::mem::take(&mut text.bytes_used), work };
        self.open = matches!(job.work, Work::Parsed(_) | Work::Lines(_)).then_some(text);
        Some(job)
    }
}

impl Feed<'_> {
    /// The next input as text, or the one job that it makes.
    fn open_next(&mut self) -> Option<Result<TextInput, Job>> {
        let source = self.sources.next()?;
        let name: Arc<str> = source.name().into();
        let whole = |bytes: usize, work| Job { source: name.clone(), first: 1, bytes: bytes as u64, work };
        let size = source.size();
        let opened = source.open(&self.messages).and_then(|reader| {
            TextInput::open(name.clone(), reader, size, (self.new_parser)())
                .map_err(|error| unreadable(&error, &self.messages))
        });
        Some(match opened {
            Err(failure) => Err(whole(0, Work::Failed(failure))),
            #[cfg(feature = "pictures")]
            Ok(text) if crate::vision::Document::recognises(text.unused()) => {
                Err(match text.into_file(&self.messages) {
                    Ok((file, share)) => whole(file.len(), Work::Document(file, share)),
                    Err(failure) => whole(0, Work::Failed(failure)),
                })
            }
            Ok(text) => Ok(text),
        })
    }
}

impl TextInput {
    fn open(name: Arc<str>, reader: Box<dyn Read + Send>, size: Option<u64>, parser: Parser) -> io::Result<Self> {
        let buffer = vec![0; READ_BYTES];
        let mut text = Self {
            name,
            reader,
            size,
            buffer,
            unused: 0..0,
            bytes_used: 0,
            parser,
            count: 0,
            may_wait: false,
            read_all: false,
            parsed_all: false,
        };
        while text.unused.len() < SIGNATURE_BYTES && !text.read_all {
            text.read_more()?;
        }
        Ok(text)
    }

    fn unused(&self) -> &[u8] {
        &self.buffer[self.unused.clone()]
    }

    fn consume(&mut self, bytes: usize) {
        self.unused.start += bytes;
        self.bytes_used += bytes as u64;
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.unused.clone(), 0);
        self.unused = 0..self.unused.len();
        match self.reader.read(&mut self.buffer[self.unused.end..]) {
            Ok(0) => self.read_all = true,
            Ok(bytes) => {
                self.unused.end += bytes;
                self.may_wait = self.size.is_none() && bytes < PIPE_BYTES;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    #[cfg(feature = "pictures")]
    fn into_file(self, messages: &Messages) -> Result<(Vec<u8>, Share<'static>), Failure> {
        const MOST_BYTES: u64 = 500_000_000;
        /// For all the files that are in memory at once.
        static FILES: MemoryBudget = MemoryBudget::new(MOST_BYTES);
        let too_large = || {
            Failure::new(
                crate::report::ErrorKind::TooLarge,
                messages.say("input-too-large", &[("megabytes", (MOST_BYTES / 1_000_000).into())]),
            )
        };
        if self.size > Some(MOST_BYTES) {
            return Err(too_large());
        }
        let share = FILES.take(self.size.unwrap_or(MOST_BYTES));
        let mut file = Vec::with_capacity(self.size.unwrap_or(0) as usize);
        let mut all = self.buffer[self.unused].chain(self.reader).take(MOST_BYTES + 1);
        if all.read_to_end(&mut file).map_err(|error| unreadable(&error, messages))? as u64 > MOST_BYTES {
            return Err(too_large());
        }
        file.shrink_to_fit();
        Ok((file, share))
    }

    /// Up to `batch` puzzles. It waits for more bytes only while it has no puzzle, so a pipe is answered at once.
    fn next_work(&mut self, batch: usize, bulk_threads: Option<usize>) -> io::Result<Work> {
        let mut parsed = Vec::new();
        loop {
            let room = batch - parsed.len();
            parsed.extend(std::iter::from_fn(|| self.parser.take_item()).take(room));
            if parsed.len() == batch || self.parsed_all {
                break;
            }
            let bulk_threads = bulk_threads.filter(|_| self.parser.is_between_lines());
            if let Some(threads) = bulk_threads {
                let (bytes, lines) = bulk::plain_prefix(self.unused(), bulk::job_lines(self.count, threads));
                if lines > 0 && !parsed.is_empty() {
                    break;
                } else if lines > 0 {
                    let work = Work::Lines(self.unused()[..bytes].to_vec());
                    self.consume(bytes);
                    self.parser.skip_lines(lines as u64);
                    self.count += lines;
                    return Ok(work);
                }
            }
            // The parser gets a line at a time, so that the bulk solver can take over again at the next.
            let line = match self.unused().iter().position(|&byte| byte == b'\n') {
                Some(end) => end + 1,
                // A read may end within a plain line, which the next completes.
                None if bulk_threads.is_some() && self.unused.len() <= bulk::LINE && !self.read_all => 0,
                None => self.unused.len(),
            };
            if self.parser.has_stopped() || (line == 0 && self.read_all) {
                self.parser.finish();
                self.parsed_all = true;
            } else if line > 0 {
                self.parser.push(&self.buffer[self.unused.start..][..line]);
                self.consume(line);
            } else if std::mem::take(&mut self.may_wait) {
                self.parser.pause();
            } else if parsed.is_empty() {
                self.read_more()?;
            } else {
                break;
            }
        }
        self.count += parsed.len();
        Ok(if parsed.is_empty() { Work::End } else { Work::Parsed(parsed) })
    }
}
