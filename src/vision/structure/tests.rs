//! The rules as a check code, on made-up impressions.

use super::blocks::Blocks;
use super::cages::{Cages, SeenCage};
use super::decide::{Evidence, Hypothesis};
use super::extras::{has_unknown_shading, with_more_houses};
use super::givens::Divisions;
use super::layout::{Layout, cell_at};
use super::networks::CellLayout;
use super::search::Checker;
use super::symbols::SeenDigit;
use crate::Control;
use crate::rules::{Cell, CellSet, Digit, Kind, Kinds, Rules};
use crate::vision::{Choice, VariantReading};

/// A proper 4×4 killer, whose solution is 1234 3412 2143 4321: each cell's cage, the sums, and the givens.
const CAGES: &[u8; 16] = b"0112033245564776";
const SUMS: [usize; 8] = [4, 5, 6, 5, 6, 5, 4, 5];
const GIVENS: &[u8; 16] = b"1200000001000300";
const CLEAR: f32 = 20.0;

/// Costs for `count` values, of which `seen` is clearly the one.
fn clearly(seen: usize, count: usize) -> Vec<f32> {
    (0..count).map(|value| if value == seen { 0.0 } else { CLEAR }).collect()
}

struct Seen {
    cages: Cages,
    digits: Vec<SeenDigit>,
    has_signs: bool,
    covered: CellSet,
}

impl Seen {
    fn rightly() -> Self {
        let cells = |cage: u8| (0..16).filter(|&i| CAGES[i] == b'0' + cage).map(|i| cell_at(i, 4)).collect();
        let cages = (0..).zip(SUMS).map(|(cage, sum)| SeenCage { cells: cells(cage), costs: clearly(sum, 100) });
        let digit = |&given: &u8| SeenDigit { costs: clearly((given - b'0').into(), 5), ..SeenDigit::default() };
        let cages = Cages { cages: cages.collect(), ..Cages::default() };
        Self { cages, digits: GIVENS.iter().map(digit).collect(), has_signs: false, covered: CellSet::EMPTY }
    }

    /// Makes a sum look like another, and the right one cost so many nats.
    fn misread_sum(mut self, cage: usize, seen: usize, cost: f32) -> Self {
        let costs = &mut self.cages.cages[cage].costs;
        (costs[seen], costs[SUMS[cage]]) = (0.0, cost);
        self
    }

    fn decide(&self) -> VariantReading {
        let blocks = Blocks { rules: Rules::boxed(2, 2).unwrap(), shown: true, overruled: Vec::new() };
        let hypotheses = vec![Hypothesis { blocks: &blocks, houses: blocks.rules.clone(), cages: &self.cages }];
        let divisions = Divisions { likely: vec![blocks.rules.cells()], last_resorts: Vec::new() };
        let evidence = Evidence {
            hypotheses,
            digits: &self.digits,
            divisions,
            has_signs: self.has_signs,
            covered: &|| self.covered,
        };
        evidence.decide(&Checker::new(&Control::new())).unwrap()
    }
}

#[test]
fn a_clear_killer_needs_no_choice() {
    let reading = Seen::rightly().decide();
    assert!(reading.unique && reading.choices.is_empty() && !reading.has_doubts());
}

#[test]
fn the_total_mends_unclear_sums_and_says_so() {
    let reading = Seen::rightly().misread_sum(1, 6, 1.0).misread_sum(4, 7, 1.0).decide();
    assert_eq!(reading.puzzle, Seen::rightly().decide().puzzle);
    let choice = |cell, seen, taken| Choice::Sum { cell, seen, taken };
    assert_eq!(reading.choices, [choice(Cell::at(0, 1), 6, 5), choice(Cell::at(2, 0), 7, 6)]);
    assert!(!reading.has_doubts());
}

#[test]
fn a_bold_choice_is_doubtful_and_a_clear_misprint_stays() {
    let bold = Seen::rightly().misread_sum(1, 6, 5.0).decide();
    assert_eq!((bold.unique, bold.doubtful_sums), (true, CellSet::of(Cell::at(0, 1))));
    let misprint = Seen::rightly().misread_sum(1, 6, CLEAR).decide();
    assert!(!misprint.unique && misprint.choices.is_empty());
}

