//! Runs a command on one puzzle.

use std::ops::ControlFlow;

use super::failure::Failure;
use super::lesson::{self, mistakes};
use super::reading::ReadingNotes;
use super::record::{Answer, Report};
use super::{Command, ErrorKind, Method, Options, Status, difficulty};
use crate::solve::{self, Backtrack, Diagnosis, Solver};
use crate::{CellSet, Control, Grid, Puzzle, Stopped};

/// The classroom algorithm can take years to give up, so on a grid with no solution it gets this many events.
const HOPELESS_EVENTS: usize = 20_000_000;
/// A record is held whole in memory, with the solutions that it lists.
const MOST_LISTED: u64 = 1_000_000;

pub(super) fn report(
    command: Command,
    puzzle: Puzzle,
    reading: Option<ReadingNotes>,
    options: &Options,
    unlimited: &Control,
) -> Result<Report, Failure> {
    let stopped = |_: Stopped| Failure::stopped(&options.messages());
    let control = &options.time_limit.map_or(*unlimited, |limit| unlimited.with_time_limit(limit));
    let givens = puzzle.givens();
    let (status, solution) = search(&puzzle, command == Command::Solve && options.first && !options.require_unique);
    let diagnosis = match status {
        Status::Unsolvable => solve::diagnose(givens, control).map_err(stopped)?,
        Status::Multiple if command != Command::Count => solve::diagnose(givens, control).map_err(stopped)?,
        _ => Diagnosis::Proper,
    };
    let mistakes =
        solution.filter(|_| status == Status::Unique).map_or(CellSet::EMPTY, |solution| mistakes(&puzzle, &solution));
    let answer = match (command, status, solution) {
        (Command::Read | Command::Generate, ..) => Answer::Read,
        (Command::Count, ..) => count(givens, options, control)?,
        (Command::Solve, Status::Multiple, _) if options.require_unique => Answer::Refused,
        (Command::Solve, ..) if options.method == Method::Backtrack => {
            backtrack(givens, solution, mistakes, options, control).map_err(stopped)?
        }
        (Command::Solve, _, Some(solution)) => Answer::Solved { solution, mistakes },
        (_, Status::Multiple, _) | (_, _, None) => Answer::Refused,
        (Command::Check, ..) => Answer::Checked { mistakes },
        (Command::Explain, _, Some(solution)) => {
            Answer::Taught(lesson::explain(&puzzle, &solution, options, control).map_err(stopped)?)
        }
        (Command::Hint, _, Some(solution)) => {
            Answer::Taught(lesson::hint(&puzzle, &solution, options, control).map_err(stopped)?)
        }
        (Command::Rate, ..) => difficulty::rate(givens, options, unlimited)?,
    };
    Ok(Report { puzzle, status, diagnosis, reading, answer, with_layout: options.layout })
}

fn search(puzzle: &Puzzle, first_will_do: bool) -> (Status, Option<Grid>) {
    // With entries it takes the uniqueness check to know whether they are wrong.
    let stop_at_first = first_will_do && *puzzle.entries() == Grid::EMPTY;
    let tally = Solver::new().tally(puzzle.givens(), if stop_at_first { 1 } else { 2 }, &Control::new()).ok();
    let status = Status::of(tally.map_or(0, |tally| tally.count()), stop_at_first);
    // Of several solutions, one that keeps the player's entries is the useful one.
    let with_entries = (status == Status::Multiple).then(|| solve::first_solution(&puzzle.position())).flatten();
    (status, with_entries.or(tally.and_then(|tally| tally.solution().copied())))
}

fn count(givens: &Grid, options: &Options, control: &Control) -> Result<Answer, Failure> {
    let messages = options.messages();
    let stopped = |_: Stopped| Failure::stopped(&messages);
    let may_list_too_many = options.list && options.limit.min(options.max_puzzles as u64) > MOST_LISTED;
    let limit = if may_list_too_many { MOST_LISTED } else { options.limit };
    // One more than the limit tells whether the limit was all of them.
    let found = solve::count_solutions(givens, limit.saturating_add(1), control).map_err(stopped)?;
    if may_list_too_many && found > limit {
        let message = messages.say("too-many-to-list", &[("most", messages.number(limit).into())]);
        return Err(Failure { kind: ErrorKind::TooLarge, message });
    }
    let count = found.min(limit);
    let mut solutions = Vec::new();
    if options.list {
        let wanted = count.min(options.max_puzzles as u64);
        solve::for_each_solution(givens, control, |solution| {
            solutions.push(*solution);
            if (solutions.len() as u64) < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
        .map_err(stopped)?;
    }
    Ok(Answer::Counted { count, exhaustive: found == count, solutions: options.list.then_some(solutions) })
}

fn backtrack(
    givens: &Grid,
    known: Option<Grid>,
    mistakes: CellSet,
    options: &Options,
    control: &Control,
) -> Result<Answer, Stopped> {
    let mut search = Backtrack::new(givens);
    let mut events = None;
    if let Some(wanted) = options.events {
        let mut to_skip = options.events_from;
        while to_skip > 0 && search.nth(to_skip.min(1 << 16) as usize - 1).is_some() {
            to_skip = to_skip.saturating_sub(1 << 16);
            control.check()?;
        }
        events = Some(std::iter::from_fn(|| Some((search.next()?, search.stats()))).take(wanted).collect());
    } else if known.is_some() {
        search.finish(control)?;
    } else {
        search.nth(HOPELESS_EVENTS);
    }
    let stats = search.next().is_none().then(|| search.stats());
    Ok(Answer::Backtracked { solution: search.solution().or(known), mistakes, stats, events })
}
