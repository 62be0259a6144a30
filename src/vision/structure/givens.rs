//! Which digits of a variant are givens. A killer may have none, so nothing can be inferred from their number.

use super::layout::{cell_at, index_of};
use super::symbols::SeenDigit;
use crate::rules::CellSet;
use crate::vision::median;
use crate::vision::observe::InkStyle;

/// The sets of cells whose digits may be the givens. A blank cell is in each, in case it hides a faint one.
pub(super) struct Divisions {
    /// What the looks suggest, likeliest first.
    pub likely: Vec<CellSet>,
    /// For when those lead nowhere: every digit, and none.
    pub last_resorts: Vec<CellSet>,
}

pub(super) fn divide(cells: &[SeenDigit], is_killer: bool) -> Divisions {
    /// A tint of this many shades is a colour, as apps give to entries.
    const COLOURED: f32 = 70.0;
    let side = cells.len().isqrt();
    let all = CellSet::rectangle(0, 0, side, side);
    let seen = |cell| &cells[index_of(cell, side)];
    let digits: CellSet = (0..cells.len()).filter(|&i| cells[i].seen() != 0).map(|i| cell_at(i, side)).collect();
    let written: CellSet = digits.iter().filter(|&cell| seen(cell).written).collect();
    let print: Vec<InkStyle> = (digits - written).iter().map(|cell| seen(cell).style).collect();
    let written: CellSet = written.iter().filter(|&cell| !looks_like(&seen(cell).style, &print)).collect();
    let printed = digits - written;
    let styles: Vec<InkStyle> = printed.iter().map(|cell| seen(cell).style).collect();
    let mut entries: Vec<CellSet> = Vec::new();
    if is_killer && !styles.is_empty() && styles.iter().all(|style| tint(style) > COLOURED) {
        entries.push(digits);
    }
    for weaker in weaker_looks(&styles) {
        entries.push(written | chosen(printed, weaker));
    }
    // A few digits that seem written are an odd typeface, and a puzzle with no print was copied by hand.
    let all_alike = !is_killer && (printed.len() < side / 2 || written.len() * 4 < digits.len());
    entries.push(written);
    // A typeface may pass for handwriting throughout, so ink alone may have to tell.
    let all_styles: Vec<InkStyle> = digits.iter().map(|cell| seen(cell).style).collect();
    let by_ink = weaker_looks(&all_styles).into_iter().take(usize::from(!written.is_empty()));
    entries.extend(by_ink.map(|weaker| chosen(digits, weaker)));
    entries.extend(all_alike.then_some(CellSet::EMPTY));
    entries.dedup();
    let resorts = [CellSet::EMPTY].into_iter().chain(is_killer.then_some(digits));
    let last_resorts = resorts.filter(|resort| !entries.contains(resort)).map(|entries| all - entries).collect();
    Divisions { likely: entries.into_iter().map(|entries| all - entries).collect(), last_resorts }
}

/// Whether a digit that seems written has the colour, the depth, the height and the place of printed ones. No hand
/// matches them all, but a typeface may have an odd 1 or 7.
fn looks_like(style: &InkStyle, print: &[InkStyle]) -> bool {
    /// Each trait is scaled so that print varies by less than 1.
    const TRAITS: [Trait; 5] = [
        |style| (style.tint[0] - style.paper_tint[0]) / 25.0,
        |style| (style.tint[1] - style.paper_tint[1]) / 25.0,
        |style| style.contrast() / style.paper.max(style.ink).max(1.0) / 0.15,
        |style| style.height / 0.07,
        |style| style.middle[1] / 0.05,
    ];
    !print.is_empty() && TRAITS.iter().all(|measure| (measure(style) - median(print.iter().map(measure))).abs() < 1.0)
}

fn chosen(cells: CellSet, choices: Vec<bool>) -> CellSet {
    cells.iter().zip(choices).filter_map(|(cell, is_chosen)| is_chosen.then_some(cell)).collect()
}

type Trait = fn(&InkStyle) -> f32;

fn tint(style: &InkStyle) -> f32 {
    style.tint[0].hypot(style.tint[1])
}

/// For each trait in which the digits fall into two heaps, which are in the more coloured, paler or thinner one.
fn weaker_looks(styles: &[InkStyle]) -> Vec<Vec<bool>> {
    /// Each trait is scaled so that a gap of 1 between the heaps was made on purpose. With it goes the smallest heap:
    /// one digit may be coloured, but a few are pale or thin by their shape alone.
    const TRAITS: [(Trait, usize); 3] = [
        (|style| tint(style) / 25.0, 1),
        (|style| -style.contrast() / style.paper.max(style.ink).max(1.0) / 0.1, 2),
        (|style| -style.strength.max(0.01).ln() / 0.12, 4),
    ];
    let split = |(measure, fewest): (Trait, usize)| {
        let mut values: Vec<f32> = styles.iter().map(measure).collect();
        values.sort_by(f32::total_cmp);
        let is_clean = |&at: &usize| {
            let (low, high) = values.split_at(at);
            let spread = |heap: &[f32]| median(heap.iter().map(|value| (value - heap[heap.len() / 2]).abs()));
            high[0] - low[at - 1] > 1f32.max(2.0 * (spread(low) + spread(high)))
        };
        let at = (fewest..(values.len() + 1).saturating_sub(fewest))
            .filter(is_clean)
            .max_by_key(|&at| at.min(values.len() - at))?;
        Some(styles.iter().map(|style| measure(style) >= values[at]).collect())
    };
    TRAITS.into_iter().filter_map(split).collect()
}