#[test]
fn an_unclear_given_that_clashes_gives_way() {
    let mut seen = Seen::rightly();
    seen.digits[1].costs = vec![CLEAR, 0.0, 1.0, CLEAR, CLEAR];
    assert_eq!(
        seen.decide().choices,
        [Choice::Digit { cell: Cell::at(0, 1), seen: Digit::new(1), taken: Digit::new(2) }]
    );
}

#[test]
fn nothing_is_repaired_under_rules_that_are_not_read() {
    let reading = Seen { has_signs: true, ..Seen::rightly().misread_sum(1, 6, 1.0) }.decide();
    assert!(reading.unread_rules && !reading.unique && reading.choices.is_empty());
}

#[test]
fn nothing_is_repaired_in_a_grid_that_is_cut_off() {
    let mut seen = Seen::rightly().misread_sum(1, 6, 1.0);
    seen.digits[15].outside = true;
    let (reading, corner) = (seen.decide(), Cell::at(3, 3));
    assert!(!reading.unique && reading.choices.is_empty());
    assert_eq!((reading.outside, reading.doubtful), (CellSet::of(corner), CellSet::of(corner)));
    assert!(reading.doubtful_sums.contains(Cell::at(2, 3)));
}

#[test]
fn no_clue_is_invented_for_one_that_is_covered() {
    // Without its cages the puzzle needs r1c1, which may faintly be there.
    let mut seen = Seen { cages: Cages::default(), ..Seen::rightly() };
    for (digit, &given) in seen.digits.iter_mut().zip(b"0204040220434020") {
        digit.costs = clearly((given - b'0').into(), 5);
    }
    seen.digits[0].costs[1] = 1.0;
    assert!(seen.decide().unique);
    let reading = Seen { covered: CellSet::of(Cell::at(0, 0)), ..seen }.decide();
    assert!(!reading.unique && reading.choices.is_empty());
}

#[test]
fn a_choice_is_doubtful_while_a_cell_is_covered() {
    let covered = CellSet::of(Cell::at(3, 3));
    let reading = Seen { covered, ..Seen::rightly().misread_sum(1, 6, 1.0) }.decide();
    assert!(reading.unique && reading.covered == covered && reading.doubtful_sums.contains(Cell::at(0, 1)));
}

/// A 9×9 grid with no lines of note, grey wherever `is_shaded` says of a row and a column.
fn shaded(is_shaded: fn(usize, usize) -> bool) -> Layout {
    let plain = CellLayout { bold: [-9.0; 4], outline: [-9.0; 4], diagonal: [-9.0; 4], ..CellLayout::default() };
    let backgrounds = (0..81).map(|index| [if is_shaded(index / 9, index % 9) { 200.0 } else { 250.0 }; 3]).collect();
    Layout { side: 9, cells: vec![plain; 81], backgrounds }
}

#[test]
fn shading_is_a_rule_only_in_the_shape_of_one() {
    let classic = Rules::classic();
    let judge = |layout: Layout| {
        let rules = with_more_houses(&layout, classic, Kinds::default()).remove(0);
        (rules.kinds(), has_unknown_shading(&layout, &rules, CellSet::EMPTY))
    };
    assert_eq!(judge(shaded(|row, column| row == column || row + column == 8)), (vec![Kind::Diagonal], false));
    assert_eq!(judge(shaded(|row, column| row % 4 != 0 && column % 4 != 0)), (vec![Kind::Windoku], false));
    let chequered = shaded(|row, column| (row / 3 + column / 3) % 2 == 0);
    let highlighted = shaded(|row, column| row == 1 || column == 4 || (row < 3 && column / 3 == 1));
    assert_eq!([chequered, highlighted].map(judge), [(); 2].map(|()| (vec![Kind::Classic], false)));
    assert_eq!(judge(shaded(|row, column| row % 3 == 1 && column % 3 == 1)), (vec![Kind::Classic], true));
}
