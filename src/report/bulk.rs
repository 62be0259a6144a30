//! The hot path of `solve` and `count`: lines of 81 cells go from bytes to bytes through the batch solver.

use super::show::refusal_line;
use super::task::Task;
use super::{Command, Options, Size, Status};
use crate::solve::{Solver, Tally};
use crate::{Control, Grid, Puzzle};

/// A plain line with its line feed, as read and as written.
pub(crate) const LINE: usize = 82;
/// In lines. A job's buffers then stay below the size at which the allocator returns them to the system, only to
/// fault them in again for the next job.
pub(crate) const LARGEST_JOB: usize = 384;

/// The output of a run of plain lines.
#[derive(Debug, Default)]
pub(crate) struct Answers {
    /// What `--format line` prints.
    pub(crate) text: Vec<u8>,
    /// The number of puzzles with each status, by its discriminant.
    pub(crate) by_status: [u64; Status::ALL.len()],
    pub(crate) exit_status: u8,
}

/// Whether a command wants no more than this path gives, of every puzzle of a list as it stands.
pub(crate) fn suits(command: Command, options: &Options) -> bool {
    let as_they_stand = options.overrules.is_empty() && options.puzzle.is_none() && options.time_limit.is_none();
    let classic = options.kinds.is_empty() && matches!(options.wanted_size(), Size::Any | Size::Digits(9));
    classic
        && matches!(command, Command::Solve | Command::Count)
        && as_they_stand
        && !options.backtracks()
        && !options.list
}

/// The length in bytes and in lines of the plain lines that `bytes` starts with, up to `most` of them.
/// A plain line is 81 digits or dots, then LF or CR LF.
pub(crate) fn plain_prefix(bytes: &[u8], most: usize) -> (usize, usize) {
    let (mut rest, mut lines) = (bytes, 0);
    while lines < most
        && let Some((cells, after)) = split_line(rest)
        && is_plain(cells)
    {
        (rest, lines) = (after, lines + 1);
    }
    (bytes.len() - rest.len(), lines)
}

/// How many lines to put in the next job. Jobs start small so that a short list of hard puzzles is shared evenly.
pub(crate) fn job_lines(lines_so_far: usize, threads: usize) -> usize {
    if threads == 1 { LARGEST_JOB } else { (lines_so_far / threads / 8).clamp(32, LARGEST_JOB) }
}

/// Answers lines that [`plain_prefix`] accepted, of which the first holds the puzzle with the index `first`.
pub(crate) fn answer(task: &Task, first: usize, mut lines: Vec<u8>) -> Answers {
    let (mut rest, mut grids) = (&lines[..], Vec::with_capacity(lines.len() / LINE));
    while let Some((cells, after)) = split_line(rest) {
        grids.push(grid_of(cells));
        rest = after;
    }
    let counting = task.command == Command::Count;
    let (limit, most_printable) = limits(task.command, task.options);
    let mut tallies = vec![Tally::NONE; grids.len()];
    // Nothing stops a bulk run but the end of the process, so this cannot fail.
    let _ = Solver::new().tally_into(&grids, limit, &Control::new(), &mut tallies);

    lines.clear();
    let mut answers = Answers { text: lines, ..Answers::default() };
    for (index, (grid, tally)) in (first..).zip(grids.iter().zip(&tallies)) {
        let (status, text) = (Status::of(tally.count(), limit == 1), &mut answers.text);
        let solution = tally.solution().filter(|_| tally.count() <= most_printable);
        match solution {
            Some(_) if counting => push_number(tally.count(), text),
            Some(solution) => text.extend(solution.values().iter().map(|value| b'0' + value)),
            // A list may hold millions that fail, and its lines have no room for a diagnosis.
            None if !counting => text.extend(refusal_line(status, grid).bytes()),
            None => text.extend(task.on_puzzle(index, (&Puzzle::new(*grid)).into(), None).to_line().bytes()),
        }
        text.push(b'\n');
        answers.by_status[status as usize] += 1;
        answers.exit_status = answers.exit_status.max(status.exit_status(solution.is_none() && !counting));
    }
    answers
}

/// How many solutions to look for, and the most that still give a result.
pub(super) fn limits(command: Command, options: &Options) -> (u64, u64) {
    match (command, options.require_unique, options.first) {
        (Command::Count, ..) => (options.limit.saturating_add(1), options.limit),
        (_, true, _) => (2, 1),
        (.., true) => (1, 1),
        _ => (2, 2),
    }
}

#[inline]
pub(super) fn is_plain(cells: &[u8; 81]) -> bool {
    cells.iter().fold(true, |plain, &byte| plain & ((byte == b'.') | byte.is_ascii_digit()))
}

/// The grid of a plain line. A dot comes before the digits, so it too becomes 0.
#[inline]
pub(super) fn grid_of(cells: &[u8; 81]) -> Grid {
    Grid::from_valid_values(cells.map(|byte| byte.saturating_sub(b'0')))
}

/// The first 81 bytes and what follows their line, if the line ends there.
fn split_line(bytes: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    match bytes.split_first_chunk()? {
        (cells, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) => Some((cells, after)),
        _ => None,
    }
}

fn push_number(number: u64, text: &mut Vec<u8>) {
    if number >= 10 {
        push_number(number / 10, text);
    }
    text.push(b'0' + (number % 10) as u8);
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROPER: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
    const SEVERAL: &str = "9..1....5..5.9.2.18...4........8.......7.........26..92..3....6...2..9....19.457.";

    #[test]
    fn the_prefix_ends_before_the_first_line_that_is_not_plain() {
        let plain = format!("{PROPER}\n{SEVERAL}\r\n");
        for other in [PROPER, "\n", &format!("{PROPER} \n"), &format!("/{}\n", &PROPER[1..]), &format!("{PROPER}\r")] {
            assert_eq!(plain_prefix(format!("{plain}{other}").as_bytes(), 9), (165, 2), "{other:?}");
        }
        assert_eq!(plain_prefix(plain.as_bytes(), 1), (82, 1));
    }

    #[test]
    fn lines_are_answered_as_their_records_would_be() {
        let lines = format!("{PROPER}\r\n3{}\n{SEVERAL}\n", &PROPER[1..]);
        let solving = [("first", "0"), ("first", "1"), ("require-unique", "1")].map(|option| (Command::Solve, option));
        let counting = ["1", "433", "434"].map(|limit| (Command::Count, ("limit", limit)));
        for (command, (name, value)) in solving.into_iter().chain(counting) {
            let (mut options, control) = (Options::default(), &Control::new());
            options.set(name, value).unwrap();
            let mut expected = Answers::default();
            for record in crate::report::run(command, "", lines.as_bytes(), &options, control) {
                expected.text.extend((record.to_line() + "\n").bytes());
                expected.by_status[record.status() as usize] += 1;
                expected.exit_status = expected.exit_status.max(record.exit_status());
            }
            let answers = answer(&Task { command, source: "", options: &options, control }, 1, lines.clone().into());
            assert_eq!(format!("{answers:?}"), format!("{expected:?}"), "{name}={value}");
        }
    }
}
