//! What keeps a cell from being seen whole: the picture's frame, something that lies on the page, glare or a fold.
//!
//! The network looks at one crop, and half a digit may look just like another. These signs come from the whole grid.

use std::cell::LazyCell;

use super::strokes::{Strokes, has_blot, unveiled};
use super::typeface::Typeface;
use super::{CellCrops, InkStyle, Observation, Scene, is_screenshot};
use crate::vision::classify::classify;
use crate::vision::fit::{Lattice, missing_sides};
use crate::vision::geometry::{Point, Quad};
use crate::vision::median;

/// The chance that a digit which is partly out of sight is not what it looks like.
const HALF_SEEN: f32 = 0.1;
/// Cells this near share their light, and take in both shades of a chequered grid.
const REACH: usize = 2;

/// The signs that something is in the way of a cell.
#[derive(Clone, Copy, Debug)]
struct Signs {
    beyond_frame: bool,
    /// Whether the frame may have taken a part of its digit.
    cut: bool,
    lost_lines: bool,
    not_paper: bool,
    /// Whether something dark and thick lies across it, as a pen would.
    dark_blot: bool,
    swallowed: bool,
    /// Whether the network suspects as much.
    odd: bool,
}

impl Signs {
    fn any(self) -> bool {
        self.cut || self.lost_lines || self.not_paper || self.dark_blot || self.swallowed || self.odd
    }
}

impl CellCrops {
    /// For each cell of a square board, whether something seems to lie on it. On a screen, colours are highlights.
    pub fn hidden(&self, styles: &[InkStyle], on_paper: bool) -> Vec<bool> {
        let around = |index: usize| neighbours(index, self.lattice.rows).map(|other| &styles[other]);
        let is_hidden = |(index, scores)| {
            Observation::from_scores(scores).is_hidden() || (on_paper && is_not_paper(&styles[index], around(index)))
        };
        classify(&self.crops).iter().enumerate().map(is_hidden).collect()
    }
}

impl Scene<'_> {
    /// Whether the picture's frame may have taken a part of a cell's digit.
    pub fn cuts_off(&self, cell: Quad) -> bool {
        /// The side of the middle that holds most of a digit.
        const BODY: f32 = 0.5;
        !self.shows_middle(cell, BODY)
    }

    fn shows_middle(&self, cell: Quad, side: f32) -> bool {
        let middle = cell.part(0.5 - side / 2.0, 0.5 - side / 2.0, side);
        middle.0.into_iter().all(|corner| self.pyramid.full().shows(corner))
    }
}

/// Marks the cells that are out of sight, wholly or in part, and reads what is left of their print.
pub(super) fn discount(scene: &Scene, crops: &CellCrops, cells: &mut [Observation; 81]) {
    /// Print that is less clear than this is compared with the rest.
    const CLEAR: f32 = 0.97;
    /// So is handwriting with this chance of being print, and it must fit closely.
    const MAYBE_PRINT: f32 = 0.005;
    /// The share of its ink that a printed digit leaves unexplained. Most handwriting and pencil marks leave more.
    const LEEWAY: f32 = 0.25;
    /// More cells than this in need of comparing are no Sudoku, or past help.
    const MOST_COMPARED: usize = 40;
    /// The say of the network's look at a cell once its glare is taken off.
    const THROUGH_GLARE: f32 = 0.8;
    // Nothing lies on top of a screenshot, whose highlights often swallow lines.
    let on_paper = !is_screenshot(cells);
    let missing = if on_paper { missing_sides(&scene.pyramid, &crops.lattice) } else { [0; 81] };
    cells.iter_mut().zip(missing).for_each(|(cell, missing)| cell.missing_sides = missing);
    let first = *cells;
    let signs: Vec<Signs> = (0..81).map(|index| signs(scene, crops, &first, on_paper, index)).collect();
    let typeface = LazyCell::new(|| Typeface::of(crops, &first, |index| !signs[index].any()));
    let mut comparisons = 0..MOST_COMPARED;
    for (index, (observation, &signs)) in cells.iter_mut().zip(&signs).enumerate() {
        let (crop, paper) = (&crops.crops[index], LazyCell::new(|| paper_around(&first, index)));
        let unveiled = (on_paper && signs.any()).then(|| unveiled(crop, paper.paper)).flatten();
        if let Some(unveiled) = unveiled {
            // Where it shows no digit, the glare may still hide one.
            let through = Observation::from_scores(&classify(&[unveiled])[0]);
            observation.blend(&through, if through.seen() == 0 { 0.0 } else { THROUGH_GLARE });
        }
        if on_paper && !(Signs { odd: false, ..signs }).any() {
            observation.take_letter_for_digit();
        }
        let looks_printed = observation.printed > 0.5;
        let is_unclear = observation.printed > MAYBE_PRINT
            && observation.confidence().min(observation.printed) < CLEAR
            && (looks_printed || observation.seen() != 0);
        let leeway = if signs.any() || looks_printed { LEEWAY } else { LEEWAY / 3.0 };
        let likelihoods = (on_paper && (signs.any() || is_unclear) && comparisons.next().is_some()).then(|| {
            let typeface = typeface.as_ref()?;
            let strokes = match &unveiled {
                Some(unveiled) => Strokes::under_glare(crop, unveiled, paper.paper, typeface.reach),
                None => Strokes::of(crop, typeface.reach),
            };
            let cell = crops.lattice.cell(index / 9, index % 9);
            let in_sight = if signs.any() { strokes.in_sight(scene.picture, cell, &paper) } else { [!0; _] };
            typeface.compare(index, &strokes.ink, &in_sight).likelihoods(leeway)
        });
        match likelihoods.flatten() {
            Some(likelihoods) => {
                observation.match_print(likelihoods);
                // A neat 1 fits within the leeway of blurred print, which then says nothing of its kind.
                if signs.any() || !looks_printed {
                    observation.take_for_print();
                }
            }
            None if observation.seen() != 0 && signs.any() => observation.doubt(HALF_SEEN),
            None if signs.beyond_frame || signs.lost_lines || signs.dark_blot => observation.foreign = 1.0,
            None => {}
        }
        observation.partly_hidden = signs.any();
        observation.beyond_frame = signs.cut;
    }
}

