//! Decisions on made-up impressions, so that each doubt is exactly as strong as the test says.

use super::*;
use crate::vision::classify::Shape;
use crate::vision::observe::InkStyle;

const PUZZLE: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
/// A puzzle that needs every one of its givens.
const MINIMAL: &str = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";

const PRINT: InkStyle = InkStyle {
    ink: 30.0,
    tint: [0.0; 2],
    paper: 220.0,
    paper_tint: [0.0; 2],
    weight: 2.5,
    strength: 2.2,
    height: 0.55,
    middle: [0.5; 2],
    flat: false,
};
const PENCIL: InkStyle = InkStyle { ink: 120.0, strength: 0.8, height: 0.7, ..PRINT };
const ON_SCREEN: InkStyle = InkStyle { flat: true, ..PRINT };

/// The impressions of a grid, starting from a clear sight of its givens.
struct Sheet {
    cells: [Observation; 81],
    givens: Grid,
    solution: Grid,
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &[&str]) -> CellSet {
    names.iter().map(|name| cell(name)).collect()
}

/// An impression with the given chances of each value, and next to none of any other.
fn impression(chances: &[(u8, f32)], printed: f32, style: InkStyle) -> Observation {
    let mut digit = [1e-4; 10];
    chances.iter().for_each(|&(value, chance)| digit[usize::from(value)] = chance);
    let some = 1.0 - digit[0];
    let seen = Observation {
        digit,
        printed: some * printed,
        written: some * (1.0 - printed),
        style,
        ..Observation::default()
    };
    Observation { shape: shape(&[seen.seen()]), ..seen }
}

/// Each digit has a feature of its own, and all share one more.
fn shape(features: &[usize]) -> Shape {
    Shape::new(&std::array::from_fn::<_, 16, _>(|feature| f32::from(feature == 15 || features.contains(&feature))))
}

impl Sheet {
    fn new(puzzle: &str, printed: f32, style: InkStyle) -> Self {
        let givens: Grid = puzzle.parse().unwrap();
        let mut cells = givens.values().map(|value| impression(&[(value, 0.999)], printed, style));
        if !style.flat {
            // The light on a photo is never even.
            cells.iter_mut().zip(0u8..).for_each(|(cell, index)| cell.style.paper += f32::from(index / 9));
        }
        Self { cells, givens, solution: solve(&givens).unique().unwrap() }
    }

    fn printed(puzzle: &str) -> Self {
        Self::new(puzzle, 1.0, PRINT)
    }

    fn see(&mut self, cell: Cell, observation: Observation) -> &mut Self {
        self.cells[cell.index()] = observation;
        self
    }

    /// Fills every other blank with its right digit.
    fn play(&mut self, printed: f32, style: InkStyle) -> &mut Self {
        for cell in (!self.givens.filled()).iter().step_by(2) {
            self.see(cell, impression(&[(self.solution.values()[cell.index()], 0.999)], printed, style));
        }
        self
    }

    fn decide(&self) -> Decision {
        decide(&self.cells, &Control::new()).unwrap()
    }

    /// A change to one given that leaves one solution, but another.
    fn treacherous_change(&self) -> (Cell, u8, u8) {
        let mut changes = self.givens.digits().flat_map(|given| Digit::all().map(move |other| (given, other)));
        let (given, other) = changes
            .find(|&(given, other)| {
                let mut changed = self.givens;
                changed.set(given.cell, Some(other));
                solve(&changed).unique().is_some_and(|solution| solution != self.solution)
            })
            .unwrap();
        (given.cell, given.digit.get(), other.get())
    }
}

#[test]
fn unclear_givens_that_clash_are_corrected_and_reported() {
    let mut sheet = Sheet::printed(PUZZLE);
    sheet.see(cell("r1c4"), impression(&[(9, 0.6), (4, 0.4)], 1.0, PRINT));
    sheet.see(cell("r9c2"), impression(&[(2, 0.7), (1, 0.3)], 1.0, PRINT));
    let decision = sheet.decide();
    assert_eq!((decision.puzzle.givens(), decision.doubtful), (&sheet.givens, CellSet::EMPTY));
    assert_eq!(decision.corrected[0], Correction { cell: cell("r1c4"), seen: Digit::new(9), taken: Digit::new(4) });
    assert_eq!(decision.corrected.len(), 2);
}

