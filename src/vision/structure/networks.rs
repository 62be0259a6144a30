//! The three networks of this stage, and the crops that they take. `training/variants` makes them.

use std::sync::LazyLock;

use crate::vision::classify::{Network, softmax};
use crate::vision::geometry::Quad;
use crate::vision::observe::cut_into;
use crate::vision::plane::Pyramid;

/// "No sum", the sums from 1 to 99, and a number with an operator, as in KenKen.
pub(super) const SUM_CLASSES: usize = 101;
/// A blank, the numbers from 0 to 16, and the letters from A to P in either case.
pub(super) const SYMBOL_CLASSES: usize = 34;
/// The first digit (0 for no sum); the second digit, none, or an operator; and the turn.
const SUM_OUTPUTS: usize = 10 + 12 + 4;
/// The symbol, its kind and its turn.
const SYMBOL_OUTPUTS: usize = SYMBOL_CLASSES + 4 + 4;
const LAYOUT_OUTPUTS: usize = 23;
/// The unit of the layout network's misplacements, in cells.
const SHIFT_UNIT: f32 = 0.05;

fn embedded(bytes: &[u8], side: usize, outputs: usize) -> Network {
    Network::parse(bytes, side, outputs).expect("the tests of pictures run the embedded weights")
}

static LAYOUT: LazyLock<Network> = LazyLock::new(|| embedded(include_bytes!("layout.weights"), 64, LAYOUT_OUTPUTS));
static SUMS: LazyLock<Network> = LazyLock::new(|| embedded(include_bytes!("sums.weights"), 48, SUM_OUTPUTS));
static SYMBOLS: LazyLock<Network> = LazyLock::new(|| embedded(include_bytes!("symbols.weights"), 40, SYMBOL_OUTPUTS));

/// What is drawn in and around one cell, as log odds. Sides run clockwise from the top, and corners from the top left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellLayout {
    /// Of a bold line on each side.
    pub bold: [f32; 4],
    /// Of a cage's outline along each side.
    pub outline: [f32; 4],
    /// Of a sum in each corner.
    pub sum: [f32; 4],
    /// Of a diagonal that reaches each corner.
    pub diagonal: [f32; 4],
    /// How far outside its line each side was placed, in cells.
    pub shift: [f32; 4],
    /// Of lying within a cage's outline.
    pub caged: f32,
    /// Of a dot, a line or a shape that belongs to some other rule.
    pub sign: f32,
    /// Of being a cell at all.
    pub on_board: f32,
}

/// What a small piece of text may be. Each array of probabilities sums to one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<const CLASSES: usize> {
    pub class: [f32; CLASSES],
    /// Blank, printed, written, or pencil marks.
    pub kind: [f32; 4],
    /// By how many clockwise quarter turns it appears turned.
    pub turn: [f32; 4],
}

pub(super) fn layouts(pyramid: &Pyramid, cells: &[Quad]) -> Vec<CellLayout> {
    /// Enough to show the outlines next door, and the other lines at each crossing to compare with.
    const AROUND: f32 = 0.3;
    let layout = |logits: &[f32; LAYOUT_OUTPUTS]| {
        let four = |group: usize| std::array::from_fn(|index| logits[4 * group + index]);
        let [.., caged, sign, on_board] = *logits;
        let shift = four(4).map(|shift| shift * SHIFT_UNIT);
        CellLayout { bold: four(0), outline: four(1), sum: four(2), diagonal: four(3), shift, caged, sign, on_board }
    };
    let squares = cells.iter().map(|cell| cell.part(-AROUND, -AROUND, 1.0 + 2.0 * AROUND));
    run::<64>(&LAYOUT, pyramid, squares).as_chunks().0.iter().map(layout).collect()
}

/// The square in which a sum is read: how far outside its cell it starts, and its side. This one holds the widest sum.
pub(super) const SUM_FRAME: [f32; 2] = [0.1, 0.72];

