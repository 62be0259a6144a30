//! The command line on very small and very large inputs, and on two cores.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use sudokulens::Grid;

use crate::Setup;
use crate::lists::{self, LISTS};
use crate::process::{Cost, Measured};
use crate::table::{self, figure};

const STREAMED: usize = 10_000_000;

pub fn run(setup: &Setup, binary: &Path) -> Result<()> {
    table::heading("Batches", &["Measure", "Result"]);
    let [easy, _, _, hard @ ..] = &LISTS;

    let [start_up] = solve(setup, binary, &easy.shuffled(setup, 1)?, ["1"], 10 * setup.rounds)?;
    table::row(&["Whole process on one puzzle", &format!("{} ms", figure(1e3 * start_up.wall_seconds))]);

    for list in hard.iter().filter(|list| list.name.contains(&setup.only)) {
        let [one, two] = solve(setup, binary, &list.shuffled(setup, 4 * list.length)?, ["1", "2"], 2 * setup.rounds)?;
        table::row(&[
            format!("Two cores against one, {}", list.name),
            format!("{:.2}×", one.wall_seconds / two.wall_seconds),
        ]);
    }

    let peak = stream(setup, binary, &easy.shuffled(setup, STREAMED / 1000)?)?.peak_megabytes;
    table::row(&["Peak memory, ten million puzzles through a pipe", &format!("{} MB", figure(peak))]);
    Ok(())
}

/// The cost of solving a file with each number of jobs.
fn solve<const N: usize>(
    setup: &Setup,
    binary: &Path,
    grids: &[Grid],
    jobs: [&str; N],
    rounds: usize,
) -> Result<[Cost; N]> {
    let (input, output) = (setup.scratch("puzzles.txt"), setup.scratch("solutions.txt"));
    std::fs::write(&input, lists::text(grids))?;
    let mut costs = [Cost::UNKNOWN; N];
    for _ in 0..rounds {
        for (cost, jobs) in costs.iter_mut().zip(jobs) {
            let solving = Measured::new(
                binary,
                &[&"solve", &"--jobs", &jobs, &"--format", &"line", &input],
                setup.scratch("cost"),
            )?;
            cost.merge(solving.run(&output)?);
            lists::verify_lines(grids, &std::fs::read_to_string(&output)?)?;
        }
    }
    Ok(costs)
}

/// The cost of solving the grids over and over on all cores, from one pipe to another.
fn stream(setup: &Setup, binary: &Path, grids: &[Grid]) -> Result<Cost> {
    let mut solving = Measured::new(binary, &[&"solve", &"--format", &"line", &"-"], setup.scratch("cost"))?;
    let mut child = solving.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let (text, repeats) = (lists::text(grids), STREAMED / grids.len());
    let feeder = std::thread::spawn(move || (0..repeats).try_for_each(|_| input.write_all(text.as_bytes())));

    let (mut first_answers, mut answers) = (Vec::new(), 0);
    for line in BufReader::new(output).lines() {
        let line = line?;
        if let Some(grid) = grids.get(answers) {
            lists::verify(grid, &line.parse()?)?;
            first_answers.push(line);
        } else {
            ensure!(line == first_answers[answers % grids.len()], "answer {} is wrong", answers + 1);
        }
        answers += 1;
    }
    ensure!(child.wait()?.success() && answers == STREAMED, "the stream ended after {answers} answers");
    feeder.join().ok().context("the feeder panicked")??;
    solving.cost()
}
