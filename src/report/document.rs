//! Runs a command on the puzzles of a picture file or a PDF, page by page.

use super::photo::{STRAIGHTENED_SIDE, notes_of, read_options, unread};
use super::reading::ReadingNotes;
use super::task::Task;
use super::{Record, admission};
use crate::rules::{Grid, Puzzle};
use crate::vision::{self, DecodeError, Document, Picture, ReadError};

/// Takes each stage's picture, with its page and its name.
type Show<'a> = &'a mut dyn FnMut(Option<usize>, &str, Picture);
/// A puzzle, or a page that could not be decoded.
type Found = Result<(Puzzle, ReadingNotes), DecodeError>;

pub(crate) fn run_document(task: &Task, opened: Result<Document, DecodeError>, show: Option<Show>) -> Vec<Record> {
    let (mut found, miss) = match opened {
        Ok(document) => read_pages(task, &document.with_max_pixels(task.options.max_pixels), show),
        Err(error) => (vec![Err(error)], ReadError::NoGrid),
    };
    // A book's pages of answers are no puzzles, unless they are all that there is. The same goes for other sizes.
    prefer_puzzles(&mut found, |puzzle| puzzle.givens().filled() != puzzle.rules().cells());
    drop_answers(&mut found);
    prefer_puzzles(&mut found, |puzzle| admission::is_wanted_size(puzzle.rules(), task.options));
    let (mut records, count) = (Vec::new(), found.len());
    for (index, found) in (1..).zip(found).filter(|&(index, _)| task.wants(index)) {
        if records.len() == task.options.max_puzzles {
            records.push(task.too_many(index));
            return records;
        }
        records.push(match found {
            Ok((puzzle, reading)) => task.on_puzzle(index, puzzle, Some(reading)),
            Err(error) => task.failure(index, error.kind(), task.options.messages().decode_error(&error)),
        });
    }
    if count == 0 || miss == ReadError::Stopped {
        records.push(unread(task, count + 1, miss));
    } else {
        records.extend(task.missing_puzzle(count));
    }
    records
}

/// Drops the puzzles that do not suit, unless none does.
fn prefer_puzzles(found: &mut Vec<Found>, suits: impl Fn(&Puzzle) -> bool) {
    if found.iter().flatten().any(|(puzzle, _)| suits(puzzle)) {
        found.retain(|found| found.iter().all(|(puzzle, _)| suits(puzzle)));
    }
}

/// Drops the answers whose givens are set apart by colour. Unlike a player's finished grid, an answer is smaller than a
/// puzzle in the same document, and completes it.
fn drop_answers(found: &mut Vec<Found>) {
    /// Puzzles that are set alike differ in size by less.
    const SMALLER: f32 = 0.85;
    let width = |notes: &ReadingNotes| {
        let [[left, top], [right, end], ..] = notes.corners();
        (right - left).hypot(end - top) / notes.size[0] as f32
    };
    let is_full = |puzzle: &Puzzle| puzzle.position().filled() == puzzle.rules().cells();
    let unfinished = found.iter().flatten().filter(|(puzzle, _)| !is_full(puzzle));
    let puzzles: Vec<(Grid, f32)> = unfinished.map(|(puzzle, notes)| (puzzle.givens().clone(), width(notes))).collect();
    found.retain(|found| {
        let Some((grid, notes)) = found.as_ref().ok().filter(|(grid, _)| is_full(grid)) else { return true };
        let digits = grid.position();
        let completes = |givens: &Grid| givens.digits().all(|given| digits.get(given.cell) == Some(given.digit));
        !puzzles.iter().any(|(givens, larger)| width(notes) < SMALLER * larger && completes(givens))
    });
}

/// What the pages hold, and the most telling reason why one held nothing.
fn read_pages(task: &Task, document: &Document, mut show: Option<Show>) -> (Vec<Found>, ReadError) {
    let options = read_options(task.options);
    let (mut found, mut miss) = (Vec::new(), ReadError::NoGrid);
    for page in document.pages() {
        if task.control.check().is_err() {
            return (found, ReadError::Stopped);
        }
        let (read, page) = match page.and_then(|page| Ok((vision::read_any_page(&page, &options, task.control)?, page)))
        {
            Ok(read) => read,
            Err(error) => {
                found.push(Err(error));
                continue;
            }
        };
        if let Some(show) = &mut show {
            read.debug(&options, task.control, &mut |name, picture| show(page.number(), name, picture));
        }
        match read.any_readings() {
            Ok(readings) => found.extend(readings.iter().map(|reading| {
                let straightened = task.options.straightened.then(|| read.straightened_any(reading, STRAIGHTENED_SIDE));
                Ok((
                    reading.puzzle(),
                    ReadingNotes { page: page.number(), ..notes_of(reading, page.size(), straightened) },
                ))
            })),
            Err(ReadError::NoGrid) => {}
            Err(error) => miss = error,
        }
    }
    (found, miss)
}
