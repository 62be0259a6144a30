//! The Sudoku Explainer scale, on cases that need no reference data.

use std::sync::atomic::{AtomicUsize, Ordering};

use sudokulens::logic::Technique;
use sudokulens::rate::{Label, RateError, rate};
use sudokulens::solve::solve;
use sudokulens::{Cell, Control, Grid};

fn platinum_blonde() -> Grid {
    "000000012000000003002300400001800005060070800000009000008500000900040500470006000".parse().unwrap()
}

#[test]
fn platinum_blonde_has_its_published_rating() {
    let rating = rate(&platinum_blonde(), &Control::new()).unwrap();
    assert_eq!((rating.se, rating.label), (10.6, Label::Diabolical));
    assert_eq!(rating.hardest, Some(Technique::NestedForcingChain));
}

#[test]
fn the_scale_starts_with_the_last_cell_of_a_house() {
    let mut grid = solve(&platinum_blonde()).unique().unwrap();
    let rated = |grid: &Grid| rate(grid, &Control::new()).map(|rating| (rating.se, rating.label, rating.hardest));
    assert_eq!(rated(&grid), Ok((0.0, Label::Easy, None)));
    grid.set(Cell::new(5, 5).unwrap(), None);
    assert_eq!(rated(&grid), Ok((1.0, Label::Easy, Some(Technique::LastInBox))));
}

#[test]
fn puzzles_without_exactly_one_solution_are_refused() {
    let several = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
    assert_eq!(rate(&several.parse().unwrap(), &Control::new()), Err(RateError::Multiple));
    assert_eq!(rate(&Grid::EMPTY, &Control::new()), Err(RateError::Multiple));
    assert_eq!(rate(&"1".repeat(81).parse().unwrap(), &Control::new()), Err(RateError::Unsolvable));
}

#[test]
fn a_stopped_rating_is_a_lower_bound() {
    let checks = AtomicUsize::new(0);
    let cancelled = || checks.fetch_add(1, Ordering::Relaxed) > 200;
    let result = rate(&platinum_blonde(), &Control::new().with_cancel(&cancelled));
    assert!(
        matches!(result, Err(RateError::Stopped { at_least: Some(bound), .. }) if (9.5..10.6).contains(&bound.se)),
        "{result:?}"
    );
}
