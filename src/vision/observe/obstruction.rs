//! What keeps a cell from being seen whole: the picture's frame, something that lies on the page, glare or a fold.
//!
//! The network looks at one crop, and half a digit may look just like another. These signs come from the whole grid.

use super::{InkStyle, Observation, is_screenshot};
use crate::vision::fit::{Lattice, missing_sides};
use crate::vision::geometry::Quad;
use crate::vision::median;
use crate::vision::plane::Pyramid;

/// The chance that a digit which is partly out of sight is not what it looks like.
const HALF_SEEN: f32 = 0.2;
/// The same, when no more than its tips can be missing.
const GRAZED: f32 = 0.03;

/// Marks the cells that are out of sight, and lowers the confidence in digits that partly are.
pub(super) fn discount(pyramid: &Pyramid, lattice: &Lattice, cells: &mut [Observation; 81]) {
    /// The side of the middle of a cell, without which it is out of the picture.
    const HEART: f32 = 0.15;
    /// The side of the middle that holds most of a digit.
    const BODY: f32 = 0.5;
    // Nothing lies on top of a screenshot, whose highlights often swallow lines.
    let on_paper = !is_screenshot(cells);
    let missing = if on_paper { missing_sides(pyramid, lattice) } else { [0; 81] };
    let styles = cells.map(|cell| cell.style);
    for (index, (observation, cell)) in cells.iter_mut().zip(lattice.cells()).enumerate() {
        let shows = |side: f32| {
            let middle = cell.part(0.5 - side / 2.0, 0.5 - side / 2.0, side);
            middle.0.into_iter().all(|corner| pyramid.full().shows(corner))
        };
        observation.beyond_frame = !shows(HEART);
        observation.missing_sides = missing[index];
        // Pencil marks in a corner blur the two sides that meet there.
        let lost_lines = missing[index] >= if observation.marks > 0.5 { 3 } else { 2 };
        let covered = lost_lines || (on_paper && is_not_paper(&styles, index));
        let swallowed = on_paper && is_swallowed(lattice, index);
        let cut_into = !shows(BODY) || swallowed;
        if observation.seen() == 0 {
            // What is left of a digit looks like neither a digit nor an empty cell.
            let remnant = cut_into && observation.digit[0] - observation.marks < 1.0 - GRAZED;
            if observation.beyond_frame || covered || remnant {
                observation.foreign = 1.0;
            }
        } else if covered || cut_into || observation.foreign > HALF_SEEN {
            observation.partly_hidden = true;
            observation.doubt(if swallowed { HALF_SEEN / 2.0 } else { HALF_SEEN });
        }
        observation.beyond_frame |= !shows(BODY) && observation.is_hidden();
    }
}

/// Whether a cell's background is unlike the paper around it. Shadows only darken, and keep the paper's hue.
fn is_not_paper(styles: &[InkStyle; 81], index: usize) -> bool {
    /// Cells this near share their light, and take in both shades of a chequered grid.
    const REACH: usize = 2;
    /// Glare, or a white label, is this much lighter than nearly all of them.
    const LIGHTER: f32 = 1.15;
    /// Skin or plastic differs in tint from nearly all of them by this share of the light.
    const OTHER_HUE: f32 = 0.2;
    /// As many of them as one patch may also cover.
    const PATCH: usize = 3;
    let own = &styles[index];
    let is_near = |&other: &usize| (other / 9).abs_diff(index / 9).max((other % 9).abs_diff(index % 9)) <= REACH;
    let around = || (0..81).filter(is_near).filter(|&other| other != index).map(|other| &styles[other]);
    let hue = |style: &InkStyle| style.paper_tint.map(|tint| tint / style.paper.max(1.0));
    let as_light = around().filter(|other| LIGHTER * other.paper > own.paper).count();
    let like_hue = |other: &&InkStyle| (hue(own)[0] - hue(other)[0]).hypot(hue(own)[1] - hue(other)[1]) < OTHER_HUE;
    as_light.min(around().filter(like_hue).count()) <= PATCH * around().count() / (2 * REACH + 1).pow(2)
}

/// Whether a cell is so much narrower than those on either side of it that a fold, or another page, has taken a part.
fn is_swallowed(lattice: &Lattice, index: usize) -> bool {
    /// Perspective and bold lines change a cell by less.
    const NARROWER: f32 = 0.86;
    let (row, column) = (index / 9, index % 9);
    let span = |cell: Quad, side: usize| (cell.sides()[side] - cell.sides()[side + 2]).length();
    let is_narrow = |place: usize, width: &dyn Fn(usize) -> f32| {
        let around = median((place.saturating_sub(2)..(place + 3).min(9)).map(width));
        width(place) < NARROWER * around
    };
    is_narrow(column, &|column| span(lattice.cell(row, column), 0))
        || is_narrow(row, &|row| span(lattice.cell(row, column), 1))
}
