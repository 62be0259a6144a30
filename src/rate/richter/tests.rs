use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::House;

const EASY: &str = "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
const MEDIUM: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
const PLATINUM_BLONDE: &str = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";

fn rate(grid: &str, options: RichterOptions, control: &Control) -> Result<Richter, RateError> {
    richter(&grid.parse().unwrap(), &options, control)
}

fn estimate(trajectories: u64, solve_times: &[f64]) -> Richter {
    let trace = Trace { house: House::at(0), candidates: Vec::new(), samples: Vec::new(), solved: false };
    Richter::estimate(trajectories, solve_times.to_vec(), (0, 0), trace)
}

#[test]
fn formulas_have_their_known_sizes() {
    for (grid, size) in [(EASY, (159, 1114)), (MEDIUM, (169, 1118)), (PLATINUM_BLONDE, (257, 2085))] {
        let formula = Formula::new(&grid.parse().unwrap());
        assert_eq!((formula.variables.len(), formula.clause_count()), size);
    }
}

#[test]
fn easy_puzzles_match_an_independent_implementation() {
    for (grid, expected, half_width, band) in [(EASY, 0.73, 0.02, Band::Easy), (MEDIUM, 1.17, 0.03, Band::Medium)] {
        let rating = rate(grid, RichterOptions { precision: 0.04, ..Default::default() }, &Control::new()).unwrap();
        let eta = rating.eta.unwrap();
        assert!((eta - expected).abs() < 1.5 * f64::hypot(half_width, eta - rating.low), "{eta}");
        assert_eq!((rating.band, rating.solved()), (band, rating.trajectories));
    }
}

#[test]
fn a_seed_gives_one_rating_on_any_number_of_threads() {
    let rating = |seed, threads| {
        rate(EASY, RichterOptions { seed, ..Default::default() }, &Control::new().with_threads(threads)).unwrap()
    };
    let alone = rating(5, 1);
    assert!(alone == rating(5, 2) && alone == rating(5, 7) && alone.eta != rating(6, 1).eta);
    assert!(alone.eta.unwrap() - alone.low <= 0.1 && alone.trajectories == 152);
}

#[test]
fn the_trace_ends_on_the_solution() {
    let options = RichterOptions { max_trajectories: 1, ..Default::default() };
    let trace = rate(MEDIUM, options, &Control::new()).unwrap().trace;
    let solution = solve(&MEDIUM.parse().unwrap()).unique().unwrap();
    assert!(trace.solved && trace.candidates.len() > 9 && trace.samples.len() > 20);
    for (candidate, &spin) in trace.candidates.iter().zip(&trace.samples.last().unwrap().spins) {
        assert_eq!(spin > 0.0, solution.get(candidate.cell) == Some(candidate.digit));
    }
}

#[test]
fn a_stopped_rating_gives_what_it_has() {
    let stop = AtomicBool::new(false);
    let (progress, cancelled) = (|_| stop.store(true, Ordering::Relaxed), || stop.load(Ordering::Relaxed));
    let control = Control::new().with_progress(&progress).with_cancel(&cancelled);
    let rating = rate(PLATINUM_BLONDE, RichterOptions::default(), &control).unwrap();
    assert_eq!((rating.trajectories, rating.eta, rating.high, rating.band), (8, None, None, Band::Hard));
    assert_eq!(rate(EASY, RichterOptions::default(), &control), Err(RateError::Stopped { at_least: None }));
}

#[test]
fn the_fit_starts_at_the_median() {
    let rating = estimate(7, &[50.0, 10.0, 30.0, 20.0, 40.0]);
    let escape_rate = 3.0 / (10.0 + 20.0 + 30.0 + 2.0 * 130.0);
    assert_eq!(rating.fit, Some(Fit { from: 20.0, surviving: 5.0 / 7.0, escape_rate }));
    assert!((rating.high.unwrap() + escape_rate.log10() - 0.85 / 3_f64.sqrt()).abs() < 1e-12);
    assert!(rating.is_provisional());
}

#[test]
fn one_escape_gives_only_a_lower_bound() {
    let (none, one) = (estimate(400, &[]), estimate(400, &[90.0]));
    assert_eq!((none.eta, one.eta), (None, None));
    assert!((none.low - 4.0).abs() < 0.01 && one.low < none.low);
}

#[test]
fn improper_puzzles_are_refused_and_trivial_ones_rated() {
    let rate = |grid: &str| rate(grid, RichterOptions::default(), &Control::new());
    assert_eq!(rate(&"0".repeat(81)), Err(RateError::Multiple));
    assert_eq!(rate(&format!("3{}", &MEDIUM[1..])), Err(RateError::Unsolvable));
    let full = solve(&MEDIUM.parse().unwrap()).unique().unwrap().to_string();
    assert_eq!(rate(&full).unwrap().eta, Some(0.0));
    assert!(rate(&format!("0{}", &full[1..])).unwrap().eta.unwrap().abs() < 1.0);
}
