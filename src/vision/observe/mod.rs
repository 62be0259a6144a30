//! The third stage: what each cell of a mesh looks like, on its own.

mod crop;
mod obstruction;
mod strokes;
mod style;
mod typeface;

pub(crate) use crop::{MARGIN as CROP_MARGIN, cut_into, shades_in_middle};
pub(crate) use style::InkStyle;

use super::classify::{CellScores, Crop, KindScores, Shape, classify};
use super::fit::Lattice;
use super::plane::Pyramid;
use super::{FEWEST_GIVENS, Picture, median};

/// A grid with fewer digits than this is not taken for a Sudoku.
pub(crate) const FEWEST_DIGITS: usize = 8;

/// A probability of more than two to one.
const CLEARLY: f32 = 0.7;

/// The impression that one cell gives. Its `f32`s are probabilities.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Observation {
    /// Of no full-size digit, then of 1 to 9.
    pub digit: [f32; 10],
    pub printed: f32,
    pub written: f32,
    pub marks: f32,
    /// Of something that has no place in a Sudoku, or that hides the cell.
    pub foreign: f32,
    /// Whether the picture's frame cuts off some of its middle.
    pub beyond_frame: bool,
    /// Whether its digit shows only in part. In a blank, whether there is a slight sign that one is out of sight.
    pub partly_hidden: bool,
    /// How many of its sides do not show, in a grid whose lines mostly do.
    pub missing_sides: u8,
    pub style: InkStyle,
    pub shape: Shape,
}

impl Observation {
    /// The likeliest content: 0 for none, or the digit.
    pub fn seen(&self) -> usize {
        (0..10).max_by(|&a, &b| self.digit[a].total_cmp(&self.digit[b])).unwrap_or(0)
    }

    pub fn confidence(&self) -> f32 {
        self.digit[self.seen()]
    }

    /// Whether its likeliest content is more than twice as likely as all the rest.
    pub fn is_legible(&self) -> bool {
        self.confidence() > CLEARLY
    }

    pub fn is_hidden(&self) -> bool {
        self.foreign > CLEARLY
    }

    /// Moves `share` of the way towards another impression of the same cell.
    pub fn blend(&mut self, other: &Self, share: f32) {
        let kinds = [&mut self.printed, &mut self.written, &mut self.marks, &mut self.foreign];
        let theirs = other.digit.into_iter().chain([other.printed, other.written, other.marks, other.foreign]);
        self.digit.iter_mut().chain(kinds).zip(theirs).for_each(|(ours, theirs)| *ours += (theirs - *ours) * share);
    }

    /// Allows for a `chance` that the impression says nothing of the digit.
    fn doubt(&mut self, chance: f32) {
        self.blend(&Self { digit: [0.1; 10], ..*self }, chance);
    }

    /// Weighs in the `likelihoods` of each value by the grid's own typeface.
    fn match_print(&mut self, likelihoods: [f32; 10]) {
        /// The network sees the same pixels, so it counts for less.
        const SAY: f32 = 0.6;
        /// The chance that the network saw nothing of a digit that is there.
        const OVERLOOKED: f32 = 0.003;
        let odds: [f32; 10] =
            std::array::from_fn(|value| likelihoods[value] * (self.digit[value] + OVERLOOKED).powf(SAY));
        self.digit = odds.map(|share| share / odds.iter().sum::<f32>());
    }

    /// Takes its digit for print, since it fits the typeface.
    fn take_for_print(&mut self) {
        /// The chance that a piece of handwriting fits as well.
        const WRITTEN: f32 = 0.02;
        let some = 1.0 - self.digit[0];
        let written = self.written.min(WRITTEN * some);
        (self.printed, self.written, self.marks, self.foreign) = (some - written, written, 0.0, 0.0);
    }

