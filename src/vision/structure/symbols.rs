//! The digit in each cell, whichever way the puzzle prints digits beyond 9.

use std::ops::Range;

use super::layout::cell_at;
use super::networks::{self, SYMBOL_CLASSES, Text};
use super::{costs, likeliest};
use crate::rules::{CellSet, Rules};
use crate::vision::classify::{CROP_SIDE, CellScores, Crop, classify};
use crate::vision::fit::Lattice;
use crate::vision::geometry::Quad;
use crate::vision::median;
use crate::vision::observe::{CellCrops, InkStyle, Scene, cut_into, shades_in_middle};
use crate::vision::plane::Pyramid;

/// The classes of the number 0 and of the letter A.
const ZERO: usize = 1;
const LETTER_A: usize = 18;
/// Two alphabets that differ by one symbol.
const UP_TO_G: &str = "123456789ABCDEFG";
const HEXADECIMAL: &str = "0123456789ABCDEF";

/// What one cell may hold.
#[derive(Clone, Default)]
pub(super) struct SeenDigit {
    /// For a blank and for each digit, how many nats less likely it is than the likeliest.
    pub costs: Vec<f32>,
    pub written: bool,
    pub marked: bool,
    /// Whether it plainly holds a symbol that the puzzle has no use for.
    pub foreign: bool,
    /// Whether the picture's edge cuts it off. It is then blank.
    pub outside: bool,
    pub style: InkStyle,
}

impl SeenDigit {
    fn blank(size: usize, style: InkStyle) -> Self {
        let costs = (0..=size).map(|value| if value == 0 { 0.0 } else { f32::INFINITY }).collect();
        Self { costs, style, ..Self::default() }
    }

    /// The likeliest content: 0 for none, or the digit.
    pub fn seen(&self) -> u8 {
        self.costs.iter().position(|&cost| cost == 0.0).unwrap_or(0) as u8
    }

    /// The probability of a content.
    pub fn chance(&self, value: u8) -> f32 {
        super::chance(&self.costs, value.into())
    }
}

pub(super) struct Digits {
    /// One for each place of the board, row by row.
    pub cells: Vec<SeenDigit>,
    /// The characters of the digits from 1 up, unless they are numbers.
    alphabet: Option<&'static str>,
    /// Upright.
    pub crops: CellCrops,
}

impl Digits {
    /// Reads an upright mesh whose digits go up to `size`.
    pub fn read(scene: &Scene, lattice: &Lattice, size: usize, is_killer: bool) -> Self {
        /// Digits lower than this, in cells, pass for pencil marks. Those are lower still, or off centre.
        const SMALL: Range<f32> = 0.17..0.34;
        const OFF_CENTRE: f32 = 0.1;
        /// The share of a cell that shows small digits at a usual size.
        const CLOSER: f32 = 0.6;
        let crops = scene.cut(lattice.clone());
        let styles = scene.styles(&crops);
        let is_small = |style: &InkStyle| {
            is_inked(style)
                && SMALL.contains(&style.height)
                && style.middle.iter().all(|at| (at - 0.5).abs() < OFF_CENTRE)
        };
        let look = |span: f32| {
            look_at(
                scene,
                lattice.cells().map(|cell| cell.part(0.5 - span / 2.0, 0.5 - span / 2.0, span)),
                &styles,
                size,
                is_killer,
            )
        };
        let (mut cells, mut alphabet) = look(1.0);
        let count =
            |cells: &[SeenDigit], test: &dyn Fn(&SeenDigit) -> bool| cells.iter().filter(|cell| test(cell)).count();
        let small = count(&cells, &|cell| is_small(&cell.style));
        if small >= size / 2 && small > count(&cells, &|cell| cell.seen() != 0 && cell.style.height >= SMALL.end) {
            let closer = look(CLOSER);
            // Marks in the middle of a cell mostly come several together, which makes no digit.
            if 6 * count(&closer.0, &|cell| is_small(&cell.style) && cell.seen() != 0) >= 5 * small {
                (cells, alphabet) = closer;
            }
        }
        for (cell, _) in cells.iter_mut().zip(lattice.cells()).filter(|&(_, quad)| scene.cuts_off(quad)) {
            *cell = SeenDigit { outside: true, ..SeenDigit::blank(size, cell.style) };
        }
        Self { cells, alphabet, crops }
    }