#[test]
fn a_clear_given_is_never_overruled() {
    let decision = Sheet::printed(PUZZLE).see(cell("r1c4"), impression(&[(9, 0.999)], 1.0, PRINT)).decide();
    assert!(!decision.unique && decision.corrected.is_empty());
    assert!(cells(&["r1c4", "r1c8"]).is_subset(decision.doubtful));
}

#[test]
fn a_given_whose_rival_also_solves_is_doubtful() {
    let mut sheet = Sheet::printed(PUZZLE);
    let (cell, right, wrong) = sheet.treacherous_change();
    let decision = sheet.see(cell, impression(&[(wrong, 0.9), (right, 0.1)], 1.0, PRINT)).decide();
    assert!(decision.contested && decision.doubtful.contains(cell));
}

#[test]
fn a_given_that_the_whole_game_contradicts_is_doubtful_however_clear() {
    let mut sheet = Sheet::printed(PUZZLE);
    let (cell, _, wrong) = sheet.treacherous_change();
    let decision = sheet.play(0.0, PENCIL).see(cell, impression(&[(wrong, 0.999)], 1.0, PRINT)).decide();
    assert!(decision.unique && decision.doubtful.contains(cell));
}

#[test]
fn a_faint_clue_is_restored_when_the_puzzle_needs_it() {
    let mut sheet = Sheet::printed(MINIMAL);
    let decision = sheet.see(cell("r1c8"), impression(&[(0, 0.8), (1, 0.2)], 1.0, PRINT)).decide();
    assert_eq!(decision.puzzle.givens(), &sheet.givens);
    assert_eq!(decision.corrected, [Correction { cell: cell("r1c8"), seen: None, taken: Digit::new(1) }]);
}

#[test]
fn entries_never_silently_stand_in_for_a_missed_clue() {
    let decision =
        Sheet::printed(MINIMAL).play(0.0, PENCIL).see(cell("r1c8"), impression(&[(0, 0.999)], 1.0, PRINT)).decide();
    assert!(!decision.unique || !decision.doubtful.is_empty());
}

#[test]
fn an_unclear_entry_gets_the_benefit_of_the_doubt_and_a_clear_one_does_not() {
    let mut sheet = Sheet::printed(PUZZLE);
    let right = sheet.solution.values()[0];
    let mut entered = |chances: &[(u8, f32)], features: &[usize]| {
        let entry = Observation { shape: shape(features), ..impression(chances, 0.0, PENCIL) };
        let decision = sheet.play(0.0, PENCIL).see(cell("r1c1"), entry).decide();
        (decision.puzzle.entries().values()[0], decision.doubtful)
    };
    let between = [1, usize::from(right)];
    assert_eq!(entered(&[(1, 0.6), (right, 0.4)], &between), (right, cells(&["r1c1"])));
    assert_eq!(entered(&[(1, 0.995), (right, 0.003)], &[1]), (1, CellSet::EMPTY));
    assert_eq!(entered(&[(1, 0.98), (right, 0.0001)], &[1, 10]), (1, cells(&["r1c1"])));
    // A struck-out digit may look most like a 1, but not like this player's.
    assert_eq!(entered(&[(1, 0.995), (right, 0.003)], &[1, 10, 11, 12]).1, cells(&["r1c1"]));
}

#[test]
fn two_swapped_digits_do_not_vouch_for_each_other() {
    let mut sheet = Sheet::printed(PUZZLE);
    let [first, second] = [0, 1].map(|index| sheet.solution.values()[index]);
    sheet.see(cell("r1c1"), impression(&[(second, 0.999)], 0.0, PENCIL));
    let decision = sheet.see(cell("r1c2"), impression(&[(first, 0.999)], 0.0, PENCIL)).decide();
    assert_eq!((&decision.puzzle.entries().values()[..2], decision.doubtful), (&[second, first][..], CellSet::EMPTY));
}

