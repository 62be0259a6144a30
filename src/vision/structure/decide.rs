//! From what was seen of a variant to one puzzle, with its doubts.

use super::blocks::Blocks;
use super::cages::Cages;
use super::givens::Divisions;
use super::layout::{Edge, cell_at, index_of};
use super::search::{Change, Checker, Draft, Repair};
use super::symbols::SeenDigit;
use super::{chance, likeliest};
use crate::Stopped;
use crate::rules::{Cell, CellSet, Digit, Grid, Puzzle, Rules};
use crate::solve::variant::Outcome;
use crate::vision::{Choice, VariantReading};

/// A choice that leaves more than this to its alternatives is doubtful.
const DOUBT: f32 = 0.25;
/// Changes that cost more than this, in nats, may have reached one solution by luck.
const BOLD: f32 = 3.0;

/// One way to see the rules.
pub(super) struct Hypothesis<'a> {
    pub blocks: &'a Blocks,
    /// The blocks, with any diagonals and windows.
    pub houses: Rules,
    pub cages: &'a Cages,
}

/// All that was seen in a mesh. Neither list is empty, and each has its likeliest first.
pub(super) struct Evidence<'a> {
    pub hypotheses: Vec<Hypothesis<'a>>,
    pub digits: &'a [SeenDigit],
    pub divisions: Divisions,
    /// Whether there are signs of rules that are not read.
    pub has_signs: bool,
    /// Finds the places on which something lies. It takes a look at each, so it is asked only if something is amiss.
    pub covered: &'a dyn Fn() -> CellSet,
}

impl Evidence<'_> {
    /// Takes the first reading that has one solution as it is seen, and only then looks for a repair. It has no mesh yet.
    pub fn decide(&self, checker: &Checker) -> Result<VariantReading, Stopped> {
        let (first, likely) = (&self.hypotheses[0], &self.divisions.likely);
        let is_outside = |&cell: &Cell| self.digits[index_of(cell, first.houses.side().into())].outside;
        let outside: CellSet = first.houses.cells().iter().filter(is_outside).collect();
        if let Some(reading) = self.unique_as_seen(likely, checker)? {
            return Ok(with_unseen(reading, outside, CellSet::EMPTY));
        }
        let (draft, covered) = (self.draft(first, likely[likely.len() - 1]), (self.covered)() & first.houses.cells());
        // A repair would make up for the clues that do not show by bending those that do.
        let lacks_clues = !outside.is_empty()
            || (!covered.is_empty() && !matches!(draft.outcome(checker)?, Some(Outcome::Unsolvable)));
        let repaired = if self.has_signs || lacks_clues { None } else { self.repaired(checker)? };
        let as_seen = || VariantReading { unread_rules: self.has_signs, ..conclude(first, draft, None) };
        Ok(with_unseen(repaired.unwrap_or_else(as_seen), outside, covered))
    }

    fn repaired(&self, checker: &Checker) -> Result<Option<VariantReading>, Stopped> {
        /// The rules and divisions that are worth repairing. Each repair is one more chance of a lucky one.
        const REPAIRED: usize = 3;
        let Divisions { likely, last_resorts } = &self.divisions;
        for hypothesis in self.hypotheses.iter().take(REPAIRED) {
            for &givens in likely.iter().take(REPAIRED) {
                let draft = self.draft(hypothesis, givens);
                if let Some(repair) = draft.repair(checker)? {
                    return Ok(Some(conclude(hypothesis, draft, Some(&repair))));
                }
            }
        }
        Ok(self.unique_as_seen(last_resorts, checker)?.map(|mut reading| {
            // A wrong entry that is promoted to a given may yield a wrong solution.
            reading.doubtful |= reading.puzzle.givens().filled() - likely[likely.len() - 1];
            reading
        }))
    }

    fn unique_as_seen(&self, divisions: &[CellSet], checker: &Checker) -> Result<Option<VariantReading>, Stopped> {
        for hypothesis in &self.hypotheses {
            for draft in divisions.iter().map(|&givens| self.draft(hypothesis, givens)) {
                if let Some(Outcome::Unique(solution)) = draft.outcome(checker)? {
                    let repair = Repair { changes: Vec::new(), cost: 0.0, solution, rivals: Vec::new() };
                    return Ok(Some(conclude(hypothesis, draft, Some(&repair))));
                }
            }
        }
        Ok(None)
    }

    fn draft<'a>(&'a self, hypothesis: &'a Hypothesis, givens: CellSet) -> Draft<'a> {
        Draft { houses: &hypothesis.houses, cages: hypothesis.cages, digits: self.digits, givens }
    }
}