    pub fn is_screenshot(&self) -> bool {
        2 * self.cells.iter().filter(|cell| cell.style.flat).count() > self.cells.len()
    }

    /// The places, seen as blank, on which something seems to lie.
    pub fn covered(&self) -> CellSet {
        /// If more than one cell in this many is odd, that is the puzzle's style.
        const ONE_CELL_IN: usize = 5;
        let styles: Vec<InkStyle> = self.cells.iter().map(|cell| cell.style).collect();
        let hidden = self.crops.hidden(&styles, !self.is_screenshot());
        let is_covered = |&index: &usize| hidden[index] && self.cells[index].seen() == 0 && !self.cells[index].outside;
        let covered = (0..hidden.len()).filter(is_covered).map(|index| cell_at(index, self.crops.lattice.rows));
        Some(covered.collect::<CellSet>()).filter(|cells| cells.len() * ONE_CELL_IN <= hidden.len()).unwrap_or_default()
    }

    /// The places that seem to hold a digit.
    pub fn filled(&self) -> CellSet {
        let filled = (0..self.cells.len()).filter(|&index| self.cells[index].seen() != 0);
        filled.map(|index| cell_at(index, self.crops.lattice.rows)).collect()
    }

    /// The same rules, printed as this grid prints them.
    pub fn printed(&self, rules: &Rules) -> Rules {
        let symbols = self.alphabet.and_then(|alphabet| alphabet.get(..rules.size().into()));
        symbols.and_then(|symbols| rules.with_symbols(symbols).ok()).unwrap_or_else(|| rules.clone())
    }
}

/// What each cell holds, and the alphabet.
fn look_at(
    scene: &Scene,
    quads: impl Iterator<Item = Quad>,
    styles: &[InkStyle],
    size: usize,
    is_killer: bool,
) -> (Vec<SeenDigit>, Option<&'static str>) {
    let (inked, quads): (Vec<usize>, Vec<Quad>) =
        quads.enumerate().filter(|&(index, _)| is_inked(&styles[index])).unzip();
    let texts = networks::symbols(&scene.pyramid, &quads);
    let (alphabet, classes) = likeliest_alphabet(&texts, size);
    // The digit network knows far more hands and typefaces, but only the digits from 1 to 9.
    let is_numeric = size <= 9 && alphabet.is_none();
    let seconds = if is_numeric { classify_digits(&scene.pyramid, &quads) } else { Vec::new() };
    let mut cells: Vec<SeenDigit> = styles.iter().map(|&style| SeenDigit::blank(size, style)).collect();
    for (number, (&index, text)) in inked.iter().zip(&texts).enumerate() {
        cells[index] = SeenDigit { style: styles[index], ..seen_digit(text, &classes, seconds.get(number), is_killer) };
    }
    // A smaller board has too few digits for their counts to say anything.
    if cells.len() > 81 {
        even_out(&mut cells, size as u8);
    }
    let sixteens = inked.iter().zip(quads).filter(|&(&index, _)| cells[index].seen() == 16).map(|(_, quad)| quad);
    if alphabet == Some(UP_TO_G) && are_crossed_zeros(&scene.pyramid, sixteens) {
        cells.iter_mut().for_each(|cell| cell.costs[1..].rotate_right(1));
        return (cells, Some(HEXADECIMAL));
    }
    (cells, alphabet)
}

/// Whether what was taken for a G is a zero with a stroke or a dot in it, which looks the same upside down.
fn are_crossed_zeros(pyramid: &Pyramid, cells: impl Iterator<Item = Quad>) -> bool {
    /// In drawn puzzles a G is near 0.7, or 0.9 if bold and blurred. Most zeros pass 0.95.
    const SYMMETRIC: f32 = 0.94;
    median(cells.map(|cell| symmetry(pyramid, cell))) > SYMMETRIC
}

