//! The hot path of `solve` and `count`: lines of 81 cells go from bytes to bytes through the batch solver.

use crate::solve::{Solver, Tally};
use crate::{Control, Grid, Stopped};

/// A plain line with its line feed, as read and as written.
pub(super) const LINE: usize = 82;
/// In lines. A job's buffers then stay below the size at which the allocator returns them to the system, only to
/// fault them in again for the next job.
pub(super) const LARGEST_JOB: usize = 384;

/// What to find and print for each puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) enum Task {
    /// A solution, unchecked for others.
    First,
    /// A solution. Where there are several, the puzzle fails if `require_unique` is set.
    Solve { require_unique: bool },
    /// The number of solutions. A puzzle with none, or with `limit` or more, is left to the caller.
    Count { limit: u64 },
}

/// The output of a run of plain lines.
#[derive(Debug, Default)]
pub(super) struct Answers {
    pub text: Vec<u8>,
    /// Of the puzzles answered here, those with one solution (or any, under [`Task::First`]) and those with several.
    pub solved: u64,
    pub multiple: u64,
}

/// The length in bytes and in lines of the plain lines that `bytes` starts with, up to `most` of them.
/// A plain line is 81 digits or dots, then LF or CR LF.
pub(super) fn plain_prefix(bytes: &[u8], most: usize) -> (usize, usize) {
    let (mut rest, mut lines) = (bytes, 0);
    while lines < most
        && let Some((cells, after)) = split_line(rest)
        && cells.iter().fold(true, |plain, &byte| plain & ((byte == b'.') | byte.is_ascii_digit()))
    {
        (rest, lines) = (after, lines + 1);
    }
    (bytes.len() - rest.len(), lines)
}

/// How many lines to put in the next job. Jobs start small so that a short list of hard puzzles is shared evenly.
pub(super) fn job_lines(lines_so_far: usize, threads: usize) -> usize {
    if threads == 1 { LARGEST_JOB } else { (lines_so_far / threads / 8).clamp(32, LARGEST_JOB) }
}

/// Answers lines that [`plain_prefix`] accepted. For a puzzle that fails, `failed` is given its place among these
/// lines (from 0), its grid and its tally, and appends its line to the text.
pub(super) fn answer(
    mut lines: Vec<u8>,
    task: Task,
    control: &Control,
    mut failed: impl FnMut(usize, &Grid, &Tally, &mut Vec<u8>),
) -> Result<Answers, Stopped> {
    let (mut rest, mut grids) = (&lines[..], Vec::with_capacity(lines.len() / LINE));
    while let Some((cells, after)) = split_line(rest) {
        // A dot comes before the digits, so it too becomes 0.
        grids.push(Grid::from_valid_values(cells.map(|byte| byte.saturating_sub(b'0'))));
        rest = after;
    }
    let (limit, most_printable) = match task {
        Task::First => (1, 1),
        Task::Solve { require_unique } => (2, if require_unique { 1 } else { 2 }),
        Task::Count { limit } => (limit, limit.saturating_sub(1)),
    };
    let mut tallies = vec![Tally::NONE; grids.len()];
    Solver::new().tally_into(&grids, limit, control, &mut tallies)?;

    lines.clear();
    let mut answers = Answers { text: lines, ..Answers::default() };
    for (place, (grid, tally)) in grids.iter().zip(&tallies).enumerate() {
        let Some(solution) = tally.solution().filter(|_| tally.count() <= most_printable) else {
            failed(place, grid, tally, &mut answers.text);
            continue;
        };
        match task {
            Task::Count { .. } => push_number(tally.count(), &mut answers.text),
            Task::First | Task::Solve { .. } => answers.text.extend(solution.values().iter().map(|value| b'0' + value)),
        }
        answers.text.push(b'\n');
        answers.solved += u64::from(tally.count() == 1);
        answers.multiple += u64::from(tally.count() > 1);
    }
    Ok(answers)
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

    fn answered(lines: &str, task: Task) -> (String, u64, u64) {
        let failed = |place: usize, _: &Grid, tally: &Tally, text: &mut Vec<u8>| {
            text.extend(format!("!{place}:{}\n", tally.count()).bytes());
        };
        let answers = answer(lines.into(), task, &Control::new(), failed).unwrap();
        (String::from_utf8(answers.text).unwrap(), answers.solved, answers.multiple)
    }

    #[test]
    fn the_prefix_ends_before_the_first_line_that_is_not_plain() {
        let plain = format!("{PROPER}\n{SEVERAL}\r\n");
        for other in [PROPER, "\n", &format!("{PROPER} \n"), &format!("/{}\n", &PROPER[1..]), &format!("{PROPER}\r")] {
            assert_eq!(plain_prefix(format!("{plain}{other}").as_bytes(), 9), (165, 2), "{other:?}");
        }
        assert_eq!(plain_prefix(plain.as_bytes(), 1), (82, 1));
    }

    #[test]
    fn each_task_prints_what_it_can_and_hands_back_the_rest() {
        let lines = format!("{PROPER}\r\n3{}\n{SEVERAL}\n", &PROPER[1..]);
        let [one, any] = [PROPER, SEVERAL].map(|grid| crate::solve::first_solution(&grid.parse().unwrap()).unwrap());
        assert_eq!(answered(&lines, Task::First), (format!("{one}\n!1:0\n{any}\n"), 2, 0));
        assert_eq!(answered(&lines, Task::Solve { require_unique: false }), (format!("{one}\n!1:0\n{any}\n"), 1, 1));
        assert_eq!(answered(&lines, Task::Solve { require_unique: true }), (format!("{one}\n!1:0\n!2:2\n"), 1, 0));
        assert_eq!(answered(&lines, Task::Count { limit: 1000 }), ("1\n!1:0\n434\n".into(), 1, 1));
        assert_eq!(answered(&lines, Task::Count { limit: 434 }), ("1\n!1:0\n!2:434\n".into(), 1, 0));
    }
}