#[test]
fn a_shape_that_is_the_right_digit_in_several_cells_is_that_digit() {
    let mut sheet = Sheet::printed(PUZZLE);
    let solution = sheet.solution;
    for entry in solution.digits().filter(|entry| PUZZLE.as_bytes()[entry.cell.index()] == b'0') {
        let hooked_nine = Observation { shape: shape(&[10]), ..impression(&[(3, 0.999)], 0.0, PENCIL) };
        let digit = entry.digit.get();
        sheet.see(entry.cell, if digit == 9 { hooked_nine } else { impression(&[(digit, 0.999)], 0.0, PENCIL) });
    }
    let decision = sheet.decide();
    assert_eq!((decision.puzzle.position(), decision.doubtful, decision.corrected), (solution, CellSet::EMPTY, vec![]));
}

#[test]
fn a_clear_given_is_not_changed_to_make_up_for_a_hidden_one() {
    let sticker = Observation { foreign: 0.95, ..impression(&[(0, 0.999)], 1.0, PRINT) };
    let mut sheet = Sheet::printed(MINIMAL);
    for given in sheet.givens.clone().digits() {
        let digit = given.digit.get();
        sheet.see(given.cell, impression(&[(digit, 0.98), (digit % 9 + 1, 0.02)], 1.0, PRINT));
    }
    let decision = sheet.see(cell("r1c8"), sticker).decide();
    assert_eq!((decision.unique, decision.puzzle.givens().differences(&sheet.givens)), (false, cells(&["r1c8"])));
}

#[test]
fn shaded_givens_stay_givens_when_many_digits_turn_red() {
    let mut sheet = Sheet::new(PUZZLE, 1.0, InkStyle { paper: 190.0, ..ON_SCREEN });
    (!sheet.givens.filled()).iter().for_each(|cell| sheet.cells[cell.index()].style = ON_SCREEN);
    sheet.play(1.0, ON_SCREEN).cells[..40].iter_mut().for_each(|cell| cell.style.tint = [240.0, -120.0]);
    assert_eq!(sheet.decide().puzzle.givens(), &sheet.givens);
}

#[test]
fn a_neat_wrong_entry_does_not_become_a_given() {
    let mut sheet = Sheet::printed(PUZZLE);
    let decision = sheet.play(0.0, PENCIL).see(cell("r1c1"), impression(&[(8, 0.999)], 0.8, PENCIL)).decide();
    assert_eq!((decision.puzzle.givens(), decision.puzzle.entries().values()[0]), (&sheet.givens, 8));
}

#[test]
fn the_last_cell_of_a_finished_grid_is_no_blank() {
    let mut sheet = Sheet::printed(PUZZLE);
    let unclear = impression(&[(8, 0.85), (0, 0.149)], 0.0, PENCIL);
    for cell in (!sheet.givens.filled()).iter() {
        sheet.see(cell, impression(&[(sheet.solution.values()[cell.index()], 0.999)], 0.0, PENCIL));
    }
    let decision = sheet.see(cell("r1c1"), unclear).decide();
    assert_eq!(decision.puzzle.entries().values()[0], 8);
}

#[test]
fn a_few_givens_that_pass_for_handwriting_stay_givens() {
    let mut sheet = Sheet::printed(PUZZLE);
    for cell in (!sheet.givens.filled()).iter().take(5) {
        sheet.see(cell, impression(&[(sheet.solution.values()[cell.index()], 0.999)], 0.01, PRINT));
    }
    assert_eq!(sheet.decide().puzzle.entries(), &Grid::EMPTY);
}