    /// Takes a written letter for the one digit that it is like, if there is one: a 4 may look like a U or a Y.
    fn take_letter_for_digit(&mut self) {
        /// The network gives other scrawls less chance of being any digit.
        const LEAST: f32 = 0.04;
        /// Of that chance, the share that one digit must have.
        const MOSTLY: f32 = 0.85;
        let (some, likeliest) = (1.0 - self.digit[0], self.digit[1..].iter().copied().fold(0.0, f32::max));
        if self.foreign > 0.5 && self.written > self.printed && likeliest > LEAST.max(MOSTLY * some) {
            self.digit = std::array::from_fn(|value| if value == 0 { 0.0 } else { self.digit[value] / some });
            (self.written, self.foreign) = (self.written + self.foreign, 0.0);
        }
    }

    fn from_scores(scores: &CellScores) -> Self {
        let KindScores { printed, written, marks, foreign, .. } = scores.kind;
        Self { digit: scores.digit, printed, written, marks, foreign, shape: scores.shape, ..Self::default() }
    }
}

/// Whether the cells are as even as only a screen or a document draws them: flat, and many of the very same shade.
pub(crate) fn is_screenshot(cells: &[Observation; 81]) -> bool {
    /// Two thirds of the cells: the rest may hold pencil marks or gradients.
    const MOSTLY: usize = 54;
    /// Of flat cells, a quarter share a shade even where givens, boxes and highlights each have their own.
    const ALIKE_IF_FLAT: usize = 22;
    /// No light is even enough to give half the cells of a photo one shade.
    const ALIKE: usize = 40;
    let mut shades = [0; 256];
    cells.iter().for_each(|cell| shades[usize::from(cell.style.paper as u8)] += 1);
    let mostly_flat = cells.iter().filter(|cell| cell.style.flat).count() > MOSTLY;
    shades.iter().any(|&count| count >= if mostly_flat { ALIKE_IF_FLAT } else { ALIKE })
}

/// A picture, ready to be looked at.
pub(crate) struct Scene<'a> {
    pub picture: &'a Picture,
    pub pyramid: Pyramid,
}

/// The 81 cells of a mesh, cut out.
pub(crate) struct CellCrops {
    pub lattice: Lattice,
    pub crops: Vec<Crop>,
}

impl CellCrops {
    /// By one quarter, as [`Lattice::turned`].
    fn turned(&self) -> Self {
        let Lattice { rows, columns, .. } = self.lattice;
        let earlier = |index: usize| index % rows * columns + columns - 1 - index / rows;
        let crops = (0..self.crops.len()).map(|index| crop::turned(&self.crops[earlier(index)])).collect();
        Self { lattice: self.lattice.turned(1), crops }
    }
}