fn conclude(hypothesis: &Hypothesis, draft: Draft, repair: Option<&Repair>) -> VariantReading {
    let changes = repair.map_or(&[][..], |repair| &repair.changes);
    let mut reading = VariantReading {
        puzzle: Puzzle::empty(draft.rules(changes)),
        mesh: Vec::new(),
        doubtful: CellSet::EMPTY,
        outside: CellSet::EMPTY,
        covered: CellSet::EMPTY,
        doubtful_sums: CellSet::EMPTY,
        doubtful_edges: Vec::new(),
        choices: Vec::new(),
        marked: CellSet::EMPTY,
        unread_rules: false,
        unique: repair.is_some(),
    };
    note_digits(&mut reading, draft, &draft.givens(changes), repair.map(|repair| &repair.solution));
    note_sums(&mut reading, draft, changes, repair.is_some());
    note_edges(&mut reading, hypothesis, repair.is_some());
    let contested = repair.into_iter().flat_map(|repair| {
        let is_bold = repair.cost > BOLD || !repair.rivals.is_empty();
        repair.changes.iter().filter(move |_| is_bold).chain(&repair.rivals)
    });
    for change in contested {
        match *change {
            Change::Given(cell, _) => reading.doubtful.insert(cell),
            Change::Sum(cage, _) => reading.doubtful_sums |= head(draft.cages.cages[cage].cells),
        }
    }
    reading
}

/// With the solution known, an unclear entry is given the benefit of the doubt. A clear one stays wrong.
fn note_digits(reading: &mut VariantReading, draft: Draft, givens: &Grid, solution: Option<&Grid>) {
    /// How much less readily a wrong digit is believed than a right one or a blank.
    const WRONG_DIGIT: f32 = 0.05;
    let rules = reading.puzzle.rules().clone();
    for cell in rules.cells() {
        let seen = &draft.digits[index_of(cell, rules.side().into())];
        let right = solution.and_then(|solution| solution.get(cell)).map(Digit::get);
        let is_wrong = |value: u8| value != 0 && right.is_some_and(|right| right != value);
        let weight = |value: u8| seen.chance(value) * if is_wrong(value) { WRONG_DIGIT } else { 1.0 };
        let weights: Vec<f32> = (0..=rules.size()).map(weight).collect();
        let is_given = draft.givens.contains(cell);
        let taken = if is_given { givens.get(cell) } else { Digit::new(likeliest(&weights) as u8) };
        match taken {
            Some(digit) if is_given => reading.puzzle.set_given(cell, digit),
            Some(digit) => reading.puzzle.set_entry(cell, digit),
            None if seen.marked => reading.marked.insert(cell),
            None => {}
        }
        if taken != Digit::new(seen.seen()) {
            reading.choices.push(Choice::Digit { cell, seen: Digit::new(seen.seen()), taken });
        }
        if seen.foreign
            || weights[usize::from(taken.map_or(0, Digit::get))] < (1.0 - DOUBT) * weights.iter().sum::<f32>()
        {
            reading.doubtful.insert(cell);
        }
    }
    reading.doubtful |= givens.clashes(&rules);
}

/// A total that is right vouches for each sum. One that is wrong accuses those that could mend it.
fn note_sums(reading: &mut VariantReading, draft: Draft, changes: &[Change], unique: bool) {
    /// With nothing to vouch for a sum, it is doubted when it leaves this much to its alternatives.
    const STRICT_DOUBT: f32 = 0.02;
    let is_vouched_for = unique && draft.total().is_some();
    for ((cage, seen), taken) in draft.cages.cages.iter().zip(draft.sums(&[])).zip(draft.sums(changes)) {
        let (Some(cell), Some(seen), Some(taken)) = (cage.cells.first(), seen, taken) else {
            reading.doubtful_sums |= head(cage.cells);
            continue;
        };
        if seen != taken {
            reading.choices.push(Choice::Sum { cell, seen, taken });
        }
        if !is_vouched_for && chance(&cage.costs, taken.into()) < 1.0 - STRICT_DOUBT {
            reading.doubtful_sums.insert(cell);
        }
    }
}

fn note_edges(reading: &mut VariantReading, hypothesis: &Hypothesis, unique: bool) {
    let side = usize::from(hypothesis.houses.side());
    for &(Edge { first, second }, odds) in hypothesis.blocks.overruled.iter().chain(&hypothesis.cages.overruled) {
        let cells = [first, second].map(|index| cell_at(index, side));
        reading.choices.push(Choice::Edge { cells, parted: odds <= 0.0 });
        if !unique || odds.abs() > BOLD {
            reading.doubtful_edges.push(cells);
        }
    }
}

/// A cage that runs out of sight may be two, and a choice may only make up for a clue that does not show.
fn with_unseen(reading: VariantReading, outside: CellSet, covered: CellSet) -> VariantReading {
    let covered = covered - reading.puzzle.position().filled();
    let (mut reading, unseen) = (VariantReading { outside, covered, ..reading }, outside | covered);
    reading.doubtful |= unseen;
    for cage in reading.puzzle.rules().cages().iter().filter(|cage| cage.cells().intersects(unseen)) {
        reading.doubtful_sums |= head(cage.cells());
    }
    for choice in reading.choices.iter().filter(|_| !unseen.is_empty()) {
        match *choice {
            Choice::Digit { cell, .. } => reading.doubtful.insert(cell),
            Choice::Sum { cell, .. } => reading.doubtful_sums.insert(cell),
            Choice::Edge { .. } => {}
        }
    }
    reading
}

/// The cell that names a cage.
fn head(cage: CellSet) -> CellSet {
    cage.iter().take(1).collect()
}
