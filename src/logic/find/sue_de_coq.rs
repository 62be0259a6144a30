//! Sue de Coq: cells where a line crosses a box, helped by cells from each, have just room for their digits.

use super::als::each_group;
use super::{Flow, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{BLOCKS, CellBits, Geometry, LINES};
use crate::logic::pattern::{Pattern, Subset, SueDeCoq};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{DigitSet, House};

/// Every pattern, those with the fewest cells first.
pub(crate) fn find<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    let mut steps = Vec::new();
    for block in position.houses(BLOCKS) {
        for line in position.houses(LINES) {
            each_group(
                position,
                position.cells_of(line) & position.cells_of(block) & position.empty_cells(),
                |crossing, size, digits| {
                    if size >= 2 && digits.len() >= size + 2 {
                        complete(position, [line, block], crossing, digits, &mut steps);
                    }
                },
            );
        }
    }
    steps.sort_by_key(|&(size, _)| size);
    steps.into_iter().try_for_each(|(_, step)| found(step))
}

fn complete<G: Geometry>(
    position: &Position<G>,
    houses: [House; 2],
    crossing: G::Cells,
    digits: DigitSet,
    steps: &mut Vec<(usize, Step)>,
) {
    let spare = digits.len() - crossing.len();
    // Helpers must take up some of the crossing's spare digits: that is, bring fewer new digits than they have cells.
    let helpers = |house: House| {
        let mut helpers = Vec::new();
        each_group(position, (position.cells_of(house) & position.empty_cells()) - crossing, |cells, size, held| {
            let taken = size.saturating_sub((held - digits).len());
            if (1..spare).contains(&taken) && !digits.is_subset(held) {
                helpers.push((Subset { house, cells, digits: held }, taken));
            }
        });
        helpers
    };
    let on_line = helpers(houses[0]);
    if on_line.is_empty() {
        return;
    }
    for (in_box, taken) in helpers(houses[1]) {
        for &(on_line, _) in on_line.iter().filter(|(_, more)| taken + more == spare) {
            if on_line.cells.intersects(in_box.cells) || (on_line.digits & in_box.digits).intersects(digits) {
                continue;
            }
            let [line, block] = [(on_line, in_box), (in_box, on_line)]
                .map(|(own, other)| Subset { digits: own.digits | (digits - other.digits), ..own });
            let victims = |part: Subset<G::Cells>| {
                position.select(position.cells_of(part.house) - crossing - part.cells, part.digits)
            };
            let mut eliminate = [victims(line), victims(block)].concat();
            eliminate.sort();
            eliminate.dedup();
            if !eliminate.is_empty() {
                let pattern = Pattern::SueDeCoq(Box::new(SueDeCoq {
                    crossing: crossing.into(),
                    line: line.widened(),
                    block: block.widened(),
                }));
                let size = (crossing | line.cells | block.cells).len();
                steps.push((size, Step::eliminating(Technique::SueDeCoq, eliminate, pattern)));
            }
        }
    }
}
