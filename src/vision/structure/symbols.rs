//! The digit in each cell, whichever way the puzzle prints digits beyond 9.

use super::layout::cell_at;
use super::networks::{self, SYMBOL_CLASSES, Text};
use super::{costs, likeliest};
use crate::rules::{CellSet, Rules};
use crate::vision::classify::{CellScores, classify};
use crate::vision::fit::Lattice;
use crate::vision::geometry::Quad;
use crate::vision::observe::{CellCrops, InkStyle, Scene};

/// The classes of the number 0 and of the letter A.
const ZERO: usize = 1;
const LETTER_A: usize = 18;

/// What one cell may hold.
#[derive(Clone, Default)]
pub(super) struct SeenDigit {
    /// For a blank and for each digit, how many nats less likely it is than the likeliest.
    pub costs: Vec<f32>,
    pub written: bool,
    pub marked: bool,
    /// Whether it plainly holds a symbol that the puzzle has no use for.
    pub foreign: bool,
    pub style: InkStyle,
}

impl SeenDigit {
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
    pub fn read(scene: &Scene, lattice: &Lattice, size: usize) -> Self {
        let crops = scene.cut(lattice.clone());
        let styles = scene.styles(&crops);
        let inked: Vec<usize> = (0..styles.len()).filter(|&index| is_inked(&styles[index])).collect();
        let quads: Vec<Quad> = lattice.cells().collect();
        let texts = networks::symbols(&scene.pyramid, &inked.iter().map(|&index| quads[index]).collect::<Vec<_>>());
        let (alphabet, classes) = likeliest_alphabet(&texts, size);
        // The digit network knows far more hands, but only the digits from 1 to 9.
        let is_numeric = size <= 9 && alphabet.is_none();
        let seconds =
            classify(&inked.iter().filter(|_| is_numeric).map(|&index| crops.crops[index]).collect::<Vec<_>>());
        let blank: Vec<f32> = (0..=size).map(|value| if value == 0 { 0.0 } else { f32::INFINITY }).collect();
        let mut cells: Vec<SeenDigit> =
            styles.iter().map(|&style| SeenDigit { costs: blank.clone(), style, ..SeenDigit::default() }).collect();
        for (number, (&index, text)) in inked.iter().zip(&texts).enumerate() {
            cells[index] = SeenDigit { style: styles[index], ..seen_digit(text, &classes, seconds.get(number)) };
        }
        Self { cells, alphabet, crops }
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

/// Whether a cell has anything in it that the networks could read.
fn is_inked(style: &InkStyle) -> bool {
    /// The faintest pencil is darker than this, in shades.
    const FAINTEST: f32 = 6.0;
    style.contrast() > FAINTEST
}

/// The alphabet that accounts for most of what is seen, and the class of each of its digits.
fn likeliest_alphabet(texts: &[Text<SYMBOL_CLASSES>], size: usize) -> (Option<&'static str>, Vec<usize>) {
    /// In order of preference. One symbol that only a later alphabet has is more likely misread.
    const ALPHABETS: [Option<&str>; 4] =
        [None, Some("123456789ABCDEFG"), Some("0123456789ABCDEF"), Some("ABCDEFGHIJKLMNOP")];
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

fn seen_digit(text: &Text<SYMBOL_CLASSES>, classes: &[usize], second: Option<&CellScores>) -> SeenDigit {
    /// The share of the say that the digit network has over print. Over handwriting it has the rest.
    const OVER_PRINT: f32 = 0.35;
    /// A symbol is foreign when the alphabet and the blank together have less probability than this.
    const FOREIGN: f32 = 0.02;
    let zero = if second.is_some() { text.class[ZERO] } else { 0.0 };
    let mut chances: Vec<f32> =
        [text.class[0] + zero].into_iter().chain(classes.iter().map(|&class| text.class[class])).collect();
    let foreign = chances.iter().sum::<f32>() < FOREIGN;
    let [_, mut printed, mut written, marks] = text.kind;
    if let Some(second) = second {
        (printed, written) = (printed + second.kind.printed, written + second.kind.written);
        let say = if written > printed { 1.0 - OVER_PRINT } else { OVER_PRINT };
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