/// The sum in one corner of each cell.
pub(super) fn sums(
    pyramid: &Pyramid,
    cells: &[Quad],
    corner: usize,
    [outside, span]: [f32; 2],
) -> Vec<Text<SUM_CLASSES>> {
    let start = |is_far: bool| if is_far { 1.0 + outside - span } else { -outside };
    let (left, top) = (start(corner == 1 || corner == 2), start(corner >= 2));
    let text = |logits: &[f32; SUM_OUTPUTS]| {
        let (first, second) = (softmax::<10>(logits), softmax::<12>(&logits[10..]));
        let class = std::array::from_fn(|sum| match sum {
            0 => first[0],
            1..10 => first[sum] * second[10],
            10..100 => first[sum / 10] * second[sum % 10],
            _ => (1.0 - first[0]) * second[11],
        });
        Text { class, kind: [0.0, 1.0, 0.0, 0.0], turn: softmax(&logits[22..]) }
    };
    run::<48>(&SUMS, pyramid, cells.iter().map(|cell| cell.part(left, top, span)))
        .as_chunks()
        .0
        .iter()
        .map(text)
        .collect()
}

pub(super) fn symbols(pyramid: &Pyramid, cells: &[Quad]) -> Vec<Text<SYMBOL_CLASSES>> {
    const AROUND: f32 = 0.125;
    let text = |logits: &[f32; SYMBOL_OUTPUTS]| Text {
        class: softmax(logits),
        kind: softmax(&logits[SYMBOL_CLASSES..]),
        turn: softmax(&logits[SYMBOL_CLASSES + 4..]),
    };
    let squares = cells.iter().map(|cell| cell.part(-AROUND, -AROUND, 1.0 + 2.0 * AROUND));
    run::<40>(&SYMBOLS, pyramid, squares).as_chunks().0.iter().map(text).collect()
}

/// The log likelihood of each turn, if all the texts are turned alike.
pub(super) fn turn_votes<const CLASSES: usize>(texts: &[Text<CLASSES>]) -> [f32; 4] {
    /// No single text may veto a turn.
    const LEAST: f32 = 0.02;
    let weight = |text: &Text<CLASSES>| text.kind[1] + text.kind[2];
    std::array::from_fn(|turn| texts.iter().map(|text| weight(text) * (text.turn[turn] + LEAST).ln()).sum())
}

fn run<const SIDE: usize>(network: &Network, pyramid: &Pyramid, squares: impl Iterator<Item = Quad>) -> Vec<f32> {
    /// The share of a crop, on each side, that `cut_into` adds around what it is given.
    const ADDED: f32 = 0.1;
    let middles: Vec<Quad> = squares.map(|square| square.part(ADDED, ADDED, 1.0 - 2.0 * ADDED)).collect();
    network.logits(middles.len(), &|index, input| {
        let mut crop = vec![0; SIDE * SIDE];
        cut_into::<SIDE>(pyramid, middles[index], &mut crop);
        normalise(&crop, input);
    })
}

/// Takes light and theme out, exactly as `training/variants/train.py` does.
fn normalise(crop: &[u8], input: &mut [f32]) {
    let count = crop.len() as f32;
    let mean = crop.iter().map(|&shade| u32::from(shade)).sum::<u32>() as f32 / count;
    let offsets = || crop.iter().map(|&shade| f32::from(shade) - mean);
    let (squares, cubes) = offsets().fold((0.0, 0.0), |(two, three), x| (two + x * x, three + x * x * x));
    // Ink is the rarer tone, so it skews the crop its own way.
    let gain = if cubes > 0.0 { 1.0 } else { -1.0 } / (f32::sqrt(squares / count) + 0.01 * mean + 1.0);
    for (value, offset) in input.iter_mut().zip(offsets()) {
        *value = offset * gain / (1.0 + (offset * gain).abs() / 4.0);
    }
}