#[test]
fn symmetry_shows_a_given_that_was_inked_over() {
    let mut sheet = Sheet::printed(PUZZLE);
    let decision = sheet.play(0.0, PENCIL).see(cell("r2c3"), impression(&[(1, 0.999)], 0.1, PENCIL)).decide();
    assert_eq!(decision.puzzle.givens(), &sheet.givens);
}

#[test]
fn symmetry_shows_an_entry_as_neat_as_print() {
    let mut sheet = Sheet::printed(PUZZLE);
    let neat = impression(&[(sheet.solution.values()[0], 0.999)], 1.0, PRINT);
    let decision = sheet.play(0.0, PENCIL).see(cell("r1c1"), neat).decide();
    assert_eq!(decision.puzzle.givens(), &sheet.givens);
    assert_eq!(decision.puzzle.entries().get(cell("r1c1")), sheet.solution.get(cell("r1c1")));
}

#[test]
fn an_entry_that_would_only_half_restore_symmetry_stays_an_entry() {
    let mut sheet = Sheet::printed(PUZZLE);
    let solution = sheet.solution;
    let right = |name, printed, style| impression(&[(solution.values()[cell(name).index()], 0.999)], printed, style);
    sheet.see(cell("r9c9"), right("r9c9", 1.0, PRINT)).see(cell("r9c8"), right("r9c8", 1.0, PRINT));
    let decision = sheet.see(cell("r1c1"), right("r1c1", 0.001, PENCIL)).decide();
    assert_eq!(decision.puzzle.entries().filled(), cells(&["r1c1"]));
}

#[test]
fn a_puzzle_copied_by_hand_has_its_digits_as_givens() {
    let mut sheet = Sheet::new(MINIMAL, 0.0, PENCIL);
    assert_eq!(sheet.decide().puzzle, Puzzle::new(sheet.givens));
    // So it does when most of the hand passes for print.
    for given in sheet.givens.clone().digits().skip(4) {
        sheet.see(given.cell, impression(&[(given.digit.get(), 0.999)], 0.99, PENCIL));
    }
    let decision = sheet.decide();
    assert_eq!((decision.puzzle, decision.doubtful), (Puzzle::new(sheet.givens), CellSet::EMPTY));
}

#[test]
fn on_a_screen_entries_differ_by_colour_shade_weight_or_background() {
    let blue = InkStyle { tint: [-60.0, 130.0], ..ON_SCREEN };
    let (grey, thin) = (InkStyle { ink: 110.0, ..ON_SCREEN }, InkStyle { weight: 1.7, strength: 1.5, ..ON_SCREEN });
    for style in [blue, grey, thin] {
        let mut sheet = Sheet::new(PUZZLE, 1.0, ON_SCREEN);
        assert_eq!(sheet.play(1.0, style).decide().puzzle.givens(), &PUZZLE.parse().unwrap(), "{style:?}");
    }
    let mut sheet = Sheet::new(PUZZLE, 1.0, ON_SCREEN);
    sheet.givens.filled().iter().for_each(|cell| sheet.cells[cell.index()].style.paper = 190.0);
    assert_eq!(sheet.play(1.0, ON_SCREEN).decide().puzzle.givens(), &PUZZLE.parse().unwrap());
}

#[test]
fn a_wrong_entry_is_told_from_the_given_that_turned_red_with_it() {
    let (blue, red) = (InkStyle { tint: [-60.0, 130.0], ..ON_SCREEN }, InkStyle { tint: [170.0, -80.0], ..ON_SCREEN });
    let mut sheet = Sheet::new(MINIMAL, 1.0, ON_SCREEN);
    sheet.play(1.0, blue);
    for name in ["r1c1", "r1c8"] {
        sheet.see(cell(name), impression(&[(1, 0.999)], 1.0, red));
    }
    let decision = sheet.decide();
    assert_eq!((decision.puzzle.givens(), decision.puzzle.entries().values()[0]), (&sheet.givens, 1));
}

