//! `--set r3c4=7`: the user's word on what a cell holds.

use crate::rules::{Cage, Cell, Digit, MAX_SIZE, Puzzle};

/// The user's word on what a cell holds, or on the sum of its cage, as `--set` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrule {
    pub(crate) cell: Cell,
    pub(crate) change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Clear,
    /// With whether it is a given, where the user said.
    Digit(Digit, Option<bool>),
    Sum(Option<u16>),
}

/// What an overrule names, and the puzzle lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Cell,
    Digit,
    Cage,
}

impl Overrule {
    /// Empties a cell.
    pub fn clear(cell: Cell) -> Self {
        Self { cell, change: Change::Clear }
    }

    /// Puts a digit in a cell. It keeps the kind of the one that it replaces. In a blank it is a given, unless the
    /// user is playing and no given can be missing.
    pub fn digit(cell: Cell, digit: Digit) -> Self {
        Self { cell, change: Change::Digit(digit, None) }
    }

    /// Puts a given in a cell.
    pub fn given(cell: Cell, digit: Digit) -> Self {
        Self { cell, change: Change::Digit(digit, Some(true)) }
    }

    /// Puts the player's entry in a cell.
    pub fn entry(cell: Cell, digit: Digit) -> Self {
        Self { cell, change: Change::Digit(digit, Some(false)) }
    }

    /// Sets, or takes away, the sum of the first cage that holds a cell.
    pub fn sum(cell: Cell, sum: Option<u16>) -> Self {
        Self { cell, change: Change::Sum(sum) }
    }

    /// Reads `r3c4=7`, `r3c4=0`, `r10c12=G`, `r3c4=given:7`, `r3c4=entry:7` or `r3c4=sum:23`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (cell, value) = text.trim().split_once('=')?;
        let cell = cell.parse().ok()?;
        let (given, value) = match value.split_once(':') {
            Some(("given", value)) => (Some(true), value),
            Some(("entry", value)) => (Some(false), value),
            Some(("sum", sum)) => return Some(Self::sum(cell, Some(sum.parse().ok()?).filter(|&sum| sum > 0))),
            _ => (None, value),
        };
        let digit = match value.parse::<u8>() {
            Ok(number @ ..=MAX_SIZE) => Digit::new(number),
            _ => Some(Digit::from_char(value.parse().ok()?)?),
        };
        Some(Self { cell, change: digit.map_or(Change::Clear, |digit| Change::Digit(digit, given)) })
    }

    /// `is_whole` says whether a puzzle's givens have one solution.
    pub(crate) fn apply(
        self,
        puzzle: &mut Puzzle,
        checking: bool,
        is_whole: impl Fn(&Puzzle) -> bool,
    ) -> Result<(), Lack> {
        let (cell, rules) = (self.cell, puzzle.rules().clone());
        match self.change {
            _ if !rules.cells().contains(cell) => return Err(Lack::Cell),
            Change::Clear => puzzle.clear(cell),
            Change::Digit(digit, _) if !rules.digits().contains(digit) => return Err(Lack::Digit),
            Change::Digit(digit, given) => {
                let given = given.unwrap_or_else(|| {
                    if puzzle.position().get(cell).is_some() {
                        return puzzle.givens().get(cell).is_some();
                    }
                    let playing = checking || !puzzle.entries().filled().is_empty();
                    !playing || !is_whole(puzzle)
                });
                if given { puzzle.set_given(cell, digit) } else { puzzle.set_entry(cell, digit) }
            }
            Change::Sum(sum) => {
                let mut cages = rules.cages().to_vec();
                let cage = cages.iter_mut().find(|cage| cage.cells().contains(cell)).ok_or(Lack::Cage)?;
                *cage = Cage::new(cage.cells(), sum);
                let changed = rules.with_cages(cages).ok().and_then(|rules| puzzle.clone().with_rules(rules).ok());
                *puzzle = changed.ok_or(Lack::Cage)?;
            }
        }
        Ok(())
    }
}
