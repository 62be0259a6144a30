use super::*;
use crate::vision::classify::MarkScores;
use crate::{Grid, Puzzle};

const PUZZLE: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const PRESENT: f32 = 0.9999;
const ABSENT: f32 = 0.0001;

fn givens() -> Grid {
    PUZZLE.parse().unwrap()
}

fn digits(text: &str) -> DigitSet {
    text.bytes().filter_map(|byte| Digit::new(byte - b'0')).collect()
}

fn clear(marks: DigitSet) -> Chances {
    std::array::from_fn(|index| if marks.contains(Digit::at(index)) { PRESENT } else { ABSENT })
}

fn unread(marked: CellSet) -> Reading {
    Reading {
        puzzle: Puzzle::new(givens()),
        mesh: [[[0.0; 2]; 10]; 10],
        doubtful: CellSet::EMPTY,
        corrected: Vec::new(),
        outside: CellSet::EMPTY,
        covered: CellSet::EMPTY,
        marked,
        marks: [DigitSet::EMPTY; 81],
        unsure_marks: CellSet::EMPTY,
        unread_rules: false,
        partly_hidden: CellSet::EMPTY,
    }
}

/// What becomes of r1c3 (which allows 1, 2 and 4, and is a 4) among clear, full candidates: the marks that are shown,
/// those in the puzzle, and whether they are unsure.
fn third_cell(marks: &str, unclear: &[(usize, f32)], obscured: bool) -> (DigitSet, DigitSet, bool) {
    let (cell, blanks) = (Cell::at(2), !givens().filled());
    let mut seen: Vec<Chances> = blanks.iter().map(|cell| clear(!givens().digits_in(cell.peers()))).collect();
    seen[0] = clear(digits(marks));
    unclear.iter().for_each(|&(digit, chance)| seen[0][digit - 1] = chance);
    let mut reading = unread(blanks);
    record(blanks, &seen, if obscured { CellSet::of(cell) } else { CellSet::EMPTY }, &mut reading);
    assert!(reading.unsure_marks.is_subset(CellSet::of(cell)));
    (reading.marks[2], reading.puzzle.marks(cell), reading.unsure_marks.contains(cell))
}

#[test]
fn clear_marks_stand_even_if_stale_or_mistaken() {
    for marks in ["124", "24", "12", "459", ""] {
        assert_eq!(third_cell(marks, &[], false), (digits(marks), digits(marks), false));
    }
}

#[test]
fn the_placed_digits_settle_a_mark_that_is_a_4_or_a_9() {
    assert_eq!(third_cell("12", &[(4, 0.4), (9, 0.55)], false), (digits("124"), digits("124"), true));
}

#[test]
fn a_mark_that_may_be_there_is_not_ruled_out() {
    assert_eq!(third_cell("24", &[(1, 0.03)], false), (digits("24"), digits("124"), true));
}

#[test]
fn a_slight_doubt_is_enough_to_accuse_nobody() {
    assert_eq!(third_cell("12", &[(4, 0.003)], false), (digits("12"), digits("124"), true));
    assert_eq!(third_cell("24", &[(1, 0.003)], false), (digits("24"), digits("24"), false));
}

#[test]
fn a_smudge_or_a_half_hidden_cell_rules_nothing_out() {
    assert_eq!(third_cell("", &[(1, 0.55)], false), (digits("1"), DigitSet::EMPTY, true));
    assert_eq!(third_cell("12", &[], true), (digits("12"), DigitSet::EMPTY, true));
    assert_eq!(third_cell("2", &[(1, 0.55)], false), (digits("12"), DigitSet::EMPTY, true));
}

#[test]
fn clear_marks_beside_a_finger_accuse_nobody() {
    let (cell, cells) = (Cell::at(2), CellSet::of(Cell::at(2)));
    for (marks, kept) in [("12", ""), ("24", "24")] {
        let mut reading = Reading { partly_hidden: cells, ..unread(cells) };
        record(cells, &[clear(digits(marks))], CellSet::EMPTY, &mut reading);
        assert_eq!(reading.puzzle.marks(cell), digits(kept));
    }
}

#[test]
fn only_a_clear_mark_is_believed_in_a_cell_that_seemed_blank() {
    let cells = [Cell::at(2), Cell::at(3)];
    let mut reading = unread(CellSet::EMPTY);
    record(cells.into_iter().collect(), &[[0.55; 9], clear(digits("2"))], CellSet::EMPTY, &mut reading);
    assert_eq!((reading.marked, &reading.marks[2..4]), (CellSet::of(cells[1]), &[DigitSet::EMPTY, digits("2")][..]));
}

#[test]
fn a_blot_at_the_top_left_is_the_digit_that_the_other_cells_put_there() {
    let marks = [clear(digits("1")), clear(digits("7")), [0.11; 9]];
    let blot = MarkScores { layout: [0.45, 0.1, 0.45], marks };
    for (layout, digit) in [([0.97, 0.001, 0.029], 1), ([0.001, 0.9, 0.099], 7)] {
        let mut cells = vec![MarkScores { layout, marks: [clear(digits("258")); 3] }; 20];
        cells.push(blot);
        assert!(agreement::in_shared_layout(&cells)[20][digit - 1] > 0.95);
    }
    assert!(agreement::in_shared_layout(&[blot])[0].iter().all(|&chance| chance < 0.8));
}
