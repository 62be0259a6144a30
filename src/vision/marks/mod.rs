//! The last stage: the pencil marks of a grid whose digits are settled.
//!
//! A reading keeps two versions. The likeliest is for showing. The puzzle gets one that is safe to reason from, in which
//! a digit is missing only if it is surely not on the page.

mod agreement;
pub(super) mod debug;
#[cfg(test)]
mod tests;

use self::agreement::Chances;
use super::Reading;
use super::classify::{MARK_CROP_SIDE, MarkCrop, classify_marks};
use super::observe::{Observation, cut_into};
use super::plane::Pyramid;
use crate::solve::solve;
use crate::{Cell, CellSet, Digit, DigitSet};

/// A digit likelier than this may be there, and one likelier than its complement surely is.
const POSSIBLE: f32 = 0.05;
/// A player seldom strikes the true digit, so it takes far more to say that they did.
const POSSIBLE_IF_TRUE: f32 = 0.002;

/// Adds the marks, if the digit network saw any. Every cell that was not plainly blank is then looked at.
pub(super) fn read(pyramid: &Pyramid, cells: &[Observation; 81], mut reading: Reading) -> Reading {
    const WORTH_A_LOOK: f32 = 0.01;
    if !reading.marked.is_empty() {
        let suspect = |cell: &Cell| cells[cell.index()].marks + cells[cell.index()].foreign > WORTH_A_LOOK;
        read_cells(pyramid, (!reading.puzzle.position().filled()).iter().filter(suspect).collect(), &mut reading);
    }
    reading
}

/// By how much the picture's pixels should be multiplied, each way, for marks that were too small in it.
#[cfg(feature = "pictures")]
pub(super) fn wanted_zoom(reading: &Reading) -> Option<f32> {
    /// The sides of a cell, in pixels, below which marks blur into each other, and above which little is gained.
    const COARSE: f32 = 44.0;
    const AMPLE: f32 = 60.0;
    let pitch = reading.lattice().pitch();
    let lacking = pitch < COARSE || (pitch < AMPLE && !reading.unsure_marks.is_empty());
    (lacking && !reading.marked.is_empty()).then(|| AMPLE / pitch)
}

/// Reads the same marks from a finer picture, in whose pixels the mesh now is.
#[cfg(feature = "pictures")]
pub(super) fn read_again(pyramid: &Pyramid, mut reading: Reading) -> Reading {
    read_cells(pyramid, reading.marked, &mut reading);
    reading
}

fn read_cells(pyramid: &Pyramid, cells: CellSet, reading: &mut Reading) {
    let lattice = reading.lattice();
    let quad = |cell: Cell| lattice.cell(cell.row_index(), cell.column_index());
    let cut = |cell| {
        let mut crop: MarkCrop = [0; _];
        cut_into::<MARK_CROP_SIDE>(pyramid, quad(cell), &mut crop);
        crop
    };
    // Marks reach to within a tenth of a cell of its sides.
    let in_frame = |cell| quad(cell).part(0.1, 0.1, 0.8).0.into_iter().all(|corner| pyramid.full().shows(corner));
    let obscured = cells.iter().filter(|&cell| reading.doubtful.contains(cell) || !in_frame(cell)).collect();
    let scores = classify_marks(&cells.iter().map(cut).collect::<Vec<_>>());
    record(cells, &agreement::in_shared_layout(&scores), obscured, reading);
}

/// Writes into the reading what was `seen` in each of `cells`.
fn record(cells: CellSet, seen: &[Chances], obscured: CellSet, reading: &mut Reading) {
    let position = reading.puzzle.position();
    let forbidden: Vec<DigitSet> = cells.iter().map(|cell| position.digits_in(cell.peers())).collect();
    let weighed = agreement::with_players_habits(seen, &forbidden);
    let solution = solve(reading.puzzle.givens()).unique().unwrap_or_default();
    for ((cell, seen), weighed) in cells.iter().zip(seen).zip(weighed) {
        // Where the digit network saw no marks, it takes a clear one to say otherwise.
        if !reading.marked.contains(cell) && seen.iter().all(|&chance| chance <= 1.0 - POSSIBLE) {
            continue;
        }
        let above = |least: f32| -> DigitSet { Digit::all().filter(|digit| weighed[digit.index()] > least).collect() };
        let (sure, likely, mut possible) = (above(1.0 - POSSIBLE), above(0.5), above(POSSIBLE));
        let truth = solution.get(cell).filter(|digit| !likely.is_empty() && seen[digit.index()] > POSSIBLE_IF_TRUE);
        truth.into_iter().for_each(|digit| possible.insert(digit));
        // Whatever made one mark unclear may have hidden the true digit altogether.
        let is_in_doubt = sure != possible || reading.partly_hidden.contains(cell);
        let accuses_in_doubt = is_in_doubt && solution.get(cell).is_some_and(|digit| !possible.contains(digit));
        let usable = !sure.is_empty() && !obscured.contains(cell) && !accuses_in_doubt;
        reading.puzzle.set_marks(cell, if usable { possible } else { DigitSet::EMPTY });
        reading.marks[cell.index()] = likely;
        let unsure = if usable { sure != possible } else { !possible.is_empty() };
        let marked = unsure || !likely.is_empty();
        for (set, holds) in [(&mut reading.marked, marked), (&mut reading.unsure_marks, marked && unsure)] {
            if holds { set.insert(cell) } else { set.remove(cell) }
        }
    }
}
