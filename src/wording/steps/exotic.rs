//! The patterns that span many digits.

use super::phrases::{Count, Either, Voice, paragraph};
use crate::logic::exotic::{Exocet, Exotic, Fireworks, LockedSets, Medusa, MedusaVerdict, Tridagon};
use crate::logic::pattern::Bond;
use crate::rules::{Candidate, CellSet, DigitSet, House};

impl Voice<'_> {
    pub(super) fn exotic(&self, pattern: &Exotic) -> String {
        let lines = match pattern {
            Exotic::Medusa(medusa) => self.medusa(medusa),
            Exotic::Fireworks(fireworks) => self.fireworks(fireworks),
            Exotic::LockedSets(sets) => self.locked_sets(sets),
            Exotic::Exocet(exocet) => self.exocet(exocet),
            Exotic::Tridagon(tridagon) => self.tridagon(tridagon),
        };
        lines.into_iter().map(|line| paragraph([line])).collect::<Vec<_>>().join("\n")
    }

    fn medusa(&self, Medusa { colours, pairs, verdict }: &Medusa) -> Vec<String> {
        let pairs = pairs.iter().map(|&(from, _, bond)| match bond {
            Bond::House(house) => self.places(from.digit, house),
            _ => self.options(from.cell),
        });
        let [a, b] = colours.each_ref().map(|colour| self.listed(colour).unwrap_or_default());
        let named = |one: Candidate| self.claim_of(one, true);
        let verdict = match *verdict {
            MedusaVerdict::Trap => say!(self, "step-medusa-trap"),
            MedusaVerdict::Clash([one, other]) => {
                say!(self, "step-medusa-clash", one = named(one), other = named(other))
            }
            MedusaVerdict::Empties(cell) => {
                say!(self, "step-medusa-empties", cell = cell, digits = Either(self.position.candidates(cell)))
            }
        };
        vec![paragraph(pairs), say!(self, "step-medusa", a = a, b = b), verdict]
    }

    fn fireworks(&self, fireworks: &Fireworks) -> Vec<String> {
        let bursts = fireworks.bursts.iter().map(|burst| {
            let (lines, wings) = (&burst.lines[..], fireworks.wings);
            say!(
                self,
                "step-firework",
                block = burst.block,
                lines = lines,
                digits = burst.digits,
                wings = wings,
                centre = burst.centre
            )
        });
        let cells = fireworks.cells();
        bursts.chain([say!(self, "step-fireworks", size = Count(cells.len()), cells = cells)]).collect()
    }

    fn locked_sets(&self, LockedSets { cells, links }: &LockedSets) -> Vec<String> {
        let size = cells.len();
        let links =
            links.iter().map(|&(house, digits)| say!(self, "step-digits-in-house", digits = digits, house = house));
        let links = links.reduce(|first, second| say!(self, "step-and-also", first = first, second = second));
        vec![
            say!(self, "step-locked-sets-cells", size = size, cells = *cells),
            say!(self, "step-locked-sets-links", links = links.unwrap_or_default()),
            say!(self, "step-locked-sets", size = size),
        ]
    }

    fn exocet(&self, Exocet { base, digits, targets, band, cross, covers }: &Exocet) -> Vec<String> {
        let (band, cross) = (&band[..], &cross[..]);
        let covers = covers.iter().map(|(digit, houses)| {
            say!(self, "step-digits-in-house", digits = DigitSet::of(*digit), house = &houses[..])
        });
        let covers = covers.reduce(|first, second| say!(self, "step-and-also", first = first, second = second));
        vec![
            say!(self, "step-exocet-base", base = *base, digits = *digits, cross = cross),
            say!(self, "step-exocet-covers", band = band, covers = covers.unwrap_or_default()),
            say!(self, "step-exocet-targets", band = band, targets = Either(*targets)),
        ]
    }

    fn tridagon(&self, tridagon: &Tridagon) -> Vec<String> {
        let Tridagon { digits, diagonals, guardians } = tridagon;
        let boxes = |rising| -> Vec<House> {
            diagonals.iter().filter(|(.., rises)| *rises == rising).map(|&(block, ..)| block).collect()
        };
        let guarded: CellSet = guardians.iter().map(|guardian| guardian.cell).collect();
        let mut lines = vec![
            say!(self, "step-tridagon-cells", cells = tridagon.cells(), digits = *digits),
            say!(self, "step-tridagon-turns"),
            say!(self, "step-tridagon-odd", rising = &boxes(true)[..], falling = &boxes(false)[..]),
            say!(self, "step-tridagon-guardians", claim = self.any_of(guardians)),
        ];
        lines.extend((guarded.len() > 1).then(|| self.one_of(guarded, guardians[0].digit)));
        lines
    }
}
