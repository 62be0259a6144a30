//! The clauses of the patterns that span many digits.

use super::clauses::{Checked, Clause, clash, require};
use super::facts::Facts;
use crate::logic::exotic::{Exocet, Exotic, LockedSets, Medusa, MedusaVerdict};
use crate::logic::pattern::Bond;
use crate::logic::technique::Technique as T;
use crate::rules::{Candidate, CellSet};

impl Facts<'_> {
    pub(super) fn exotic(&self, pattern: &Exotic, technique: T) -> Checked<Vec<Clause>> {
        let named = |condition| require(condition, "the pattern does not have its technique's shape");
        match pattern {
            Exotic::Medusa(medusa) => named(technique == T::Medusa).and(self.medusa(medusa)),
            Exotic::Fireworks(fireworks) => {
                named(technique == T::Fireworks && fireworks.cells().len() == fireworks.digits().len())?;
                let mut clauses = Vec::new();
                for burst in &fireworks.bursts {
                    let within = self.0.cells_of(burst.block) | fireworks.wings;
                    let confined = |digit| burst.lines.iter().all(|&line| self.places(digit, line).is_subset(within));
                    named(burst.digits.iter().all(confined))?;
                    clauses.extend(self.houses(burst.lines, burst.digits)?);
                }
                Ok(clauses)
            }
            Exotic::LockedSets(sets) => {
                named(technique == T::MultiSectorLockedSet || (technique == T::SkLoop && sets.links.len() == 8))?;
                self.locked_sets(sets)
            }
            Exotic::Exocet(exocet) => named(technique == T::Exocet).and(self.exocet(exocet)),
            Exotic::Tridagon(tridagon) => {
                let rising = tridagon.diagonals.iter().filter(|(.., rises)| *rises).count();
                named(technique == T::Tridagon && rising % 2 == 1)?;
                named(self.0.select(tridagon.cells(), !tridagon.digits) == tridagon.guardians)?;
                self.cells(tridagon.cells())
            }
        }
    }

    fn medusa(&self, Medusa { colours, pairs, verdict }: &Medusa) -> Checked<Vec<Clause>> {
        let mut clauses = Vec::new();
        for &(from, to, bond) in pairs {
            let reason = match bond {
                Bond::House(house) => self.houses([house], [from.digit])?,
                _ => self.cells([from.cell])?,
            };
            require(
                reason[0].len() == 2 && reason[0].contains(&from) && reason[0].contains(&to),
                "a pair has a third",
            )?;
            require(
                colours.iter().all(|colour| colour.contains(&from) != colour.contains(&to)),
                "a pair is miscoloured",
            )?;
            clauses.extend(reason);
        }
        match *verdict {
            MedusaVerdict::Trap => {}
            MedusaVerdict::Clash([one, other]) => {
                let alike = colours[0].contains(&one) && colours[0].contains(&other);
                require(alike && clash(self.0.rules(), one, other), "the colour does not clash")?;
            }
            MedusaVerdict::Empties(cell) => clauses.extend(self.cells([cell])?),
        }
        Ok(clauses)
    }

    /// Each cell uses a link, and no link serves two. With as many links as cells, each is used within the cells.
    fn locked_sets(&self, LockedSets { cells, links }: &LockedSets) -> Checked<Vec<Clause>> {
        let links = links.iter().flat_map(|&(house, digits)| digits.iter().map(move |digit| (house, digit)));
        let clauses: Vec<Clause> = links
            .map(|(house, digit)| {
                (self.places(digit, house) & *cells).iter().map(|cell| Candidate::new(cell, digit)).collect()
            })
            .collect();
        let is_linked = |one: &Candidate| clauses.iter().any(|link| link.contains(one));
        require(self.cells(*cells)?.iter().flatten().all(is_linked), "a candidate has no link")?;
        require(clauses.len() == cells.len(), "there are more links than cells")?;
        Ok(clauses)
    }

    fn exocet(&self, exocet: &Exocet) -> Checked<Vec<Clause>> {
        let mut clauses = self.cells(exocet.base)?;
        require(
            exocet.covers.iter().map(|&(digit, _)| digit).eq(self.0.candidates_in(exocet.base)),
            "a digit has no cover",
        )?;
        for (digit, cover) in &exocet.covers {
            let covered: CellSet = cover.iter().flat_map(|&house| self.0.cells_of(house)).collect();
            let holds = |cell| self.0.candidates(cell).contains(*digit) || self.0.grid().get(cell) == Some(*digit);
            require(
                cover.len() <= 2 && !(exocet.beyond(self.0.rules()) - covered).iter().any(holds),
                "a cover is wrong",
            )?;
            clauses.extend(exocet.cross.iter().filter_map(|&line| self.houses([line], [*digit]).ok()).flatten());
        }
        Ok(clauses)
    }
}
