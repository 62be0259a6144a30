//! Runs a command on one puzzle, whatever its rules.

use super::admission::with_extra_houses;
use super::failure::Failure;
use super::lesson::{self, mistakes};
use super::marks::{self, Taken};
use super::reading::ReadingNotes;
use super::record::{Answer, Report};
use super::{Command, ErrorKind, Marks, Options, Status, classroom, collecting, counting, difficulty};
use crate::rules::{CellSet, Grid, Kind, Puzzle};
use crate::solve::variant::{Diagnosis, Solver, diagnose, several, solve};
use crate::{Control, Stopped};

/// The rules that a text of 81 digits cannot state, and that a photo may not show.
const UNSTATED: [&[Kind]; 3] = [&[Kind::Diagonal], &[Kind::Windoku], &[Kind::Diagonal, Kind::Windoku]];

pub(super) fn report(
    command: Command,
    puzzle: Puzzle,
    mut reading: Option<ReadingNotes>,
    options: &Options,
    unlimited: &Control,
) -> Result<Report, Failure> {
    let stopped = |_: Stopped| Failure::stopped(&options.messages());
    let control = &options.limited(unlimited);
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    let solver = &mut Solver::new(rules);
    let first_will_do = command == Command::Solve && options.first && !options.require_unique;
    let is_sukaku = options.marks_may_be_clues(reading.is_some())
        && marks::cover_the_grid(&puzzle)
        && solver.tally(givens, 2, control).map_err(stopped)?.count() > 1;
    if is_sukaku {
        *solver = Solver::within_marks(&puzzle);
    }
    let meaning = if is_sukaku { Marks::Candidates } else { options.marks(reading.is_some()) };
    let (status, solution) = search(solver, &puzzle, first_will_do, control).map_err(stopped)?;
    // A collection may be long, and these commands do not ask what is wrong with its puzzles.
    let is_sorting = command == Command::Filter || (command == Command::Canonical && status == Status::Multiple);
    let diagnosis = match status {
        _ if is_sorting => Diagnosis::Proper,
        Status::Multiple
            if is_sukaku
                && command != Command::Count
                && let Some(first) = &solution =>
        {
            several(solver, givens, first, control).map_err(stopped)?
        }
        _ if is_sukaku => Diagnosis::Proper,
        Status::Unsolvable => diagnose(rules, givens, control).map_err(stopped)?,
        Status::Multiple if command != Command::Count => diagnose(rules, givens, control).map_err(stopped)?,
        _ => Diagnosis::Proper,
    };
    let lacks_rules = reading.as_ref().is_some_and(|reading| reading.rules.unread);
    let unique_as =
        if status == Status::Multiple && !is_sorting && !is_sukaku { unique_as(&puzzle, control) } else { &[] };
    let unique = solution.as_ref().filter(|_| status == Status::Unique);
    if let Some(reading) = reading.as_mut().filter(|_| unique.is_some()) {
        reading.find_pivotal(&puzzle, solver, control).map_err(stopped)?;
    }
    let is_unsure = reading.as_ref().is_some_and(|reading| !reading.pivotal.is_empty());
    let mistakes = unique.map_or(CellSet::EMPTY, |solution| mistakes(&puzzle, solution));
    let answer = match (command, status, solution) {
        (Command::Read | Command::Generate, ..) => Answer::Read,
        (Command::Canonical | Command::Filter | Command::Minimise | Command::Candidates, ..) if is_sukaku => {
            return Err(Failure::new(ErrorKind::UnsupportedRule, options.messages().text("collect-no-sukaku")));
        }
        (Command::Canonical | Command::Filter | Command::Minimise | Command::Candidates, ..) => {
            collecting::answer(command, &puzzle, options, control)?
        }
        (Command::Count, ..) => counting::count(solver, givens, options, control)?,
        (Command::Solve, Status::Multiple | Status::Solved, _) if options.require_unique || lacks_rules => {
            Answer::Refused
        }
        (Command::Solve, _, solution) if options.backtracks() => {
            let refusal =
                || Failure::new(ErrorKind::UnsupportedRule, options.messages().text("backtrack-classic-only"));
            let classic = puzzle.classic().filter(|_| !is_sukaku).ok_or_else(refusal)?;
            classroom::backtrack(classic.givens(), solution, mistakes, options, control).map_err(stopped)?
        }
        (Command::Solve, _, Some(solution)) => Answer::Solved { solution, mistakes },
        (_, Status::Multiple, _) | (_, _, None) => Answer::Refused,
        (Command::Check, ..) => Answer::Checked { mistakes },
        (Command::Explain, _, Some(solution)) => {
            Answer::Taught(lesson::explain(&puzzle, &solution, meaning, options, control).map_err(stopped)?)
        }
        (Command::Hint, _, Some(solution)) if is_unsure => {
            Answer::Taught(lesson::withheld(&puzzle, &solution, meaning, options))
        }
        (Command::Hint, _, Some(solution)) => {
            Answer::Taught(lesson::hint(&puzzle, &solution, meaning, options, control).map_err(stopped)?)
        }
        (Command::Rate, ..) if is_sukaku => difficulty::rate_within_marks(&puzzle, options, control)?,
        (Command::Rate, ..) => difficulty::rate(&puzzle, options, unlimited)?,
    };
    let taught = if let Answer::Taught(lesson) = &answer { lesson.marks_taken } else { None };
    let marks_taken = if is_sukaku { Some(Taken::Clues) } else { taught };
    Ok(Report { diagnosis, unique_as, reading, marks_taken, ..Report::new(puzzle, status, answer, options) })
}

fn search(
    solver: &mut Solver,
    puzzle: &Puzzle,
    first_will_do: bool,
    control: &Control,
) -> Result<(Status, Option<Grid>), Stopped> {
    let started = puzzle.entries().digits().next().is_some();
    // With entries it takes the uniqueness check to know whether they are wrong.
    let stop_at_first = first_will_do && !started;
    let tally = solver.tally(puzzle.givens(), if stop_at_first { 1 } else { 2 }, control)?;
    let status = Status::of(tally.count(), stop_at_first);
    // Of several solutions, one that keeps the player's entries is the useful one.
    let keeping = (status == Status::Multiple && started).then(|| solver.tally(&puzzle.position(), 1, control));
    let keeping = keeping.transpose()?;
    Ok((status, keeping.as_ref().and_then(|tally| tally.solution()).or(tally.solution()).cloned()))
}

/// The rules under which a puzzle with boxes alone, and several solutions, would have just one.
fn unique_as(puzzle: &Puzzle, control: &Control) -> &'static [Kind] {
    let (plain, givens) = (puzzle.rules(), puzzle.givens());
    let settles = |kinds: &&[Kind]| {
        let rules = with_extra_houses(plain.clone(), |kind| kinds.contains(&kind)).ok();
        let rules = rules.filter(|rules| givens.clashes(rules).is_empty());
        rules.is_some_and(|rules| solve(&rules, givens, control).is_ok_and(|outcome| outcome.unique().is_some()))
    };
    if plain.kinds() == [Kind::Classic] { UNSTATED.into_iter().find(settles).unwrap_or_default() } else { &[] }
}
