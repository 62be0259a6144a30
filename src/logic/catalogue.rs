//! Which finder serves each technique, and which of its steps a person would see first.

use super::find::{self, Flow, GO_ON, Sink, fish, locked, singles, subsets, wings};
use super::{Position, Step, Technique, TechniqueSet};
use crate::HouseKind::{Box, Column, Row};
use crate::{Control, DigitSet, Stopped};

/// A search of one position.
pub(super) struct Search<'a> {
    position: &'a Position,
    control: &'a Control<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(position: &'a Position, control: &'a Control<'a>) -> Self {
        Self { position, control }
    }

    pub(super) fn easiest(&self, allowed: TechniqueSet) -> Result<Option<Step>, Stopped> {
        for technique in allowed.iter().filter(|_| !self.position.is_solved()) {
            let step = find::first(|found| self.run(technique, found));
            self.control.check()?;
            if step.is_some() {
                return Ok(step);
            }
        }
        Ok(None)
    }

    pub(super) fn all(&self, allowed: TechniqueSet) -> Result<Vec<Step>, Stopped> {
        let mut steps = Vec::new();
        for technique in allowed.iter() {
            steps.extend(find::all(|found| self.run(technique, found)));
            self.control.check()?;
        }
        Ok(steps)
    }

    fn run(&self, technique: Technique, found: Sink) -> Flow {
        use Technique as T;
        let position = self.position;
        let houses = || find::houses(&[Box, Row, Column]);
        let lines = [Row, Column].into_iter();
        let plain_fish = |size, found: Sink| {
            lines.clone().try_for_each(|base| fish::plain(position, size, base, DigitSet::ALL, found))
        };
        match technique {
            T::LastInRow => singles::last_cells(position, &[Row], found),
            T::LastInColumn => singles::last_cells(position, &[Column], found),
            T::LastInBox => singles::last_cells(position, &[Box], found),
            T::HiddenSingle => singles::hidden(position, &[Box, Row, Column], found),
            T::Intersection => singles::intersections(position, found),
            T::NakedSingle => singles::naked(position, found),
            T::Pointing => lines.clone().try_for_each(|line| locked::find(position, Box, line, found)),
            T::Claiming => lines.clone().try_for_each(|line| locked::find(position, line, Box, found)),
            T::NakedPair => subsets::naked(position, 2, houses(), found),
            T::HiddenPair => subsets::hidden(position, 2, houses(), found),
            T::NakedTriple => subsets::naked(position, 3, houses(), found),
            T::HiddenTriple => subsets::hidden(position, 3, houses(), found),
            T::NakedQuad => subsets::naked(position, 4, houses(), found),
            T::HiddenQuad => subsets::hidden(position, 4, houses(), found),
            T::XWing => plain_fish(2, found),
            T::Swordfish => plain_fish(3, found),
            T::Jellyfish => plain_fish(4, found),
            T::XyWing => wings::find(position, 2, found),
            T::XyzWing => wings::find(position, 3, found),
            _ => GO_ON,
        }
    }
}
