use super::*;
use crate::logic::{Level, Technique, TechniqueSet};
use crate::random::Random;
use crate::rate::Label;
use crate::rules::{self, Rules};
use crate::solve::{for_each_solution, solve};
use crate::{Cell, Control, Grid, Puzzle};

const SAMPLE: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";

fn sample() -> Grid {
    SAMPLE.parse().unwrap()
}

fn wide(givens: Grid) -> rules::Puzzle {
    (&Puzzle::new(givens)).into()
}

/// The sample's solution, with this many of its cells kept.
fn thinned(count: usize, seed: u64) -> Grid {
    let (mut grid, mut cells) = (solve(&sample()).unique().unwrap(), Vec::from_iter(Cell::all()));
    Random::new(seed).shuffle(&mut cells);
    cells[count..].iter().for_each(|&cell| grid.set(cell, None));
    grid
}

/// Tries all 3,359,232 arrangements.
fn least_by_force(grid: &Grid) -> [u8; 81] {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| -> [usize; 9] {
        std::array::from_fn(|at| 3 * threes[code / 216][at / 3] + threes[code / [1, 6, 36][at / 3] % 6][at % 3])
    };
    let orders: Vec<[usize; 9]> = (0..1296).map(order).collect();
    let mut least = [9; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns))) {
            let mut names = [0; 10];
            let form = (0..81).map(move |at| {
                let value = usize::from(grid.values()[down * rows[at / 9] + across * columns[at % 9]]);
                if value > 0 && names[value] == 0 {
                    names[value] = names.iter().max().unwrap() + 1;
                }
                names[value]
            });
            if form.clone().lt(least) {
                least = Vec::from_iter(form).try_into().unwrap();
            }
        }
    }
    least
}

#[test]
fn the_canonical_form_is_the_least_of_all() {
    for grid in [sample(), thinned(9, 1), thinned(17, 2), thinned(50, 3), thinned(81, 4)] {
        assert_eq!(canonical(&grid).unwrap().values(), &least_by_force(&grid), "{grid}");
    }
}

#[test]
fn every_disguise_has_the_same_form() {
    for count in 0..=81 {
        let grid = thinned(count, count as u64);
        let form = canonical(&grid).unwrap();
        assert_eq!(canonical(&form), Some(form));
        assert!((0..3).all(|seed| canonical(&disguise(&grid, seed)) == Some(form)), "{grid}");
    }
    assert_eq!(canonical(&Grid::from_values([1; 81]).unwrap()), None);
}

#[test]
fn a_seed_disguises_a_puzzle_and_its_solution_alike() {
    let solution = solve(&sample()).unique().unwrap();
    assert_eq!(solve(&disguise(&sample(), 5)).unique(), Some(disguise(&solution, 5)));
    assert_ne!(disguise(&sample(), 5), disguise(&sample(), 6));
}

#[test]
fn only_the_first_disguise_is_new() {
    let mut seen = Distinct::new();
    let grids = [sample(), thinned(28, 1), disguise(&sample(), 1), thinned(28, 2), disguise(&thinned(28, 1), 2)];
    assert_eq!(grids.map(|grid| seen.insert(&grid)), [true, true, false, true, false]);
}

#[test]
fn a_minimised_puzzle_keeps_its_solution_and_spares_nothing() {
    let (control, full) = (&Control::new(), thinned(81, 0));
    let least = minimise(&wide(full), 1, control).unwrap().unwrap();
    assert_eq!(solve(least.classic().unwrap().givens()).unique(), Some(full));
    assert_eq!(
        [&least, &wide(full), &wide(thinned(10, 0))].map(|one| is_minimal(one, control).unwrap()),
        [true, false, false]
    );
    assert_eq!(minimise(&wide(thinned(10, 0)), 1, control), Ok(None));

    let rules = Rules::sized(4).unwrap().with_diagonals();
    let full = rules::Grid::parse(&rules, "1234 3412 4321 2143").unwrap();
    let least = minimise(&rules::Puzzle::new(rules, &full).unwrap(), 1, control).unwrap().unwrap();
    assert!(least.rules().has_diagonals() && is_minimal(&least, control).unwrap());
}

#[test]
fn true_candidates_are_the_digits_of_all_the_solutions() {
    for givens in [thinned(30, 1), thinned(33, 2), sample()] {
        let mut expected = Puzzle::new(givens);
        let listed = for_each_solution(&givens, &Control::new(), |solution| {
            for placed in solution.digits().filter(|placed| givens.get(placed.cell).is_none()) {
                expected.set_marks(placed.cell, expected.marks(placed.cell) | crate::DigitSet::of(placed.digit));
            }
            std::ops::ControlFlow::Continue(())
        });
        assert_eq!(true_candidates(&wide(givens), &Control::new()), listed.map(|()| Some((&expected).into())));
    }
    assert_eq!(true_candidates(&wide(Grid::from_values([1; 81]).unwrap()), &Control::new()), Ok(None));
}

#[test]
fn each_condition_of_a_filter_counts() {
    let hard: Grid =
        "005300000800000020070010500400005300010070006003200080060500009004000030000009700".parse().unwrap();
    let any = Filter::default();
    for (filter, expected) in [
        (any, [true, true, true]),
        (Filter { clues: Some(ClueRange::new(10, 27)), ..any }, [false, true, true]),
        (Filter { unique: true, ..any }, [true, true, false]),
        (Filter { minimal: true, clues: Some(ClueRange::new(28, 81)), ..any }, [false; 3]),
        (Filter { rating: Some(RatingRange::new(1.2, 4.0)), ..any }, [true, false, false]),
        (Filter { rating: Some(RatingRange::new(1.3, 4.0)), ..any }, [false; 3]),
        (Filter { difficulty: Some(Label::Easy), ..any }, [true, false, false]),
        (Filter { techniques: Some(TechniqueSet::up_to(Level::Expert)), ..any }, [true, false, false]),
        (Filter { needs: Some(Technique::HiddenSingle), ..any }, [true, false, false]),
        (Filter { needs: Some(Technique::XWing), ..any }, [false; 3]),
    ] {
        let accepts = |givens| filter.accepts(&wide(givens), &Control::new()).unwrap();
        assert_eq!([sample(), hard, thinned(10, 0)].map(accepts), expected, "{filter:?}");
    }
}

#[test]
fn ranges_are_read_with_either_end_open() {
    let ratings = ["7.2", "7-8.5", "9-", "..3"].map(|text| text.parse::<RatingRange>().map(|it| (it.least, it.most)));
    assert_eq!(ratings, [Ok((72, 72)), Ok((70, 85)), Ok((90, 200)), Ok((0, 30))]);
    assert_eq!("22 - 25".parse(), Ok(ClueRange::new(22, 25)));
    assert!(["", "-", "8-7", "NaN", "1-2-3", "72"].iter().all(|text| text.parse::<RatingRange>().is_err()));
}