#[test]
fn givens_on_grey_stay_givens_under_a_highlight_and_a_selected_entry_does_not_join_them() {
    let mut sheet = Sheet::new(PUZZLE, 1.0, InkStyle { paper: 190.0, ..ON_SCREEN });
    (!sheet.givens.filled()).iter().for_each(|cell| sheet.cells[cell.index()].style = ON_SCREEN);
    sheet
        .play(1.0, ON_SCREEN)
        .see(cell("r1c1"), impression(&[(8, 0.999)], 1.0, InkStyle { paper: 130.0, ..ON_SCREEN }));
    sheet.cells[1..9].iter_mut().for_each(|cell| cell.style.paper_tint = [15.0, -45.0]);
    let decision = sheet.decide();
    assert_eq!((decision.puzzle.givens(), decision.puzzle.entries().values()[0]), (&sheet.givens, 8));
}

#[test]
fn an_odd_digit_that_could_as_well_be_the_given_is_doubtful() {
    let mut sheet = Sheet::new(PUZZLE, 1.0, ON_SCREEN);
    let red = InkStyle { tint: [170.0, -80.0], ..ON_SCREEN };
    let givens = sheet.givens;
    let mut exchanges =
        givens.digits().flat_map(|given| (given.cell.peers() - givens.filled()).iter().map(move |peer| (given, peer)));
    let (given, peer) = exchanges
        .find(|&(given, peer)| {
            let mut other = givens;
            other.set(given.cell, None);
            other.set(peer, Some(given.digit));
            solve(&other).unique().is_some()
        })
        .unwrap();
    for cell in [given.cell, peer] {
        sheet.see(cell, impression(&[(given.digit.get(), 0.999)], 1.0, red));
    }
    assert_eq!(sheet.decide().doubtful, [given.cell, peer].into_iter().collect());
}

#[test]
fn a_patch_of_glare_does_not_make_entries() {
    let mut sheet = Sheet::printed(PUZZLE);
    sheet.see(cell("r1c1"), impression(&[(7, 0.999)], 1.0, PRINT));
    sheet.cells[..18].iter_mut().for_each(|cell| cell.style.strength = 0.7);
    assert_eq!(sheet.decide().puzzle.entries(), &Grid::EMPTY);
}

#[test]
fn no_clue_is_invented_when_one_is_out_of_sight() {
    let mut sheet = Sheet::printed(MINIMAL);
    let finger = Observation { foreign: 0.95, ..impression(&[(0, 0.98), (1, 0.01)], 1.0, PRINT) };
    let decision = sheet.see(cell("r1c8"), finger).decide();
    assert!(!decision.unique && decision.corrected.is_empty() && decision.doubtful.contains(cell("r1c8")));
}

#[test]
fn givens_printed_in_two_colours_are_all_givens() {
    let mut sheet = Sheet::printed(MINIMAL);
    sheet.givens.filled().iter().step_by(4).for_each(|cell| sheet.cells[cell.index()].style.tint = [120.0, -50.0]);
    let decision = sheet.decide();
    assert_eq!((decision.puzzle, decision.doubtful), (Puzzle::new(sheet.givens), CellSet::EMPTY));
}

#[test]
fn a_hidden_cell_is_doubtful() {
    let finger = Observation { foreign: 0.95, ..impression(&[(0, 0.999)], 1.0, PRINT) };
    assert_eq!(Sheet::printed(PUZZLE).see(cell("r9c9"), finger).decide().doubtful, cells(&["r9c9"]));
}

#[test]
fn on_a_screen_one_odd_cell_is_a_highlight_and_two_are_covered() {
    let odd = Observation { foreign: 0.9, partly_hidden: true, ..impression(&[(0, 0.999)], 1.0, ON_SCREEN) };
    let mut sheet = Sheet::new(PUZZLE, 1.0, ON_SCREEN);
    assert_eq!(sheet.see(cell("r1c1"), odd).decide().doubtful, CellSet::EMPTY);
    assert_eq!(sheet.see(cell("r1c2"), odd).decide().doubtful, cells(&["r1c1", "r1c2"]));
}
