//! `count`.

use std::ops::ControlFlow;

use super::failure::Failure;
use super::record::Answer;
use super::{ErrorKind, Options};
use crate::rules::Grid;
use crate::solve::variant::Solver;
use crate::{Control, Stopped};

/// A record is held whole in memory, with the solutions that it lists: this many classic ones.
const MOST_LISTED: u64 = 1_000_000;

pub(super) fn count(
    solver: &mut Solver,
    givens: &Grid,
    options: &Options,
    control: &Control,
) -> Result<Answer, Failure> {
    let messages = options.messages();
    let stopped = |_: Stopped| Failure::stopped(&messages);
    let most_listed = MOST_LISTED * 81 / givens.values().len().max(81) as u64;
    let may_list_too_many = options.list && options.limit.min(options.max_puzzles as u64) > most_listed;
    let limit = if may_list_too_many { most_listed } else { options.limit };
    // One more than the limit tells whether the limit was all of them.
    let mut found = 0;
    match solver.count_so_far(givens, limit.saturating_add(1), control, &mut found) {
        Err(_) if found > 1 && !options.list => {
            return Ok(Answer::Counted { count: found - 1, exhaustive: false, cut_short: true, solutions: None });
        }
        ended => ended.map_err(stopped)?,
    }
    if may_list_too_many && found > limit {
        let message = messages.say("too-many-to-list", &[("most", messages.number(limit).into())]);
        return Err(Failure::new(ErrorKind::TooLarge, message));
    }
    let count = found.min(limit);
    let mut solutions = Vec::new();
    if options.list {
        let wanted = count.min(options.max_puzzles as u64);
        let keep = |solution: &Grid| {
            solutions.push(solution.clone());
            if (solutions.len() as u64) < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        solver.for_each_solution(givens, control, keep).map_err(stopped)?;
    }
    let (exhaustive, solutions) = (found == count, options.list.then_some(solutions));
    Ok(Answer::Counted { count, exhaustive, cut_short: false, solutions })
}
