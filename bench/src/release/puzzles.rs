//! The jobs on puzzles as text.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use sudokulens::Grid;
use sudokulens::solve::solve;

use super::{Contest, Run, row};
use crate::lists::{self, LISTS};

/// Part of the first 17-clue puzzle of Royle's list. The release, which visits each solution, confirms the count.
const SPARSE_GRID: &str = "000000000400000000020000000000050407008000300001090000300400200050000000000006000";
const SPARSE_COUNT: &str = "174812204";

pub(super) fn batches(contest: &Contest) -> Result<()> {
    for list in &LISTS {
        let job = format!("Batch, {}, a puzzle", list.name);
        if contest.wants(&job) {
            let (grids, file) = (list.shuffled(contest.setup, 3 * list.length)?, contest.setup.scratch("puzzles.txt"));
            std::fs::write(&file, lists::text(&grids))?;
            let runs = contest.race("solve --format line", Some(&file), contest.setup.rounds)?;
            runs.iter().try_for_each(|run| lists::verify_lines(&grids, &run.output))?;
            row(&job, each(&runs, grids.len()), &format!("{} solutions", grids.len()));
        }
    }
    Ok(())
}

pub(super) fn count(contest: &Contest) -> Result<()> {
    let job = "`count`, a sparse grid";
    if contest.wants(job) {
        let words = format!("count --format line --limit 10000000000 {SPARSE_GRID}");
        let runs = contest.race(&words, None, contest.setup.rounds)?;
        for run in &runs {
            ensure!(run.output.trim() == SPARSE_COUNT, "{} solutions were counted", run.output.trim());
        }
        row(job, each(&runs, 1), &format!("{SPARSE_COUNT} from both"));
    }
    Ok(())
}

/// A line holds only the puzzle, where a record has its rating too.
pub(super) fn generate(contest: &Contest) -> Result<()> {
    for (job, format, number) in [("`generate`, a puzzle", "line", 5000), ("`generate`, a rated puzzle", "json", 2500)]
    {
        if contest.wants(job) {
            let runs = contest.race(
                &format!("generate --seed 1 -n {number} --format {format}"),
                None,
                contest.setup.rounds,
            )?;
            for run in &runs {
                ensure!(run.output.lines().count() == number, "some puzzles are missing");
                for line in run.output.lines() {
                    let givens = if format == "json" {
                        member(line, "/givens")?.as_str().context("no givens")?.parse()
                    } else {
                        line.parse()
                    };
                    ensure!(is_minimal(&givens?), "not a minimal puzzle: {line}");
                }
            }
            row(job, each(&runs, number), &format!("{number} unique and minimal"));
        }
    }
    Ok(())
}

pub(super) fn rate(contest: &Contest) -> Result<()> {
    let job = "`rate`, top1465, a puzzle";
    if contest.wants(job) {
        let file = contest.setup.data.join("puzzles/top1465.txt");
        let runs = contest.race("rate --format json", Some(&file), contest.setup.rounds)?;
        let [before, now] = runs
            .each_ref()
            .map(|run| run.output.lines().map(|line| member(line, "/rating/se")).collect::<Result<Vec<_>>>());
        let (before, puzzles) = (before?, std::fs::read_to_string(file)?.lines().count());
        ensure!(before.len() == puzzles && before == now?, "the ratings differ");
        row(job, each(&runs, puzzles), &format!("{puzzles} equal ratings"));
    }
    Ok(())
}

fn each(runs: &[Run; 2], pieces: usize) -> [f64; 2] {
    runs.each_ref().map(|run| run.seconds / pieces as f64)
}

fn member(record: &str, pointer: &str) -> Result<Value> {
    serde_json::from_str::<Value>(record)?
        .pointer(pointer)
        .cloned()
        .with_context(|| format!("no {pointer} in {record}"))
}

fn is_minimal(givens: &Grid) -> bool {
    let is_needed = |cell| {
        let mut fewer = *givens;
        fewer.set(cell, None);
        solve(&fewer).unique().is_none()
    };
    solve(givens).unique().is_some() && givens.filled().iter().all(is_needed)
}
