//! The solver against the `sudoku` crate, on one core.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sudokulens::solve::Solver;
use sudokulens::{Control, Grid};

use crate::lists::{self, LISTS, List};
use crate::process::{Measured, timed};
use crate::table::{self, figure};
use crate::{Setup, build, project};

/// The library is timed on slices of this many puzzles, with their answers checked in between.
const SLICE: usize = 4096;

pub fn run(setup: &Setup, binary: &Path) -> Result<()> {
    let peer = build(&project().join("bench/peer"), "peer", "-C target-cpu=native")?;
    for (limit, mode) in [(2, "With the uniqueness check"), (1, "First solution only")] {
        table::heading(
            &format!("{mode}: µs a puzzle on one core (speed relative to the crate)"),
            &[
                "List",
                "`sudoku` crate",
                "Whole process",
                "Batch call",
                "Single call",
                "Portable batch",
                "Portable single",
            ],
        );
        for list in LISTS.iter().filter(|list| list.name.contains(&setup.only)) {
            let trial = Trial { setup, list, grids: list.shuffled(setup, list.length)?, limit };
            table::row(&trial.row(&peer, binary).with_context(|| list.name)?);
        }
    }
    Ok(())
}

struct Trial<'a> {
    setup: &'a Setup,
    list: &'a List,
    grids: Vec<Grid>,
    limit: u64,
}

impl Trial<'_> {
    fn row(&self, peer: &Path, binary: &Path) -> Result<Vec<String>> {
        let input = self.setup.scratch("puzzles.txt");
        std::fs::write(&input, lists::text(&self.grids))?;
        let mut best = [f64::INFINITY; 6];
        for _ in 0..self.setup.rounds {
            let round = [
                self.peer(peer, &input)?,
                self.process(binary, &input)?,
                self.library(Solver::new(), true)?,
                self.library(Solver::new(), false)?,
                self.library(Solver::portable(), true)?,
                self.library(Solver::portable(), false)?,
            ];
            best = std::array::from_fn(|index| best[index].min(round[index]));
        }
        let [peer, ours @ ..] = best.map(|seconds| seconds * 1e6 / self.grids.len() as f64);
        let ours = ours.map(|time| format!("{} ({:.1}×)", figure(time), peer / time));
        Ok([self.list.name.into(), figure(peer)].into_iter().chain(ours).collect())
    }

    fn peer(&self, peer: &Path, input: &Path) -> Result<f64> {
        let ended = Command::new(peer).arg(self.limit.to_string()).arg(input).output()?;
        ensure!(ended.status.success(), "the peer failed: {}", String::from_utf8_lossy(&ended.stderr));
        let text = String::from_utf8(ended.stdout)?;
        let mut lines = text.lines();
        let seconds = lines.next().context("the peer said nothing")?.parse()?;
        for grid in &self.grids {
            let (count, solution) = lines.next().and_then(|line| line.split_once(' ')).context("a missing answer")?;
            self.verify(grid, count.parse()?, &solution.parse()?)?;
        }
        Ok(seconds)
    }

    fn process(&self, binary: &Path, input: &Path) -> Result<f64> {
        let mut arguments: Vec<&dyn AsRef<OsStr>> = vec![&"solve", &"--jobs", &"1", &"--format", &"line", &input];
        if self.limit == 1 {
            arguments.push(&"--first");
        }
        let output = self.setup.scratch("solutions.txt");
        let cost = Measured::new(binary, &arguments, self.setup.scratch("cost"))?.run(&output)?;
        lists::verify_lines(&self.grids, &std::fs::read_to_string(&output)?)?;
        Ok(cost.processor_seconds)
    }

    fn library(&self, solver: Solver, as_batch: bool) -> Result<f64> {
        let (control, mut seconds) = (Control::new(), 0.0);
        for grids in self.grids.chunks(SLICE) {
            let (tallies, spent) = timed(|| {
                if as_batch {
                    solver.tally_batch(grids, self.limit, &control)
                } else {
                    grids.iter().map(|grid| solver.tally(grid, self.limit, &control)).collect()
                }
            })?;
            seconds += spent;
            for (grid, tally) in grids.iter().zip(tallies?) {
                self.verify(grid, tally.count(), tally.solution().unwrap_or(&Grid::EMPTY))?;
            }
        }
        Ok(seconds)
    }

    fn verify(&self, grid: &Grid, count: u64, solution: &Grid) -> Result<()> {
        ensure!(count == self.list.solutions.min(self.limit), "{count} solutions were found for {grid}");
        lists::verify(grid, solution)
    }
}