impl<'a> Scene<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self { picture, pyramid: picture.pyramid() }
    }

    pub fn cut(&self, lattice: Lattice) -> CellCrops {
        CellCrops { crops: lattice.cells().map(|cell| crop::cut(&self.pyramid, cell)).collect(), lattice }
    }

    pub fn styles(&self, crops: &CellCrops) -> Vec<InkStyle> {
        crops
            .lattice
            .cells()
            .zip(&crops.crops)
            .map(|(cell, crop)| InkStyle::measure(self.picture, cell, crop))
            .collect()
    }

    /// Turns the crops so that their digits stand upright, and looks at each cell. Gives up on what is plainly no Sudoku.
    pub fn observe(&self, mut crops: CellCrops) -> Option<(CellCrops, [Observation; 81])> {
        // A third of the cells, three in each row and column, is usually enough to tell rubbish and a turned page.
        let in_probe = |index: &usize| (index / 9 + index % 9).is_multiple_of(3);
        let pick = |probe: bool| -> Vec<Crop> {
            (0..81).filter(|index| in_probe(index) == probe).map(|index| crops.crops[index]).collect()
        };
        let mut scores = classify(&pick(true));
        if scores.iter().filter(|scores| scores.kind.foreign > 0.5).count() * 2 > scores.len() {
            return None;
        }
        if !matches!(likeliest_turn(&scores), (1.., true)) {
            scores.extend(classify(&pick(false)));
        }
        let scores: Vec<CellScores> = if let (quarters @ 1.., _) = likeliest_turn(&scores) {
            crops = (0..quarters).fold(crops, |crops, _| crops.turned());
            classify(&crops.crops)
        } else {
            let mut next = [27, 0];
            let in_order = (0..81).map(|index| {
                let next = &mut next[usize::from(in_probe(&index))];
                *next += 1;
                scores[*next - 1]
            });
            in_order.collect()
        };
        // Very small digits pass for pencil marks at first.
        if scores.iter().filter(|scores| scores.digit[0] < 0.5 || scores.kind.marks > 0.5).count() < FEWEST_DIGITS {
            return None;
        }
        let styles = self.styles(&crops);
        let mut cells: [Observation; 81] =
            std::array::from_fn(|i| Observation { style: styles[i], ..Observation::from_scores(&scores[i]) });
        self.look_again(&crops.lattice, &mut cells);
        self.magnify_small_digits(&crops.lattice, &mut cells);
        if cells.iter().filter(|cell| cell.seen() != 0).count() < FEWEST_DIGITS {
            return None;
        }
        obstruction::discount(self, &crops, &mut cells);
        Some((crops, cells))
    }

    /// The digit in each cell of a lattice of any size, where one is legible, row by row as they stand upright.
    pub fn digits(&self, lattice: Lattice) -> Vec<Option<usize>> {
        let crops = self.cut(lattice);
        let mut scores = classify(&crops.crops);
        if let (quarters @ 1.., _) = likeliest_turn(&scores) {
            scores = classify(&(0..quarters).fold(crops, |crops, _| crops.turned()).crops);
        }
        let digit =
            |cell: Observation| Some(cell.seen()).filter(|&seen| seen != 0 && cell.is_legible() && !cell.is_hidden());
        scores.iter().map(Observation::from_scores).map(digit).collect()
    }

    /// Small is relative: where a grid's digits are all small, what is as tall as they are is no pencil mark.
    /// Such cells are looked at again from closer.
    fn magnify_small_digits(&self, lattice: &Lattice, cells: &mut [Observation; 81]) {
        /// In cells. The network starts to take shorter digits for pencil marks.
        const SMALL: f32 = 0.44;
        /// The height that it knows best.
        const USUAL: f32 = 0.55;
        /// Fewer digits give no reliable median.
        const FEWEST_EXAMPLES: usize = 5;
        /// Pencil marks keep further than this from the middle, in cells.
        const CENTRAL: f32 = 0.24;
        /// One hand's digits vary this much about their median height.
        const LIKE_HEIGHT: [f32; 2] = [0.7, 1.5];
        /// Type varies only by the pixels that it falls on.
        const SAME_HEIGHT: [f32; 2] = [0.8, 1.3];
        /// A cell with less chance of holding marks, or small print with less of being written, was not hampered by its size.
        const HINT: f32 = 0.02;
        /// The widest close look, in cells: any wider would be the same look.
        const WIDEST: f32 = 0.9;
        /// The close look all but replaces the first.
        const TRUST: f32 = 0.98;
        let height_of = |kind: fn(&Observation) -> f32| {
            let heights: Vec<f32> =
                cells.iter().filter(|cell| kind(cell) > 0.5).map(|cell| cell.style.height).collect();
            if heights.len() < FEWEST_EXAMPLES { 1.0 } else { median(heights.into_iter()) }
        };
        let is_central = |cell: &Observation| cell.style.middle.iter().all(|at| (at - 0.5).abs() < CENTRAL);
        let (mut height, mut like) = (height_of(|cell| cell.printed).min(height_of(|cell| cell.written)), LIKE_HEIGHT);
        // Where hardly a digit is seen, a puzzle's worth of marks that stand alone in the middle are the digits.
        let lone = || {
            cells
                .iter()
                .filter(|cell| is_central(cell) && cell.style.height <= SMALL && (cell.seen() != 0 || cell.marks > 0.5))
        };
        if cells.iter().filter(|cell| cell.seen() != 0).count() < FEWEST_GIVENS && lone().count() >= FEWEST_GIVENS {
            (height, like) = (median(lone().map(|cell| cell.style.height)), SAME_HEIGHT);
        }
        if height > SMALL {
            return;
        }
        let prints_small = height_of(|cell| cell.printed) <= height;
        let is_small_digit = |&index: &usize| {
            let cell = &cells[index];
            let is_hampered = cell.marks > HINT || (cell.seen() != 0 && cell.written > HINT && prints_small);
            is_hampered && is_central(cell) && (like[0]..like[1]).contains(&(cell.style.height / height))
        };
        let closer = |&index: &usize| {
            let InkStyle { height, middle: [u, v], .. } = cells[index].style;
            let side = (height / USUAL).min(WIDEST);
            crop::cut(&self.pyramid, lattice.cell(index / 9, index % 9).part(u - side / 2.0, v - side / 2.0, side))
        };
        let small: Vec<usize> = (0..81).filter(is_small_digit).collect();
        let scores = classify(&small.iter().map(closer).collect::<Vec<_>>());
        for (index, scores) in small.into_iter().zip(scores) {
            cells[index].blend(&Observation::from_scores(&scores), TRUST);
        }
    }

    /// Averages the least clear cells over slightly different crops, which evens out the luck of the cut.
    fn look_again(&self, lattice: &Lattice, cells: &mut [Observation; 81]) {
        /// Other crops seldom overturn an impression as sure as this.
        const CLEAR: f32 = 0.95;
        /// Keeps the cost to about a third of the first look.
        const MOST_CELLS: usize = 10;
        /// Left, top and side, in cells.
        const FRAMES: [[f32; 3]; 3] = [[0.04, 0.04, 0.92], [-0.06, -0.01, 1.06], [0.01, -0.06, 1.06]];
        let mut unclear: Vec<usize> = (0..81).filter(|&i| cells[i].confidence() < CLEAR).collect();
        unclear.sort_by(|&a, &b| cells[a].confidence().total_cmp(&cells[b].confidence()));
        unclear.truncate(MOST_CELLS);
        let crops_of = |&index: &usize| {
            FRAMES.map(|[left, top, side]| {
                crop::cut(&self.pyramid, lattice.cell(index / 9, index % 9).part(left, top, side))
            })
        };
        let scores = classify(&unclear.iter().flat_map(crops_of).collect::<Vec<_>>());
        for (&index, scores) in unclear.iter().zip(scores.chunks(FRAMES.len())) {
            for (earlier, scores) in scores.iter().enumerate() {
                cells[index].blend(&Observation::from_scores(scores), 1.0 / (earlier + 2) as f32);
            }
        }
    }
}

/// The clockwise quarter turns by which the digits appear turned, by their vote, and whether it is a landslide.
fn likeliest_turn(scores: &[CellScores]) -> (usize, bool) {
    /// In nats: the votes of three clear digits.
    const LANDSLIDE: f32 = 12.0;
    /// Added to each probability, so that no one digit has a veto.
    const FLOOR: f32 = 0.02;
    let votes = |quarters: usize| -> f32 {
        let vote = |scores: &CellScores| {
            let KindScores { printed, written, .. } = scores.kind;
            (printed + written) * (scores.turn[quarters] + FLOOR).ln()
        };
        scores.iter().map(vote).sum()
    };
    let mut turns = [0, 1, 2, 3];
    turns.sort_by(|&a, &b| votes(b).total_cmp(&votes(a)));
    (turns[0], votes(turns[0]) - votes(turns[1]) > LANDSLIDE)
}