/// Up to 1: how well the middle of a cell correlates with itself turned upside down, about the best centre.
fn symmetry(pyramid: &Pyramid, cell: Quad) -> f32 {
    const SIDE: usize = 32;
    /// The symbol may be this many pixels off centre.
    const REACH: usize = 3;
    let mut shades = [0; SIDE * SIDE];
    cut_into::<SIDE>(pyramid, cell.part(0.18, 0.18, 0.64), &mut shades);
    let about = |top: usize, left: usize| {
        let span = |start: usize| start.saturating_sub(2 * REACH)..(SIDE + start - 2 * REACH).min(SIDE);
        let part: Vec<f32> = span(top).flat_map(|y| span(left).map(move |x| f32::from(shades[y * SIDE + x]))).collect();
        let mean = part.iter().sum::<f32>() / part.len() as f32;
        let products = part.iter().zip(part.iter().rev()).map(|(a, b)| (a - mean) * (b - mean));
        products.sum::<f32>() / part.iter().map(|shade| (shade - mean).powi(2)).sum::<f32>().max(1.0)
    };
    (0..=4 * REACH).flat_map(|top| (0..=4 * REACH).map(move |left| about(top, left))).fold(0.0, f32::max)
}

/// A puzzle uses its symbols about equally often. If one is scarce, this typeface's looks like another: it gains weight.
fn even_out(cells: &mut [SeenDigit], size: u8) {
    /// Each round changes a weight by this factor at most, so that in all a clear symbol stays what it is.
    const MOST: f32 = 1.5;
    const ROUNDS: usize = 5;
    /// Counts differ by a few by chance.
    const CHANCE: f32 = 3.0;
    for _ in 0..ROUNDS {
        let counts: Vec<f32> = (1..=size).map(|digit| cells.iter().map(|cell| cell.chance(digit)).sum()).collect();
        let mean = counts.iter().sum::<f32>() / counts.len() as f32;
        let weights = counts.iter().map(|count| ((mean + CHANCE) / (count + CHANCE)).clamp(MOST.recip(), MOST));
        let weights: Vec<f32> = [1.0].into_iter().chain(weights).collect();
        for cell in cells.iter_mut().filter(|cell| is_inked(&cell.style)) {
            cell.costs =
                costs(&(0..).zip(&weights).map(|(value, weight)| weight * cell.chance(value)).collect::<Vec<_>>());
        }
    }
}

fn classify_digits(pyramid: &Pyramid, cells: &[Quad]) -> Vec<CellScores> {
    let cut = |&cell: &Quad| {
        let mut crop: Crop = [0; _];
        cut_into::<CROP_SIDE>(pyramid, cell, &mut crop);
        crop
    };
    classify(&cells.iter().map(cut).collect::<Vec<_>>())
}

/// The range of shades in the middle of a cell, where a digit would be, against its light.
pub(super) fn ink_in_middle(pyramid: &Pyramid, cell: Quad) -> u32 {
    let [darkest, lightest] = shades_in_middle(pyramid, cell);
    255 * u32::from(lightest.saturating_sub(darkest)) / u32::from(lightest)
}

/// The log likelihood of each turn, by the symbols in some cells.
pub(super) fn turn_votes(pyramid: &Pyramid, cells: &[Quad], are_digits: bool) -> [f32; 4] {
    let mut texts = networks::symbols(pyramid, cells);
    let seconds = if are_digits { classify_digits(pyramid, cells) } else { Vec::new() };
    let as_text = |(text, second): (&Text<SYMBOL_CLASSES>, CellScores)| Text { turn: second.turn, ..*text };
    texts.extend(texts.iter().zip(seconds).map(as_text).collect::<Vec<_>>());
    networks::turn_votes(&texts)
}

/// Whether a cell has anything in it that the networks could read.
fn is_inked(style: &InkStyle) -> bool {
    /// The faintest pencil is darker than this, in shades.
    const FAINTEST: f32 = 6.0;
    style.contrast() > FAINTEST
}

