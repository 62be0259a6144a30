//! A command on each row of a column, for the Python package. Results come as columns, in the order of the rows.

mod results;
mod row;

use std::ops::{ControlFlow, Range};

use super::failure::Failure;
use super::record::Record;
use super::show::Columns;
use super::task::Task;
use super::{Command, ErrorKind, Options, Status, bulk, grades};
use crate::rules::Grid;
use crate::solve::{Solver, Tally};
use crate::{Control, collect, parallel};
use results::push_moves;
pub use results::{Grids, Outcomes, STATUSES};
pub use row::{Row, Rows};

/// Rows for the batch solver at a time: enough to fill its lanes, and few enough to stay in the cache.
const SOLVING_SHARE: usize = 1024;
/// Rows for any slower work at a time.
const SHARE: usize = 16;

/// A command and the rows to run it on. If it is stopped, its results are cut short.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Batch<'a> {
    pub command: Command,
    pub puzzles: &'a dyn Rows,
    /// For `check`: a second grid for each puzzle.
    pub answers: Option<&'a dyn Rows>,
    pub options: &'a Options,
    pub control: &'a Control<'a>,
}

impl Batch<'_> {
    /// Each row's record.
    pub fn records(&self) -> Vec<Record> {
        (0..self.puzzles.count()).map(|index| self.record(index)).collect()
    }

    /// Each row's solution.
    pub fn solve(&self) -> (Outcomes, Grids) {
        self.gather_grids(SOLVING_SHARE, |rows| self.solve_share(rows))
    }

    /// Each row under a symmetry that depends on nothing but the seed and the row's place.
    pub fn disguise(&self, seed: u64) -> (Outcomes, Grids) {
        self.transform(|index| {
            let puzzle = self.puzzles.row(index, &mut Vec::new()).puzzle(self.options)?;
            let messages = self.options.messages();
            let refusal = || Failure::new(ErrorKind::UnsupportedRule, messages.text("batch-classic-only"));
            let givens = *puzzle.classic().ok_or_else(refusal)?.givens();
            let tally = Solver::new().tally(&givens, 2, self.control).map_err(|_| Failure::stopped(&messages))?;
            Ok((Status::of(tally.count(), false), Some(collect::disguise(&givens, seed ^ (index as u64) << 32).into())))
        })
    }

    /// The givens that `canonical` or `minimise` makes of each row.
    pub fn derive(&self) -> (Outcomes, Grids) {
        self.transform(|index| {
            let record = self.record(index);
            let result = (record.status(), record.derived().map(|puzzle| puzzle.givens().clone()));
            record.outcome.map(|_| result)
        })
    }

    fn transform(&self, one: impl Fn(usize) -> Result<(Status, Option<Grid>), Failure> + Sync) -> (Outcomes, Grids) {
        self.gather_grids(SHARE, |rows| {
            let (mut outcomes, mut grids) = (Outcomes::default(), Grids::default());
            for index in rows {
                let (status, grid) = one(index).unwrap_or_else(|failure| {
                    outcomes.failures.push((index, failure.kind.id(), failure.message));
                    (Status::Error, None)
                });
                outcomes.push(status);
                grids.push(grid.as_ref(), self.puzzles.row(index, &mut Vec::new()).form());
            }
            (outcomes, grids)
        })
    }

    /// The command's columns of `--format csv`.
    pub fn tabulate(&self) -> (Outcomes, Columns) {
        let (outcomes, columns, _) = self.gather(Columns::new(self.command, self.options), |_, _| {});
        (outcomes, columns)
    }

    /// The columns of `explain` and its `--format line`, with 11 bytes for each digit that a step places or removes.
    pub fn trace(&self) -> (Outcomes, Columns, Vec<u8>) {
        self.gather(Columns::new(self.command, self.options).with_trace(), push_moves)
    }

    fn gather_grids(&self, most: usize, work: impl Fn(Range<usize>) -> (Outcomes, Grids) + Sync) -> (Outcomes, Grids) {
        let mut outcomes = Outcomes::default();
        let mut grids = Grids { bytes: Vec::with_capacity(81 * self.puzzles.count()), offsets: vec![0] };
        self.in_shares(most, work, |(more_outcomes, more_grids)| {
            outcomes.append(more_outcomes);
            grids.append(more_grids);
        });
        (outcomes, grids)
    }

    fn gather(&self, empty: Columns, pack: fn(&Record, &mut Vec<u8>)) -> (Outcomes, Columns, Vec<u8>) {
        let fresh = || (Outcomes::default(), empty.clone(), Vec::new());
        let work = |rows: Range<usize>| {
            let mut part = fresh();
            for record in rows.map(|index| self.record(index)) {
                part.0.note(&record);
                part.1.push(&record);
                pack(&record, &mut part.2);
            }
            part
        };
        let mut all = fresh();
        self.in_shares(SHARE, work, |(outcomes, columns, packed)| {
            all.0.append(outcomes);
            all.1.append(columns);
            all.2.extend(packed);
        });
        all
    }

    fn in_shares<R: Send>(&self, most: usize, work: impl Fn(Range<usize>) -> R + Sync, mut take: impl FnMut(R) + Send) {
        let (count, threads) = (self.puzzles.count(), self.control.threads());
        let share = if threads == 1 { most } else { (count / threads / 8).clamp(1, most) };
        let shares = (0..count).step_by(share).map(|start| start..count.min(start + share));
        let deliver = |part| {
            take(part);
            if self.control.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        parallel::map(threads, shares, |rows, _| work(rows), deliver);
    }

    /// The plain classic rows go through the batch solver together, and any others one by one.
    fn solve_share(&self, rows: Range<usize>) -> (Outcomes, Grids) {
        let (mut scratch, in_bulk) = (Vec::new(), bulk::suits(self.command, self.options));
        let (mut plain, mut forms) = (Vec::with_capacity(rows.len()), Vec::with_capacity(rows.len()));
        for index in rows.clone() {
            let row = self.puzzles.row(index, &mut scratch);
            let grid = row.plain().filter(|_| in_bulk);
            forms.push((row.form(), grid.is_some()));
            plain.extend(grid);
        }
        let (limit, most_given) = bulk::limits(self.command, self.options);
        let mut tallies = vec![Tally::NONE; plain.len()];
        // A stop is seen again when the share is delivered.
        let _ = Solver::new().tally_into(&plain, limit, self.control, &mut tallies);

        let (mut outcomes, mut grids, mut tallies) = (Outcomes::default(), Grids::default(), tallies.iter());
        grids.bytes.reserve(81 * rows.len());
        for (index, (form, is_plain)) in rows.zip(forms) {
            if let Some(tally) = is_plain.then(|| tallies.next()).flatten() {
                outcomes.push(Status::of(tally.count(), limit == 1));
                match tally.solution().filter(|_| tally.count() <= most_given) {
                    Some(solution) => grids.push_classic(solution, form),
                    None => grids.push(None, form),
                }
            } else {
                let record = self.record(index);
                outcomes.note(&record);
                grids.push(record.variant_solution(), form);
            }
        }
        (outcomes, grids)
    }

    fn record(&self, index: usize) -> Record {
        // The rows already share the threads.
        let control = &self.control.with_threads(1);
        let task = Task { command: self.command, source: "grid", options: self.options, control };
        let read = |rows: &dyn Rows| rows.row(index, &mut Vec::new()).puzzle(self.options);
        let (number, messages) = (index + 1, self.options.messages());
        match (control.check(), read(self.puzzles), self.answers.map(read).transpose()) {
            (Err(_), ..) => task.stopped(number),
            (_, Err(failure), _) | (_, _, Err(failure)) => task.record(number, Err(failure)),
            (_, Ok(puzzle), Ok(None)) => task.on_puzzle(number, puzzle, None),
            (_, Ok(puzzle), Ok(Some(answer))) if answer.rules().cells() == puzzle.rules().cells() => {
                task.on_attempt(number, puzzle, &answer.position())
            }
            _ => task.failure(number, ErrorKind::BadPuzzle, messages.text("batch-other-answer")),
        }
    }
}

/// New puzzles, as the columns of `--format csv`.
pub fn generate(options: &Options, control: &Control) -> (Outcomes, Columns) {
    let (mut outcomes, mut columns) = (Outcomes::default(), Columns::new(Command::Generate, options));
    grades::generate(options, true, control, &mut |record| {
        outcomes.note(&record);
        columns.push(&record);
        ControlFlow::Continue(())
    });
    (outcomes, columns)
}
