//! Canonical forms of the public lists, and the first steps of Sudoku Explainer 1.2.1.

use std::collections::HashSet;

use sudokulens::collect::{canonical, disguise};
use sudokulens::rate::rate;
use sudokulens::{Control, Grid};

#[test]
fn the_17_clue_puzzles_stay_distinct_and_their_disguises_agree() {
    let list = std::fs::read_to_string(super::data("puzzles/17clue.txt")).unwrap();
    let mut forms = HashSet::new();
    for (grid, seed) in list.lines().filter_map(|line| line.parse::<Grid>().ok()).zip(0..) {
        let form = canonical(&grid).unwrap();
        assert_eq!(canonical(&disguise(&grid, seed)), Some(form));
        forms.insert(form);
    }
    assert_eq!(forms.len(), 49_158);
}

/// The reference gives each step's rating, but not whether it places a digit. Those below 2.6 always do.
#[test]
fn ed_is_the_first_step_and_ep_the_hardest_up_to_a_digit() {
    let table = std::fs::read_to_string(super::data("logic/rated.tsv")).unwrap();
    let is_miss = |line: &&str| {
        let row: Vec<&str> = line.split('\t').collect();
        let steps: Vec<f64> = row[4].split(' ').map(|step| step.parse().unwrap()).collect();
        let opening = steps.split_inclusive(|&step| step < 2.6).next().unwrap();
        let rating = rate(&row[0].parse().unwrap(), &Control::new()).unwrap();
        (rating.ed, rating.ep) != (steps[0], opening.iter().copied().fold(0.0, f64::max))
    };
    // One row has a rating and no steps.
    let with_steps: Vec<&str> = table.lines().skip(1).filter(|line| !line.ends_with('\t')).collect();
    assert_eq!(with_steps.len(), 1568);
    assert_eq!(Vec::from_iter(with_steps.into_iter().filter(is_miss)), [""; 0]);
}