/// The alphabet that accounts for most of what is seen, and the class of each of its digits.
fn likeliest_alphabet(texts: &[Text<SYMBOL_CLASSES>], size: usize) -> (Option<&'static str>, Vec<usize>) {
    /// In order of preference. One symbol that only a later alphabet has is more likely misread.
    const ALPHABETS: [Option<&str>; 4] = [None, Some(UP_TO_G), Some(HEXADECIMAL), Some("ABCDEFGHIJKLMNOP")];
    const PREFERENCE: f32 = 0.3;
    let class = |symbol: u8| match symbol {
        b'0'..=b'9' => ZERO + usize::from(symbol - b'0'),
        _ => LETTER_A + usize::from(symbol - b'A'),
    };
    let classes = ALPHABETS.map(|alphabet| match alphabet {
        None => (ZERO + 1..=ZERO + size).collect(),
        Some(symbols) => symbols.bytes().take(size).map(class).collect::<Vec<_>>(),
    });
    let held = |classes: &[usize]| {
        texts.iter().map(|text| classes.iter().map(|&class| text.class[class]).sum::<f32>()).sum::<f32>()
    };
    // In a small grid a zero stands for a blank.
    let merit =
        |index: usize| if index == 2 && size <= 9 { 0.0 } else { held(&classes[index]) - PREFERENCE * index as f32 };
    let best = likeliest(&[0, 1, 2, 3].map(merit));
    (ALPHABETS[best], classes[best].clone())
}

fn seen_digit(
    text: &Text<SYMBOL_CLASSES>,
    classes: &[usize],
    second: Option<&CellScores>,
    is_killer: bool,
) -> SeenDigit {
    /// The digit network's share of the say. It has met no cages, so among them it has only the rest, but for handwriting.
    const SAY: f32 = 0.7;
    /// A symbol is foreign when the alphabet and the blank together have less probability than this.
    const FOREIGN: f32 = 0.02;
    let zero = if second.is_some() { text.class[ZERO] } else { 0.0 };
    let mut chances: Vec<f32> =
        [text.class[0] + zero].into_iter().chain(classes.iter().map(|&class| text.class[class])).collect();
    let foreign = chances.iter().sum::<f32>() < FOREIGN;
    let [_, mut printed, mut written, marks] = text.kind;
    if let Some(second) = second {
        (printed, written) = (printed + second.kind.printed, written + second.kind.written);
        let say = if is_killer && printed > written { 1.0 - SAY } else { SAY };
        for (chance, other) in chances.iter_mut().zip(second.digit) {
            *chance = chance.powf(1.0 - say) * other.powf(say);
        }
    }
    SeenDigit {
        costs: costs(&chances),
        written: written > printed,
        marked: marks > 0.5,
        foreign,
        ..SeenDigit::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::Picture;
    use crate::vision::geometry::Point;

    /// Whether a symbol is a zero. It is drawn a little off centre, in units of its own half height.
    fn is_zero(is_ink: fn(f32, f32) -> bool) -> bool {
        let shade = |x: u32, y: u32| if is_ink((x as f32 - 33.0) / 16.0, (y as f32 - 30.0) / 16.0) { 30 } else { 230 };
        let cell = Quad([[0.0, 0.0], [64.0, 0.0], [64.0, 64.0], [0.0, 64.0]].map(Point::from));
        are_crossed_zeros(&Picture::from_fn(64, 64, |x, y| [shade(x, y); 3]).pyramid(), [cell].into_iter())
    }

    fn on_ring(x: f32, y: f32) -> bool {
        (0.72..1.0).contains(&(x / 0.75).hypot(y))
    }

    #[test]
    fn a_crossed_or_dotted_zero_is_told_from_a_g() {
        assert!(is_zero(|x, y| on_ring(x, y) || ((x + 0.7 * y).abs() < 0.13 && y.abs() < 0.7)));
        assert!(is_zero(|x, y| on_ring(x, y) || x.hypot(y) < 0.2));
        let open_ring_and_bar = |x: f32, y: f32| {
            (on_ring(x, y) && !(x > 0.0 && (-0.55..0.0).contains(&y)))
                || ((0.0..0.7).contains(&x) && (0.0..0.22).contains(&y))
        };
        assert!(!is_zero(open_ring_and_bar));
    }
}
