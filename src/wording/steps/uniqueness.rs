//! Arguments from the puzzle having only one solution.

use super::phrases::{Count, Either, Voice, paragraph};
use crate::logic::pattern::{Deadly, Escape, Shape, Subset};
use crate::rules::{CellSet, DigitSet};

impl Voice<'_> {
    pub(super) fn deadly(&self, Deadly { shape, extras, escape }: &Deadly) -> String {
        let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
        let spare: DigitSet = extras.iter().map(|extra| extra.digit).collect();
        let (threat, pair) = match shape {
            Shape::Loop { cells, digits } => {
                let cells: CellSet = cells.iter().copied().collect();
                let mut sentences = vec![say!(self, "step-deadly-loop", cells = cells, digits = *digits)];
                let filled = cells - self.position.empty_cells();
                if !filled.is_empty() {
                    sentences.push(say!(self, "step-deadly-filled", count = filled.len(), cells = filled));
                }
                (paragraph(sentences), *digits)
            }
            Shape::Bug => (
                say!(
                    self,
                    if self.is_plain() { "step-deadly-bug" } else { "step-deadly-bug-in-any" },
                    unit = self.unit()
                ),
                DigitSet::EMPTY,
            ),
        };
        let needed = match escape {
            Escape::Diagonal { .. } | Escape::Corner { .. } => say!(self, "step-deadly-avoid"),
            _ => say!(self, "step-deadly-extras", claim = self.any_of(extras)),
        };
        let consequence = match *escape {
            Escape::OneCell => None,
            Escape::OneDigit(digit) => Some(say!(self, "step-deadly-one-digit", unit = self.unit(), digit = digit)),
            Escape::Naked(Subset { house, cells, digits }) => {
                let held = Either(self.position.candidates_in(cells));
                let helpers =
                    say!(self, "step-helpers", house = house, count = cells.len(), cells = cells, digits = held);
                let size = Count(digits.len());
                let full =
                    say!(self, "step-deadly-naked", roof = Either(roof), size = size, digits = digits, house = house);
                Some(paragraph([helpers, full]))
            }
            Escape::Hidden(Subset { house, cells, digits }) => Some(say!(
                self,
                "step-deadly-hidden",
                house = house,
                digits = digits,
                roof = roof,
                count = cells.len(),
                cells = cells
            )),
            Escape::Locked { house, digit } => {
                Some(paragraph([self.places(digit, house), say!(self, "step-deadly-locked", digits = Either(spare))]))
            }
            Escape::Diagonal { lines, digit } => {
                let other = pair - DigitSet::of(digit);
                Some(say!(
                    self,
                    "step-deadly-diagonal",
                    lines = &lines[..],
                    digit = digit,
                    roof = Either(roof),
                    other = other
                ))
            }
            Escape::Corner { corner, lines, digit } => {
                let other = pair - DigitSet::of(digit);
                Some(say!(
                    self,
                    "step-deadly-corner",
                    lines = &lines[..],
                    digit = digit,
                    corner = corner,
                    other = other
                ))
            }
        };
        [Some(paragraph([threat, needed])), consequence].into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}
