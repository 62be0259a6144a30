//! Combinations that would leave something else with no way to be filled.

use super::{addition, left_out, pointed_at};
use crate::logic::Technique;
use crate::logic::find::{Flow, GO_ON, Sink};
use crate::logic::geometry::{General, Geometry};
use crate::logic::pattern::Obstacle;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::sums::{Combination, Sum, Sums, Terms};
use crate::rules::{Cell, CellSet, DigitSet, MAX_SIZE};

/// No cage of a 9×9 grid has more combinations, and nobody would go through more.
const MOST_COMBINATIONS: usize = 12;

/// What a sum shows once its conflicting combinations are set aside. Each step names only the conflicts that it needs.
pub(super) fn find(sums: &Sums, found: Sink) -> Flow {
    let position = sums.position();
    for (sum, terms) in sums.plain() {
        let combinations = terms.combinations(&terms.options(|cell| position.candidates(cell)));
        if !(2..=MOST_COMBINATIONS).contains(&combinations.len()) {
            continue;
        }
        let (mut left, mut failed) = (Vec::new(), Vec::new());
        for combination in combinations {
            match Supposed::new(position, sum, terms, combination).obstacle(sums) {
                Some(obstacle) => failed.push((combination, obstacle)),
                None => left.push(combination),
            }
        }
        if failed.is_empty() {
            continue;
        }
        let mut report = |eliminate, held, is_needed: &dyn Fn(&Combination) -> bool| {
            let needed = failed.iter().filter(|(combination, _)| is_needed(combination));
            let needed: Vec<_> = needed.map(|(combination, obstacle)| (combination.digits, obstacle.clone())).collect();
            match needed.is_empty() {
                true => GO_ON,
                false => found(Step::eliminating(Technique::CageConflict, eliminate, addition(sum, needed, held))),
            }
        };
        let used = Combination::merged(&left);
        let adds_some = |one: &Combination| one.options.iter().zip(&used).any(|(own, &used)| !own.is_subset(used));
        report(left_out(position, terms, &used), None, &adds_some)?;
        for (digit, victims) in pointed_at(position, terms, &left) {
            let places = terms.places(&used, digit);
            let escapes =
                |one: &Combination| !one.digits.contains(digit) || !terms.places(&one.options, digit).is_subset(places);
            report(position.select(victims, DigitSet::of(digit)), Some(digit), &escapes)?;
        }
    }
    GO_ON
}

/// The position as it would be if a sum took one combination.
struct Supposed<'a> {
    position: &'a Position<General>,
    sum: &'a Sum,
    /// For each digit, the places that it would lose.
    lost: [CellSet; MAX_SIZE as usize],
    changed: CellSet,
}

impl<'a> Supposed<'a> {
    fn new(position: &'a Position<General>, sum: &'a Sum, terms: &Terms, combination: Combination) -> Self {
        let (mut lost, mut changed) = ([CellSet::EMPTY; MAX_SIZE as usize], CellSet::EMPTY);
        for digit in position.digits() {
            let kept = terms.places(&combination.options, digit);
            let seen = if kept.is_empty() { CellSet::EMPTY } else { position.seeing(kept) };
            lost[digit.index()] = (seen | (sum.added - kept)) & position.places(digit);
            changed |= lost[digit.index()];
        }
        Self { position, sum, lost, changed }
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell).iter().filter(|digit| !self.lost[digit.index()].contains(cell)).collect()
    }

    /// The plainest thing that would go wrong.
    fn obstacle(&self, sums: &Sums) -> Option<Obstacle> {
        let position = self.position;
        let homeless = position.digits().iter().find_map(|digit| {
            let (lost, kept) = (self.lost[digit.index()], position.places(digit) - self.lost[digit.index()]);
            let mut houses = lost.iter().flat_map(|cell| position.houses_of(cell));
            let house = houses.find(|&house| !position.geometry.cells_of(house).intersects(kept))?;
            Some(Obstacle::House(house, digit))
        });
        let emptied = || self.changed.iter().find(|&cell| self.candidates(cell).is_empty()).map(Obstacle::Cell);
        let spoilt = || {
            let mut near = sums.plain().filter(|(sum, _)| sum.added.intersects(self.changed) && sum != self.sum);
            let (sum, _) = near.find(|(_, terms)| !terms.is_possible(&terms.options(|cell| self.candidates(cell))))?;
            Some(Obstacle::Sum(sum.clone()))
        };
        homeless.or_else(emptied).or_else(spoilt)
    }
}
