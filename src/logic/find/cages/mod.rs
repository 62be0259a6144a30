//! What the cells of a known sum can hold, and what they must.

mod conflicts;

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::General;
use crate::logic::pattern::{Addition, Obstacle, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::sums::{Combination, Options, Sum, Sums, Terms};
use crate::rules::{Candidate, CellSet, Digit, DigitSet};

/// The steps of a technique that works on sums.
pub(crate) fn find(sums: &Sums, technique: Technique, found: Sink) -> Flow {
    let position = sums.position();
    match technique {
        Technique::LastInCage => lone_cells(position, technique, sums.last_cells(), found),
        Technique::InnieOutie => lone_cells(position, technique, sums.lone_cells(), found),
        Technique::CageCombination => unused(position, technique, sums.cages(), found),
        Technique::CageDigit => held(position, technique, sums.cages(), found),
        Technique::InniesOuties => either(position, technique, sums.several(), found),
        Technique::SplitCage => either(position, technique, sums.splits(), found),
        Technique::InniesMinusOuties => unused(position, technique, &sums.differences(), found),
        _ => conflicts::find(sums, found),
    }
}

/// Fills the cell of each sum that has only one.
fn lone_cells(
    position: &Position<General>,
    technique: Technique,
    sums: impl IntoIterator<Item = Sum>,
    found: Sink,
) -> Flow {
    for sum in sums {
        let digit = u8::try_from(sum.total).ok().and_then(Digit::new);
        let placed = sum.added.only().zip(digit).map(|(cell, digit)| Candidate::new(cell, digit));
        if let Some(placed) = placed.filter(|&placed| position.has(placed)) {
            found(Step::placing(technique, placed, addition(&sum, Vec::new(), None)))?;
        }
    }
    GO_ON
}

/// Removes the candidates that no way to make a sum uses.
fn unused(position: &Position<General>, technique: Technique, sums: &[(Sum, Terms)], found: Sink) -> Flow {
    for (sum, terms) in sums {
        let options = terms.options(|cell| position.candidates(cell));
        let used = terms.used(&options);
        if used != options {
            let eliminate = left_out(position, terms, &used);
            found(Step::eliminating(technique, eliminate, addition(sum, Vec::new(), None)))?;
        }
    }
    GO_ON
}

/// Removes a digit that every combination has from the cells that see all its places.
fn held(position: &Position<General>, technique: Technique, sums: &[(Sum, Terms)], found: Sink) -> Flow {
    for (sum, terms) in sums {
        let combinations = terms.combinations(&terms.options(|cell| position.candidates(cell)));
        for (digit, victims) in pointed_at(position, terms, &combinations) {
            let eliminate = position.select(victims, DigitSet::of(digit));
            found(Step::eliminating(technique, eliminate, addition(sum, Vec::new(), Some(digit))))?;
        }
    }
    GO_ON
}

fn either(position: &Position<General>, technique: Technique, sums: &[(Sum, Terms)], found: Sink) -> Flow {
    unused(position, technique, sums, found)?;
    held(position, technique, sums, found)
}

fn addition(sum: &Sum, conflicts: Vec<(DigitSet, Obstacle)>, held: Option<Digit>) -> Pattern {
    Pattern::Addition(Box::new(Addition { sum: sum.clone(), conflicts, held }))
}

fn left_out(position: &Position<General>, terms: &Terms, used: &Options) -> Vec<Candidate> {
    let unused = terms.cells().iter().zip(used).flat_map(|(&cell, &digits)| {
        (position.candidates(cell) - digits).iter().map(move |digit| Candidate::new(cell, digit))
    });
    let mut unused: Vec<Candidate> = unused.collect();
    unused.sort_unstable();
    unused
}

/// Each digit that all the combinations have, with its other places that see all those where they can put it.
fn pointed_at(
    position: &Position<General>,
    terms: &Terms,
    combinations: &[Combination],
) -> impl Iterator<Item = (Digit, CellSet)> {
    let shared = combinations.iter().map(|one| one.digits).reduce(|shared, digits| shared & digits);
    let used = Combination::merged(combinations);
    let victims = move |digit| (digit, position.seeing(terms.places(&used, digit)) & position.places(digit));
    shared.unwrap_or_default().iter().map(victims).filter(|(_, victims)| !victims.is_empty())
}