fn signs(
    scene: &Scene,
    CellCrops { lattice, crops }: &CellCrops,
    cells: &[Observation; 81],
    on_paper: bool,
    index: usize,
) -> Signs {
    /// The side of the middle of a cell, without which it is out of the picture.
    const HEART: f32 = 0.15;
    /// The network gives whole digits and blanks less chance than this of being something else.
    const ODD: f32 = 0.2;
    /// A shadow leaves more of the light than this.
    const BLOT: f32 = 0.45;
    let cell = lattice.cell(index / 9, index % 9);
    let Observation { missing_sides, marks, foreign, .. } = cells[index];
    Signs {
        beyond_frame: !scene.shows_middle(cell, HEART),
        cut: scene.cuts_off(cell),
        // Pencil marks in a corner blur the two sides that meet there.
        lost_lines: missing_sides >= if marks > 0.5 { 3 } else { 2 },
        not_paper: on_paper && is_not_paper(&cells[index].style, around(cells, index)),
        dark_blot: on_paper
            && has_blot(&crops[index], (BLOT * median(around(cells, index).map(|style| style.paper))) as u8),
        swallowed: on_paper && is_swallowed(lattice, index),
        odd: foreign > ODD,
    }
}

/// The styles of the other cells within [`REACH`].
fn around(cells: &[Observation; 81], index: usize) -> impl Iterator<Item = &InkStyle> + Clone {
    neighbours(index, 9).map(|other| &cells[other].style)
}

/// The other cells within [`REACH`], on a board of `side` rows.
fn neighbours(index: usize, side: usize) -> impl Iterator<Item = usize> + Clone {
    let near = move |place: usize| place.saturating_sub(REACH)..(place + REACH + 1).min(side);
    let others = near(index / side).flat_map(move |row| near(index % side).map(move |column| row * side + column));
    others.filter(move |&other| other != index)
}

fn paper_around(cells: &[Observation; 81], index: usize) -> InkStyle {
    let typical = |tone: &dyn Fn(&InkStyle) -> f32| median(around(cells, index).map(tone));
    let paper_tint = [0, 1].map(|axis| typical(&|style| style.paper_tint[axis]));
    InkStyle { paper: typical(&|style| style.paper), paper_tint, ..InkStyle::default() }
}

/// Whether a cell's background is unlike the paper around it. Shadows only darken, and keep the paper's hue.
fn is_not_paper<'a>(own: &InkStyle, others: impl Iterator<Item = &'a InkStyle> + Clone) -> bool {
    /// Glare, or a white label, is this much lighter than nearly all of them.
    const LIGHTER: f32 = 1.15;
    /// Skin or plastic differs in tint from nearly all of them by this share of the light.
    const OTHER_HUE: f32 = 0.2;
    /// As many of them as one patch may also cover.
    const PATCH: usize = 3;
    let around = || others.clone();
    let hue = |style: &InkStyle| style.paper_tint.map(|tint| tint / style.paper.max(1.0));
    let as_light = around().filter(|other| LIGHTER * other.paper > own.paper).count();
    let like_hue = |other: &&InkStyle| (Point::from(hue(own)) - Point::from(hue(other))).length() < OTHER_HUE;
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
