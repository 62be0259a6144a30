//! Which digits are givens, judged over the whole grid.

use super::groups::DEVIATIONS_A_MEDIAN;
use super::styles::{self, StyleSplit};
use crate::vision::observe::{InkStyle, Observation, is_screenshot};
use crate::vision::{FEWEST_GIVENS, median};
use crate::{Cell, CellSet};

/// This many digits may be on the wrong side of print and handwriting at first sight.
const STRAYS: usize = 3;

/// For each cell, the log odds that a digit in it is a given.
pub(super) type Odds = [f32; 81];

/// Odds that the search will not overturn.
const CERTAIN: f32 = 9.0;
/// Odds that it will overturn at no risk.
const SLIGHT: f32 = 0.5;
/// Odds that it may overturn for one cell, but then only boldly.
const LIKELY: f32 = 3.0;
/// The splits by style that are worth a whole search each.
const MOST_SEARCHED_SPLITS: usize = 3;
/// Divides the odds of handwriting when clues are sought in it, which brings plain handwriting within reach.
const LENIENCE: f32 = 4.0;

/// The ways to tell givens from entries.
pub(super) struct Divisions {
    /// By colour, weight or background. One of these is believed only if it has a unique solution as it stands, or
    /// when some of the cells that go with it change sides.
    pub by_style: Vec<(Odds, CellSet)>,
    /// Print against handwriting or, for a puzzle copied by hand, everything as a given.
    pub plain: Odds,
    /// Everything as a given, if the supposed print and handwriting are in one ink and size: a neat hand, or an odd
    /// typeface. It is believed if the print alone has several solutions, or if hardly anything is written.
    pub all_alike: Option<Odds>,
    /// Whether some digits, but no more than a quarter, look written.
    pub hardly_written: bool,
    /// For when the plain division leads nowhere.
    pub last_resorts: Vec<Odds>,
}

pub(super) fn divide(cells: &[Observation; 81]) -> Divisions {
    let digits: CellSet = Cell::all().filter(|cell| cells[cell.index()].seen() != 0).collect();
    let print = on_screen(cells, digits, print_odds(cells, digits));
    let printed: CellSet = digits.iter().filter(|cell| print[cell.index()] > 0.0).collect();
    let by_hand = printed.len() < FEWEST_GIVENS - STRAYS;
    let (plain, pool) = if by_hand { ([CERTAIN; 81], digits) } else { (print, printed) };

    let splits = styles::splits(cells, pool);
    let demoting = |split: &StyleSplit, odds: f32| -> Odds {
        std::array::from_fn(|i| match Cell::at(i) {
            cell if split.open.contains(cell) => {
                if split.givens.contains(cell) {
                    SLIGHT
                } else {
                    -SLIGHT
                }
            }
            cell if (pool - split.givens).contains(cell) => odds,
            _ => plain[i],
        })
    };
    let mut last_resorts: Vec<Odds> =
        splits.iter().take(MOST_SEARCHED_SPLITS).map(|split| demoting(split, -LIKELY)).collect();
    if !by_hand && printed != digits {
        // Clues may have been taken for handwriting, or inked over.
        last_resorts.push(if printed.len() < FEWEST_GIVENS + STRAYS {
            [CERTAIN; 81]
        } else {
            print.map(|odds| odds.max(odds / LENIENCE))
        });
    }
    let spread =
        |group: CellSet| Spread::of(&group.iter().map(|cell| traits(&cells[cell.index()].style)).collect::<Vec<_>>());
    let all_alike = spread(printed).covers(&spread(digits - printed).middle).then_some([CERTAIN; 81]);
    Divisions {
        all_alike,
        hardly_written: (1..=digits.len() / 4).contains(&(digits - printed).len()),
        by_style: splits.iter().map(|split| (demoting(split, -CERTAIN), split.open)).collect(),
        plain,
        last_resorts,
    }
}

/// In a screenshot, the odd digit that looks written is type with an arrow across it, or an unusual glyph. It differs
/// from a digit drawn with a stylus by standing at the height of the rest, or by not looking plainly written.
fn on_screen(cells: &[Observation; 81], digits: CellSet, odds: Odds) -> Odds {
    /// In cells: a pixel of the crop, and a little more.
    const LEVEL: f32 = 0.04;
    /// A stylus leaves the model no doubt.
    const PLAINLY_WRITTEN: f32 = 0.995;
    let written = digits.iter().filter(|cell| odds[cell.index()] <= 0.0).count();
    if !is_screenshot(cells) || written * 4 > digits.len() {
        return odds;
    }
    let extent = |style: &InkStyle| [style.height, style.middle[1]];
    let usual = [0, 1].map(|axis| median(digits.iter().map(|cell| extent(&cells[cell.index()].style)[axis])));
    std::array::from_fn(|i| {
        let is_level = extent(&cells[i].style).iter().zip(usual).all(|(own, usual)| (own - usual).abs() < LEVEL);
        if is_level || cells[i].written < PLAINLY_WRITTEN { odds[i].max(CERTAIN) } else { odds[i] }
    })
}

