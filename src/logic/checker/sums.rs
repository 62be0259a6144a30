//! Proves what is said of a sum, by working the sum out afresh and trying every way to fill its cells.

use std::collections::BTreeMap;

use super::clauses::{Checked, clash, require};
use crate::logic::pattern::{Addition, Obstacle};
use crate::logic::ruled::Position;
use crate::logic::step::Step;
use crate::logic::sums::{Source, Sum};
use crate::logic::technique::Technique as T;
use crate::rules::{Candidate, Cell, CellSet};

/// How many times each empty cell counts, and what they make.
#[derive(Default, PartialEq)]
pub(super) struct Equation {
    weights: BTreeMap<Cell, i32>,
    total: i32,
}

impl Equation {
    pub(super) fn of_cage(position: &Position, index: usize) -> Checked<Self> {
        let cage = position.rules().cages().get(index).ok_or("there is no such cage")?;
        Ok(Self::of_cells(position, cage.cells(), cage.sum().ok_or("the cage has no sum")?))
    }

    /// The sum, if its source gives it.
    pub(super) fn of(position: &Position, sum: &Sum) -> Checked<Self> {
        let derived = match &sum.source {
            &Source::Cage(index) => Self::of_cage(position, index)?,
            Source::Houses { houses, cages } => {
                let each = position.rules().digits().sum();
                let houses = houses.iter().map(|&house| Self::of_cells(position, position.cells_of(house), each));
                let whole = houses.fold(Self::default(), |whole, house| whole.plus(1, &house));
                cages
                    .iter()
                    .try_fold(whole, |rest, &cage| Self::of_cage(position, cage).map(|it| rest.plus(-1, &it)))?
            }
            Source::Split { whole, part } => Self::of(position, whole)?.plus(-1, &Self::of(position, part)?),
        };
        let weights = sum.added.iter().map(|cell| (cell, 1)).chain(sum.subtracted.iter().map(|cell| (cell, -1)));
        let claimed = Self { weights: weights.collect(), total: sum.total };
        require(claimed == derived || claimed == Self::default().plus(-1, &derived), "the sum is worked out wrongly")?;
        Ok(claimed)
    }

    fn of_cells(position: &Position, cells: CellSet, total: u16) -> Self {
        let placed: i32 = cells.iter().filter_map(|cell| position.grid().get(cell)).map(|it| i32::from(it.get())).sum();
        let empty = cells.iter().filter(|&cell| position.grid().get(cell).is_none());
        Self { weights: empty.map(|cell| (cell, 1)).collect(), total: i32::from(total) - placed }
    }

    fn plus(mut self, times: i32, other: &Self) -> Self {
        other.weights.iter().for_each(|(&cell, weight)| *self.weights.entry(cell).or_default() += times * weight);
        self.weights.retain(|_, weight| *weight != 0);
        Self { total: self.total + times * other.total, ..self }
    }

    /// Whether `allowed` candidates can make the sum in a way that `passes`.
    pub(super) fn can_be_made(
        &self,
        position: &Position,
        allowed: &dyn Fn(Candidate) -> bool,
        passes: &dyn Fn(&[Candidate]) -> bool,
    ) -> bool {
        let options = |(&cell, &weight): (&Cell, &i32)| {
            let candidates = position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
            candidates.filter(|&one| allowed(one)).map(|one| (one, weight * i32::from(one.digit.get()))).collect()
        };
        let mut cells: Vec<Vec<(Candidate, i32)>> = self.weights.iter().map(options).collect();
        cells.sort_by_key(Vec::len);
        fill(position, &cells, self.total, &mut Vec::new(), passes)
    }
}

fn fill(
    position: &Position,
    cells: &[Vec<(Candidate, i32)>],
    left: i32,
    filling: &mut Vec<Candidate>,
    passes: &dyn Fn(&[Candidate]) -> bool,
) -> bool {
    let Some((options, rest)) = cells.split_first() else { return left == 0 && passes(filling) };
    options.iter().any(|&(candidate, value)| {
        let fits = !filling.iter().any(|&earlier| clash(position.rules(), earlier, candidate));
        filling.push(candidate);
        let made = fits && fill(position, rest, left - value, filling, passes);
        filling.pop();
        made
    })
}

pub(super) fn verify(position: &Position, step: &Step, addition: &Addition) -> Checked<()> {
    require(suits(addition, step.technique), "the sum does not have its technique's shape")?;
    let (rules, equation) = (position.rules(), Equation::of(position, &addition.sum)?);
    for (_, obstacle) in &addition.conflicts {
        if let Obstacle::Sum(other) = obstacle {
            Equation::of(position, other)?;
        }
    }
    let passes = |filling: &[Candidate]| {
        let digits = filling.iter().map(|one| one.digit).collect();
        !addition.conflicts.iter().any(|(named, obstacle)| *named == digits && blocks(position, obstacle, filling))
    };
    for &gone in &step.eliminate {
        let is_possible = equation.can_be_made(position, &|other| !clash(rules, gone, other), &passes);
        require(!is_possible, &format!("the sum allows {gone:?}"))?;
    }
    step.place.iter().try_for_each(|&placed| {
        let is_forced = !equation.can_be_made(position, &|other| other != placed, &passes);
        require(is_forced, &format!("{placed:?} is not forced"))
    })
}

fn blocks(position: &Position, obstacle: &Obstacle, filling: &[Candidate]) -> bool {
    let is_left = |one: Candidate| {
        position.candidates(one.cell).contains(one.digit)
            && !filling.iter().any(|&truth| truth != one && clash(position.rules(), truth, one))
    };
    match *obstacle {
        Obstacle::Cell(cell) => {
            position.grid().get(cell).is_none()
                && !position.rules().digits().iter().any(|digit| is_left(Candidate::new(cell, digit)))
        }
        Obstacle::House(house, digit) => {
            let holds = |cell| position.grid().get(cell) == Some(digit) || is_left(Candidate::new(cell, digit));
            !position.cells_of(house).iter().any(holds)
        }
        Obstacle::Sum(ref sum) => {
            Equation::of(position, sum).is_ok_and(|other| !other.can_be_made(position, &is_left, &|_| true))
        }
    }
}

fn suits(Addition { sum, conflicts, held }: &Addition, technique: T) -> bool {
    let is_lone = sum.cells().len() == 1;
    match (technique, &sum.source) {
        (T::CageConflict, _) => !conflicts.is_empty(),
        _ if !conflicts.is_empty() => false,
        (T::LastInCage, Source::Cage(_)) | (T::InnieOutie, Source::Houses { .. }) => is_lone,
        (T::CageCombination, Source::Cage(_)) => held.is_none(),
        (T::CageDigit, Source::Cage(_)) => held.is_some(),
        (T::InniesOuties, Source::Houses { .. }) => !is_lone && !sum.is_difference(),
        (T::InniesMinusOuties, Source::Houses { .. }) => sum.is_difference(),
        (T::SplitCage, Source::Split { .. }) => true,
        _ => false,
    }
}
