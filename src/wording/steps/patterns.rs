//! Fish, wings, colourings and the other named patterns.

use super::phrases::{Count, Either, Voice, paragraph};
use crate::logic::pattern::{Als, Colouring, Combination, Fish, Subset, SueDeCoq, Verdict};
use crate::logic::wide::Step;
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet};

impl Voice<'_> {
    pub(super) fn fish(&self, &Fish { digit, ref base, ref cover, fins }: &Fish, step: &Step) -> String {
        let mut lines: Vec<_> = base.iter().map(|&house| self.places(digit, house)).collect();
        let mut argument = Vec::new();
        if !fins.is_empty() {
            let victims: CellSet = step.eliminate.iter().map(|gone| gone.cell).collect();
            lines.push(say!(
                self,
                "step-fin-true",
                count = fins.len(),
                fins = Either(fins),
                digit = digit,
                cells = victims,
                victims = victims.len(),
                unit = self.unit()
            ));
            argument.push(say!(self, "step-fin-false", count = fins.len()));
        }
        argument.push(say!(
            self,
            "step-fish",
            base = &base[..],
            cover = &cover[..],
            size = Count(base.len()),
            digit = digit
        ));
        let in_base = |gone: &Candidate| base.iter().any(|&house| self.position.cells_of(house).contains(gone.cell));
        if step.eliminate.iter().any(in_base) {
            argument.push(say!(self, "step-fish-overlap", digit = digit));
        }
        lines.push(paragraph(argument));
        lines.join("\n")
    }

    pub(super) fn wing(&self, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> String {
        let mut lines = vec![self.options(pivot)];
        for pincer in pincers {
            let shared = self.position.candidates(pincer) - DigitSet::of(digit);
            lines.extend(shared.iter().map(|lost| self.petal(lost, CellSet::of(pincer), digit)));
        }
        let holders = CellSet::from_iter([pivot, pincers[0], pincers[1]]) & self.position.places(digit);
        lines.push(self.one_of(holders, digit));
        lines.join("\n")
    }

    pub(super) fn death_blossom(&self, stem: Cell, digit: Digit, petals: &[(Digit, Als)]) -> String {
        let mut lines = vec![self.options(stem)];
        lines.extend(petals.iter().map(|&(lost, petal)| self.petal(lost, petal.cells, digit)));
        let cells = petals.iter().fold(CellSet::EMPTY, |cells, (_, petal)| cells | petal.cells);
        lines.push(self.one_of(cells & self.position.places(digit), digit));
        lines.join("\n")
    }

    /// What follows for an almost locked set when the cell that it sees takes one of its digits.
    fn petal(&self, lost: Digit, cells: CellSet, digit: Digit) -> String {
        let left = self.position.candidates_in(cells) - DigitSet::of(lost);
        say!(self, "step-petal", count = cells.len(), lost = lost, cells = cells, left = left, digit = digit)
    }

    pub(super) fn remote_pair(&self, digits: DigitSet, cells: &[Cell]) -> String {
        let path = self.messages.cells(cells.iter().copied());
        let ends: CellSet = cells.first().into_iter().chain(cells.last()).copied().collect();
        say!(
            self,
            "step-remote-pair",
            cells = path,
            either = Either(digits),
            digits = digits,
            ends = ends,
            unit = self.unit()
        )
    }

    pub(super) fn colouring(&self, &Colouring { digit, ref clusters, verdict }: &Colouring) -> String {
        let mut lines = Vec::new();
        for (cluster, [a, b]) in clusters.iter().zip([["A", "B"], ["C", "D"]].map(|names| names.map(String::from))) {
            lines.extend(cluster.pairs.iter().map(|&(_, _, house)| self.places(digit, house)));
            let [first, second] = cluster.colours;
            lines.push(say!(self, "step-colours", a = a, first = first, b = b, second = second, digit = digit));
        }
        lines.push(match verdict {
            Verdict::Trap => say!(self, "step-colour-trap", unit = self.unit(), digit = digit),
            Verdict::Wrap([one, other]) => {
                say!(self, "step-colour-wrap", unit = self.unit(), one = one, other = other, digit = digit)
            }
            Verdict::Bridge([one, other]) => {
                say!(self, "step-colour-bridge", unit = self.unit(), one = one, other = other, digit = digit)
            }
            Verdict::Pincer([[one, c], [other, d]]) => {
                say!(
                    self,
                    "step-colour-pincer",
                    unit = self.unit(),
                    one = one,
                    c = c,
                    other = other,
                    d = d,
                    digit = digit
                )
            }
        });
        lines.join("\n")
    }

    pub(super) fn sue_de_coq(&self, &SueDeCoq { crossing, line, block }: &SueDeCoq) -> String {
        let held = |cells| self.position.candidates_in(cells);
        let helpers = |Subset { house, cells, .. }: Subset| {
            say!(self, "step-helpers", house = house, count = cells.len(), cells = cells, digits = Either(held(cells)))
        };
        let size = Count((crossing | line.cells | block.cells).len());
        [
            say!(
                self,
                "step-crossing",
                cells = crossing,
                line = line.house,
                block = block.house,
                digits = Either(held(crossing))
            ),
            helpers(line),
            helpers(block),
            say!(
                self,
                "step-sue-de-coq",
                size = size,
                line = line.house,
                on_line = line.digits,
                block = block.house,
                in_block = block.digits
            ),
        ]
        .join("\n")
    }

    pub(super) fn aligned(&self, cells: &[Cell], combinations: &[Combination], eliminate: &[Candidate]) -> String {
        let all: CellSet = cells.iter().copied().collect();
        let mut lines = vec![say!(self, "step-aligned", cells = all, claim = self.any_of(eliminate))];
        for Combination { digits, empties } in combinations {
            let mut filling: Vec<_> =
                cells.iter().zip(digits).map(|(&cell, &digit)| Candidate::new(cell, digit)).collect();
            filling.sort();
            let claims = self.messages.and(filling.iter().map(|&candidate| self.claim_of(candidate, true)));
            lines.push(match *empties {
                Some(cell) => say!(
                    self,
                    "step-aligned-empties",
                    claims = claims,
                    cell = cell,
                    digits = Either(self.position.candidates(cell))
                ),
                None => say!(self, "step-aligned-repeats", claims = claims),
            });
        }
        lines.push(say!(self, "step-aligned-fails"));
        lines.join("\n")
    }

    pub(super) fn template(&self, digit: Digit, layouts: usize, reserved: &[(Digit, CellSet)], step: &Step) -> String {
        let mut lines: Vec<_> = reserved
            .iter()
            .map(|&(digit, cells)| say!(self, "step-template-reserved", digit = digit, cells = cells))
            .collect();
        let cells: CellSet = step.place.iter().chain(&step.eliminate).map(|candidate| candidate.cell).collect();
        let verdict = if step.place.is_empty() {
            say!(self, "step-template-never", count = layouts, cells = Either(cells))
        } else {
            say!(self, "step-template-always", count = layouts, cells = cells)
        };
        let number = self.messages.number(layouts as u64);
        lines.push(paragraph([say!(self, "step-template", digit = digit, count = layouts, number = number), verdict]));
        lines.join("\n")
    }
}
