//! The jobs on pictures.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudokulens::Grid;

use super::{Contest, median, row};
use crate::lists;

const SETS: [&str; 7] = ["newspaper", "creased", "wild", "pencil-check", "pencil-train", "pasted", "pen"];
/// Of a larger set, no more pictures than this are taken, evenly spaced.
const MOST_PICTURES: usize = 48;

/// A picture is right when a solution printed for it keeps the digits of one of its labels.
pub(super) fn photos(contest: &Contest) -> Result<()> {
    for set in SETS {
        let job = format!("Photo, {set}, median");
        if !contest.wants(&job) {
            continue;
        }
        let folder = contest.setup.data.join("pictures").join(set);
        let (labels, mut seconds, mut right) = (labels(&folder)?, [Vec::new(), Vec::new()], [0; 2]);
        for (name, grids) in labels.iter().step_by(labels.len().div_ceil(MOST_PICTURES)) {
            let is_right = |solution: Grid| grids.iter().any(|grid| lists::verify(grid, &solution).is_ok());
            for (side, run) in contest.race("solve --format line", Some(&folder.join(name)), 1)?.iter().enumerate() {
                seconds[side].push(run.seconds);
                right[side] += usize::from(run.output.lines().flat_map(str::parse).any(is_right));
            }
        }
        let checked = format!("{} of {} right; the release {}", right[1], seconds[1].len(), right[0]);
        row(&job, seconds.map(median), &checked);
        ensure!(right[1] >= right[0], "fewer of {set} are solved");
    }
    Ok(())
}

pub(super) fn without_a_grid(contest: &Contest) -> Result<()> {
    let job = "A picture with no grid, mean";
    if contest.wants(job) {
        let folder = contest.setup.data.join("pictures/no-sudoku");
        let (labels, mut seconds) = (labels(&folder)?, [0.0; 2]);
        for name in labels.keys() {
            for (seconds, run) in
                seconds.iter_mut().zip(contest.race("solve --format line", Some(&folder.join(name)), 1)?)
            {
                ensure!(run.output.starts_with("! error"), "{name} gave {}", run.output);
                *seconds += run.seconds / labels.len() as f64;
            }
        }
        row(job, seconds, &format!("{} refused", labels.len()));
    }
    Ok(())
}

/// Each picture's grids: their givens where the labels tell them from a player's digits, or else all their digits.
fn labels(folder: &Path) -> Result<BTreeMap<String, Vec<Grid>>> {
    let text = std::fs::read_to_string(folder.join("labels.tsv"));
    let mut labels = BTreeMap::<_, Vec<_>>::new();
    for line in text.with_context(|| format!("{} (see --data)", folder.display()))?.lines().skip(1) {
        let [name, digits, givens, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let grid = if givens.is_empty() { digits } else { givens }.replace('m', "0").parse::<Grid>();
        labels.entry(name.to_owned()).or_default().extend(grid);
    }
    Ok(labels)
}
