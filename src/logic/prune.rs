//! Drops the steps of a finished path whose eliminations nothing later relies on.

use super::forcing::{Argument, Group, Proof, Reason};
use super::pattern::{Bond, Deadly, Escape, Pattern, Shape, Subset};
use super::{Explanation, Step};
use crate::{CellSet, Digit, DigitSet, House};

/// The steps that place a digit, and those that remove a candidate which a later kept step needs to be gone.
///
/// Dropping a step only leaves more candidates, so a pattern stays valid as long as those it needs gone still are.
pub(super) fn used_steps(path: &Explanation) -> Vec<Step> {
    let mut needed = [CellSet::EMPTY; 9];
    let mut kept = Vec::new();
    for (position, step) in path.walk().collect::<Vec<_>>().into_iter().rev() {
        if step.place.is_empty() && !step.eliminate.iter().any(|gone| needed[gone.digit.index()].contains(gone.cell)) {
            continue;
        }
        let mut absent = Absent::default();
        absent.step(step);
        // What placed digits rule out by then needs no step.
        let unmarked = position.unmarked();
        Digit::all().for_each(|digit| needed[digit.index()] |= absent.0[digit.index()] & unmarked.places(digit));
        kept.push(step.clone());
    }
    kept.reverse();
    kept
}

/// For each digit, the cells in which a step would fail if the digit came back.
#[derive(Default)]
struct Absent([CellSet; 9]);

impl Absent {
    fn step(&mut self, step: &Step) {
        match &step.pattern {
            Pattern::LastCell(_) | Pattern::Intersection => {}
            &Pattern::HiddenSingle(house) => step.place.iter().for_each(|placed| self.house(house, placed.digit)),
            Pattern::NakedSingle => self.cells(step.place.iter().map(|placed| placed.cell).collect()),
            &Pattern::Locked { digit, base, cover } => self.add(base.cells() - cover.cells(), DigitSet::of(digit)),
            Pattern::NakedSubset(subset) => self.add(subset.cells, !subset.digits),
            Pattern::HiddenSubset(subset) => self.hidden(subset),
            Pattern::Fish(fish) => fish.base.iter().for_each(|&house| self.house(house, fish.digit)),
            &Pattern::Wing { pivot, pincers: [one, other], .. } => {
                self.cells([pivot, one, other].into_iter().collect())
            }
            Pattern::RemotePair { cells, .. } => self.cells(cells.iter().copied().collect()),
            Pattern::Deadly(deadly) => self.deadly(deadly),
            Pattern::Colouring(colouring) => {
                let pairs = colouring.clusters.iter().flat_map(|cluster| &cluster.pairs);
                pairs.for_each(|&(_, _, house)| self.house(house, colouring.digit));
            }
            Pattern::Chain(chain) => chain.joints().step_by(2).for_each(|(from, bond, _)| match bond {
                Bond::Cell(cell) => self.cells(CellSet::of(cell)),
                Bond::House(house) => self.house(house, from.digit),
                Bond::Als(als) => self.cells(als.cells),
            }),
            Pattern::SueDeCoq(pattern) => self.cells(pattern.crossing | pattern.line.cells | pattern.block.cells),
            Pattern::AlignedExclusion { cells, combinations } => {
                self.cells(cells.iter().copied().chain(combinations.iter().filter_map(|way| way.empties)).collect());
            }
            Pattern::DeathBlossom { stem, petals, .. } => {
                self.cells(petals.iter().fold(CellSet::of(*stem), |cells, (_, petal)| cells | petal.cells));
            }
            Pattern::Template { digit, reserved, .. } => {
                self.add(CellSet::ALL, reserved.iter().map(|&(other, _)| other).chain([*digit]).collect());
            }
            Pattern::Forcing(proof) => self.proof(proof),
        }
    }

    fn deadly(&mut self, deadly: &Deadly) {
        match &deadly.shape {
            Shape::Loop { cells, .. } => self.cells(cells.iter().copied().collect()),
            Shape::Grave => self.cells(CellSet::ALL),
        }
        match deadly.escape {
            Escape::OneCell | Escape::OneDigit(_) => {}
            Escape::Naked(subset) => self.add(subset.cells, !subset.digits),
            Escape::Hidden(subset) => self.hidden(&subset),
            Escape::Locked { house, digit } => self.house(house, digit),
            Escape::Diagonal { lines, digit } => lines.into_iter().for_each(|line| self.house(line, digit)),
            Escape::Corner { corner, digit } => corner.houses()[..2].iter().for_each(|&line| self.house(line, digit)),
        }
    }

    fn proof(&mut self, proof: &Proof) {
        if let Argument::EachOf(group) = proof.argument {
            self.group(group);
        }
        for inference in proof.branches.iter().flatten() {
            match &inference.reason {
                Reason::Assumed | Reason::Excluded(_) => {}
                Reason::Last(group) => self.group(*group),
                Reason::Confined { base, .. } => base.iter().for_each(|&group| self.group(group)),
                Reason::Nested(proof) => self.proof(proof),
            }
        }
    }

    fn group(&mut self, group: Group) {
        match group {
            Group::Cell(cell) => self.cells(CellSet::of(cell)),
            Group::House(house, digit) => self.house(house, digit),
        }
    }

    fn hidden(&mut self, subset: &Subset) {
        self.add(subset.house.cells() - subset.cells, subset.digits);
    }

    fn cells(&mut self, cells: CellSet) {
        self.add(cells, DigitSet::ALL);
    }

    fn house(&mut self, house: House, digit: Digit) {
        self.add(house.cells(), DigitSet::of(digit));
    }

    fn add(&mut self, cells: CellSet, digits: DigitSet) {
        digits.iter().for_each(|digit| self.0[digit.index()] |= cells);
    }
}