/// The model's odds of print, helped by how each digit compares with the grid's plainly printed and written ones.
fn print_odds(cells: &[Observation; 81], digits: CellSet) -> Odds {
    /// Odds of over four to one make a digit an example of its kind.
    const PLAIN: f32 = 1.5;
    /// Fewer give no reliable median.
    const FEWEST_EXAMPLES: usize = 4;
    /// Enough to overturn an unsure model, and not a sure one.
    const MOST_HELP: f32 = 4.0;
    /// Added to both chances, so that the odds in a blank cell are even.
    const FLOOR: f32 = 1e-3;
    let model = cells.map(|cell| ((cell.printed + FLOOR) / (cell.written + FLOOR)).ln());
    let examples = |sign: f32| -> Vec<Traits> {
        let plain =
            digits.iter().filter(|cell| sign * model[cell.index()] > PLAIN && !cells[cell.index()].partly_hidden);
        plain.map(|cell| traits(&cells[cell.index()].style)).collect()
    };
    let (printed, written) = (examples(1.0), examples(-1.0));
    if printed.len() < FEWEST_EXAMPLES {
        return model;
    }
    let print = Spread::of(&printed);
    let hand = (written.len() >= FEWEST_EXAMPLES).then(|| Spread::of(&written));
    std::array::from_fn(|i| {
        let traits = traits(&cells[i].style);
        let help = match &hand {
            Some(hand) => (hand.surprise(&traits) - print.surprise(&traits)).clamp(-MOST_HELP, MOST_HELP),
            // With hardly any handwriting about, a digit that looks like the print is print.
            None => (2.0 * MOST_HELP + print.surprise(&print.middle) - print.surprise(&traits)).clamp(0.0, MOST_HELP),
        };
        // A piece of a printed digit looks like a scrawl, and its ink is mixed with whatever lies on it.
        let least = if hand.is_some() { -PLAIN } else { MOST_HELP };
        if cells[i].partly_hidden && digits.contains(Cell::at(i)) { least.max(model[i]) } else { model[i] + help }
    })
}

/// What one pen or one press keeps steady under uneven light, each scaled so that 1 is a negligible difference.
type Traits = [f32; 4];

fn traits(style: &InkStyle) -> Traits {
    /// Negligible differences: of contrast and of tint as shares of the light, and of height in cells.
    const CONTRAST: f32 = 0.04;
    const TINT: f32 = 0.025;
    const HEIGHT: f32 = 0.04;
    let light = style.paper.max(style.ink).max(1.0);
    [
        style.contrast() / light / CONTRAST,
        style.tint[0] / light / TINT,
        style.tint[1] / light / TINT,
        style.height / HEIGHT,
    ]
}

/// The middle and the scatter of some digits' traits, unmoved by a few strays.
struct Spread {
    middle: Traits,
    scatter: Traits,
}

impl Spread {
    fn of(examples: &[Traits]) -> Self {
        let middle: Traits = std::array::from_fn(|i| median(examples.iter().map(|traits| traits[i])));
        let scatter = std::array::from_fn(|i| {
            1.0 + DEVIATIONS_A_MEDIAN * median(examples.iter().map(|traits| (traits[i] - middle[i]).abs()))
        });
        Self { middle, scatter }
    }

    fn covers(&self, traits: &Traits) -> bool {
        /// In scatters. The middle of another pen or press lies further off in some trait.
        const REACH: f32 = 1.5;
        (0..traits.len()).all(|i| (traits[i] - self.middle[i]).abs() < REACH * self.scatter[i])
    }

    /// The negative log likelihood, with heavy tails: Student's t with three degrees of freedom.
    fn surprise(&self, traits: &Traits) -> f32 {
        let term = |i: usize| {
            self.scatter[i].ln() + 2.0 * (((traits[i] - self.middle[i]) / self.scatter[i]).powi(2) / 3.0).ln_1p()
        };
        (0..traits.len()).map(term).sum()
    }
}
