//! Drops the steps of a finished path whose eliminations nothing later relies on.

use super::forcing::{Argument, Group, Proof, Reason};
use super::pattern::{Addition, Bond, Deadly, Escape, Obstacle, Pattern, Shape, Subset};
use super::ruled::Position;
use super::step::Step;
use crate::rules::{CellSet, Digit, DigitSet, House, MAX_SIZE, Rules};

type ByDigit = [CellSet; MAX_SIZE as usize];

/// The steps that place a digit, and those that remove a candidate which a later kept step needs to be gone.
///
/// Dropping a step only leaves more candidates, so a pattern stays valid as long as those it needs gone still are.
pub(super) fn used_steps(start: &Position, steps: Vec<Step>) -> Vec<Step> {
    if steps.iter().all(|step| !step.place.is_empty()) {
        return steps;
    }
    let mut unmarked = start.unmarked().0;
    let mut walk = Vec::with_capacity(steps.len());
    for step in steps {
        let open = unmarked.places;
        step.place.iter().for_each(|&placed| unmarked.place(placed));
        walk.push((open, step));
    }
    let mut needed = ByDigit::default();
    let mut kept = Vec::with_capacity(walk.len());
    while let Some((open, step)) = walk.pop() {
        let is_used = step.eliminate.iter().any(|gone| needed[gone.digit.index()].contains(gone.cell));
        let is_landmark = matches!(&step.pattern, Pattern::Exotic(pattern) if pattern.is_landmark());
        if !step.place.is_empty() || is_used || is_landmark {
            Absent { rules: start.rules(), open: &open, needed: &mut needed }.step(&step);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Gathers, for each digit, the cells in which a step would fail if the digit came back.
struct Absent<'a> {
    rules: &'a Rules,
    /// The places that the digits placed by then allow. The others need no step.
    open: &'a ByDigit,
    needed: &'a mut ByDigit,
}

impl Absent<'_> {
    fn step(&mut self, step: &Step) {
        match &step.pattern {
            Pattern::LastCell(_) | Pattern::Intersection => {}
            &Pattern::HiddenSingle(house) => step.place.iter().for_each(|placed| self.house(house, placed.digit)),
            Pattern::NakedSingle => self.cells(step.place.iter().map(|placed| placed.cell).collect()),
            &Pattern::Locked { digit, base, cover } => {
                self.add(self.rules.cells_of(base) - self.rules.cells_of(cover), DigitSet::of(digit))
            }
            &Pattern::CommonPeers { digit, house } => self.house(house, digit),
            Pattern::Addition(_) if !step.place.is_empty() => {}
            Pattern::Addition(addition) => self.addition(addition),
            Pattern::Leftovers(pattern) => {
                let [known, other] = [pattern.side, 1 - pattern.side].map(|side| pattern.overlap.leftovers[side]);
                match pattern.owed {
                    Some(digit) => self.add(other, DigitSet::of(digit)),
                    None => self.add(known, step.eliminate.iter().map(|gone| gone.digit).collect()),
                }
            }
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
            Pattern::Chain(chain) => chain.joints().enumerate().for_each(|(i, (from, bond, _))| match bond {
                Bond::Cage(index) => self.cells(self.rules.cages()[index].cells()),
                _ if i % 2 == 1 => {}
                Bond::Cell(cell) => self.cells(CellSet::of(cell)),
                Bond::House(house) => self.house(house, from.digit),
                Bond::Als(als) => self.cells(als.cells),
                Bond::Peers => {}
            }),
            Pattern::SueDeCoq(pattern) => self.cells(pattern.crossing | pattern.line.cells | pattern.block.cells),
            Pattern::AlignedExclusion { cells, combinations } => {
                self.cells(cells.iter().copied().chain(combinations.iter().filter_map(|way| way.empties)).collect());
            }
            Pattern::DeathBlossom { stem, petals, .. } => {
                self.cells(petals.iter().fold(CellSet::of(*stem), |cells, (_, petal)| cells | petal.cells));
            }
            Pattern::Template { digit, reserved, .. } => {
                self.add(self.rules.cells(), reserved.iter().map(|&(other, _)| other).chain([*digit]).collect());
            }
            Pattern::Exotic(pattern) => {
                pattern.grounds(self.rules).into_iter().for_each(|(cells, digits)| self.add(cells, digits));
            }
            Pattern::Forcing(proof) => self.proof(proof),
        }
    }

    fn addition(&mut self, addition: &Addition) {
        self.cells(addition.sum.cells());
        for (_, obstacle) in &addition.conflicts {
            match *obstacle {
                Obstacle::Cell(cell) => self.cells(CellSet::of(cell)),
                Obstacle::House(house, digit) => self.house(house, digit),
                Obstacle::Sum(ref sum) => self.cells(sum.cells()),
            }
        }
    }

    fn deadly(&mut self, deadly: &Deadly) {
        match &deadly.shape {
            Shape::Loop { cells, .. } => self.cells(cells.iter().copied().collect()),
            Shape::Bug => self.cells(self.rules.cells()),
        }
        match deadly.escape {
            Escape::OneCell | Escape::OneDigit(_) => {}
            Escape::Naked(subset) => self.add(subset.cells, !subset.digits),
            Escape::Hidden(subset) => self.hidden(&subset),
            Escape::Locked { house, digit } => self.house(house, digit),
            Escape::Diagonal { lines, digit } | Escape::Corner { lines, digit, .. } => {
                lines.into_iter().for_each(|line| self.house(line, digit));
            }
        }
    }

    fn proof(&mut self, proof: &Proof) {
        if let Argument::EachOf(group) = proof.argument {
            self.group(group);
        }
        for inference in proof.branches.iter().flatten() {
            match &inference.reason {
                Reason::Assumed | Reason::Excluded(_) | Reason::Caged => {}
                Reason::Last(group) => self.group(*group),
                Reason::Confined { base, .. } => base.iter().for_each(|&group| self.group(group)),
                Reason::Sum(sum) => self.cells(sum.cells()),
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
        self.add(self.rules.cells_of(subset.house) - subset.cells, subset.digits);
    }

    fn cells(&mut self, cells: CellSet) {
        self.add(cells, DigitSet::ALL);
    }

    fn house(&mut self, house: House, digit: Digit) {
        self.add(self.rules.cells_of(house), DigitSet::of(digit));
    }

    fn add(&mut self, cells: CellSet, digits: DigitSet) {
        for digit in digits & self.rules.digits() {
            self.needed[digit.index()] |= cells & self.open[digit.index()];
        }
    }
}
