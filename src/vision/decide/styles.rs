//! Telling an app's givens from its player's digits, which differ only in colour, weight or background.

use super::groups::{Look, distance, groups, middle};
use super::half_turned;
use crate::vision::median;
use crate::vision::observe::{InkStyle, Observation, is_screenshot};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// The digits that may be the givens.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct StyleSplit {
    pub givens: CellSet,
    /// The digits that an app has recoloured, as selected or in conflict, and that may belong on the other side.
    pub open: CellSet,
}

/// A group this large may be the bulk of the givens, or of the entries.
const LARGE: usize = 11;
/// The faintest shading that an app would choose: in two tints, and in shade.
const SHADING: Look = [9.0, 9.0, 7.0, 1.0, 1.0];
/// Keeps the logarithm of a blank cell's strength finite.
const LEAST_STRENGTH: f32 = 0.01;

/// The ways to split the digits in `pool`, likeliest first.
pub(super) fn splits(cells: &[Observation; 81], pool: CellSet) -> Vec<StyleSplit> {
    let looks = Looks { cells, pool, screenshot: is_screenshot(cells) };
    let places = cells.map(|cell| looks.ink_place(&cell.style));
    let inks = groups(&places, pool, &|a, b| looks.screenshot || are_mingled(a, b));
    let inks = if looks.screenshot { with_outliers_apart(inks, &places) } else { inks };
    let two_inks = inks.iter().filter(|group| group.len() >= LARGE).count() >= 2;
    let mut splits = if looks.screenshot { looks.by_background(two_inks) } else { Vec::new() };
    splits.extend(looks.by_ink(&inks, &places));
    splits.retain(|split| split.givens != pool || !split.open.is_empty());
    splits.dedup();
    splits
}

/// An arrow across a digit may leave its ink between two groups, and in the wrong one.
fn with_outliers_apart(mut inks: Vec<CellSet>, places: &[Look; 81]) -> Vec<CellSet> {
    /// In deliberate differences. Thin type in one ink scatters less.
    const FAR: f32 = 3.5;
    let mut outliers = CellSet::EMPTY;
    for group in inks.iter_mut().filter(|group| group.len() >= LARGE) {
        let home = middle(places, *group);
        outliers |= group.iter().filter(|cell| distance(&places[cell.index()], &home) > FAR).collect();
        *group -= outliers;
    }
    inks.extend(outliers.iter().map(|cell| [cell].into_iter().collect::<CellSet>()));
    inks
}

struct Looks<'a> {
    cells: &'a [Observation; 81],
    pool: CellSet,
    screenshot: bool,
}

impl Looks<'_> {
    /// Light and focus vary across a photo, so there a difference must be more marked.
    fn ink_place(&self, style: &InkStyle) -> Look {
        /// What an app would choose as a difference: in two tints, shade, and the logarithms of strength and weight.
        const ON_SCREEN: Look = [24.0, 24.0, 32.0, 0.2, 0.16];
        /// The same, with contrast as a share of the light. Focus decides the weight, so it does not count.
        const IN_PHOTO: Look = [30.0, 30.0, 0.3, 0.4, 1.0];
        const LEAST_WEIGHT: f32 = 0.1;
        let ([red, blue], strength) = (style.tint, style.strength.max(LEAST_STRENGTH).ln());
        if self.screenshot {
            in_units([red, blue, style.ink, strength, style.weight.max(LEAST_WEIGHT).ln()], ON_SCREEN)
        } else {
            in_units([red, blue, style.contrast() / style.paper.max(style.ink).max(1.0), strength, 0.0], IN_PHOTO)
        }
    }

    /// Each large group of one ink: alone, then with the few digits in red, with all small groups, and with large ones.
    fn by_ink(&self, inks: &[CellSet], places: &[Look; 81]) -> Vec<StyleSplit> {
        /// A digit that touches a line, or a bare 1, measures a little off.
        const STRAY: f32 = 2.3;
        /// Twice a deliberate difference: red, and not merely less blue.
        const REDDER: f32 = 2.0;
        /// Half a deliberate difference.
        const SAME_SHADE: f32 = 0.5;
        let (large, small): (Vec<CellSet>, Vec<CellSet>) = inks.iter().partition(|group| group.len() >= LARGE);
        let small_where = |holds: &dyn Fn(CellSet) -> bool| union(small.iter().copied().filter(|&group| holds(group)));
        let odd = small_where(&|_| true);
        let (mut likely, mut unlikely) = (Vec::new(), Vec::new());
        for anchor in self.anchors(large.iter().copied(), plainness) {
            let home = middle(places, anchor);
            let remoteness = |group: CellSet| distance(&middle(places, group), &home);
            let strays = small_where(&|group| remoteness(group) < if group.len() <= 2 { STRAY } else { 1.0 });
            let selection = small_where(&|group| {
                self.values(group).len() <= 2 && !self.values(group).intersects(self.values(anchor))
            });
            // A line drawn across a digit tints it, and leaves its shade. Blue is the colour of entries.
            let crossed = small_where(&|group| {
                let [_, blue, shade, ..] = middle(places, group);
                self.screenshot && large.len() == 1 && (shade - home[2]).abs() < SAME_SHADE && blue < home[1] + 1.0
            });
            let red = small_where(&|group| middle(places, group)[0] > home[0] + REDDER);
            let others = large.iter().copied().filter(|&group| group != anchor);
            // A veil over some cells dims their digits with them.
            let is_veiled = |&group: &CellSet| {
                self.screenshot
                    && remoteness(group) < STRAY
                    && (self.paper(group) - self.paper(anchor)).abs() > SHADING[2]
            };
            let bulk = anchor | union(others.clone().filter(is_veiled));
            let alike = bulk | strays | selection | (crossed - red);
            let guesses = symmetric_completion(bulk, odd, alike).into_iter().chain([alike, alike | red, bulk | odd]);
            likely.extend(guesses.map(|givens| self.split(givens, odd)));
            let nearest = others.min_by(|&a, &b| remoteness(a).total_cmp(&remoteness(b)));
            unlikely.extend(nearest.map(|group| self.split(anchor | group | odd, odd)));
        }
        [likely, unlikely].concat()
    }

    /// The digits on a shade that empty cells do not have. Highlights fall on empty cells too, or fill whole houses;
    /// the shade of givens does neither.
    fn by_background(&self, two_inks: bool) -> Vec<StyleSplit> {
        /// A highlighted house has this many cells of one shade, beside the selected one.
        const A_HOUSE: usize = 8;
        /// Givens are shaded towards mid-grey, in light themes and dark. This many shades are one point of merit.
        const SHADES_A_POINT: f32 = 16.0;
        let place = |InkStyle { paper, paper_tint: [red, blue], .. }| in_units([red, blue, paper, 0.0, 0.0], SHADING);
        let shades = groups(&self.cells.map(|cell| place(cell.style)), !CellSet::EMPTY, &|_, _| true);
        let full = || shades.iter().copied().filter(|shade| shade.is_subset(self.pool));
        let is_scattered = |shade: &CellSet| House::all().all(|house| (house.cells() & *shade).len() < A_HOUSE);
        let greyness = |style: &InkStyle| -(style.paper - 128.0).abs() / SHADES_A_POINT;
        let Some(&anchor) = self.anchors(full().filter(is_scattered), greyness).first() else { return Vec::new() };
        let bare = shades.iter().copied().max_by_key(|&shade| (shade - self.pool).len()).unwrap_or(CellSet::EMPTY);
        let entries = (bare & self.pool) - anchor;
        // The shade may be that of every filled cell, or of the entries.
        if two_inks && (entries.is_empty() || self.typical(anchor, plainness) + 1.0 < self.typical(entries, plainness))
        {
            return Vec::new();
        }
        // A highlight may blend with the shade of givens, which then makes a shade of its own. Or it may hide it.
        let blended = union(full().filter(|shade| shade.len() < LARGE));
        let highlighted = blended | (self.pool - anchor - entries - union(full()));
        // The one cell on a shade of its own is the selected one, which has most often just been filled in.
        let selected = union(full().filter(|shade| shade.len() == 1));
        let is_hidden = blended == selected && entries.is_empty();
        let likely = anchor | (if is_hidden { highlighted } else { blended } - selected);
        let guesses = [likely, likely | selected, anchor | (highlighted - selected), anchor | highlighted];
        let guesses = symmetric_completion(anchor, highlighted, likely).into_iter().chain(guesses);
        guesses.map(|givens| self.split(givens, highlighted)).collect()
    }

    fn typical(&self, group: CellSet, measure: fn(&InkStyle) -> f32) -> f32 {
        median(group.iter().map(|cell| measure(&self.cells[cell.index()].style)))
    }

    fn paper(&self, group: CellSet) -> f32 {
        self.typical(group, |style| style.paper)
    }

    /// The one or two groups that are likeliest to be the bulk of the givens.
    fn anchors(&self, groups: impl Iterator<Item = CellSet>, merit: fn(&InkStyle) -> f32) -> Vec<CellSet> {
        let merit = |group: CellSet| self.typical(group, merit) + layout_merit(group);
        let mut anchors: Vec<CellSet> = groups.filter(|group| group.len() >= LARGE).collect();
        anchors.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
        anchors.truncate(2);
        anchors
    }

    fn split(&self, givens: CellSet, open: CellSet) -> StyleSplit {
        StyleSplit { givens, open: if self.screenshot { open } else { CellSet::EMPTY } }
    }

    fn values(&self, group: CellSet) -> DigitSet {
        group.iter().filter_map(|cell| Digit::new(self.cells[cell.index()].seen() as u8)).collect()
    }
}

fn in_units(look: Look, units: Look) -> Look {
    std::array::from_fn(|axis| look[axis] / units[axis])
}

fn union(groups: impl IntoIterator<Item = CellSet>) -> CellSet {
    groups.into_iter().fold(CellSet::EMPTY, |union, group| union | group)
}

/// The anchor with those `spare` cells that make it symmetric, if they do, and with the pairs that are `likely` givens.
fn symmetric_completion(anchor: CellSet, spare: CellSet, likely: CellSet) -> Option<CellSet> {
    let whole = anchor | half_turned(anchor);
    (whole - anchor).is_subset(spare).then_some(whole | (likely & half_turned(likely)))
}

/// Givens tend to be the stronger and greyer digits, and entries the bluer.
fn plainness(style: &InkStyle) -> f32 {
    /// A point of merit is being 28% stronger, or this many shades less tinted, or twice as many less blue.
    const STRENGTH: f32 = 4.0;
    const TINT: f32 = 40.0;
    let [red, blue] = style.tint;
    STRENGTH * style.strength.max(LEAST_STRENGTH).ln() - (red.hypot(blue) + blue.max(0.0) / 2.0) / TINT
}

/// Givens tend to lie symmetrically, and to fill less than half of the grid. In a full grid the entries are symmetric
/// too.
fn layout_merit(group: CellSet) -> f32 {
    /// Highlights may take a fifth of the givens out of their group.
    const SYMMETRIC_FIFTHS: usize = 4;
    /// Symmetry outweighs all but the plainest difference of ink.
    const SYMMETRY: f32 = 4.0;
    /// Every two givens beyond this many cost a point.
    const MOST_GIVENS: usize = 40;
    let symmetric = (group & half_turned(group)).len() * 5 >= group.len() * SYMMETRIC_FIFTHS;
    SYMMETRY * f32::from(symmetric) - group.len().saturating_sub(MOST_GIVENS) as f32 / 2.0
}

/// Whether two groups lie among each other, as givens and entries do. Glare and shadow fall in patches.
fn are_mingled(a: CellSet, b: CellSet) -> bool {
    /// In a patch, only the cells at its rim are as near to the other group as to their own.
    const MINGLED_FIFTHS: usize = 3;
    let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let nearest = |cell: Cell, group: CellSet| {
        let steps = |other: Cell| {
            cell.row_index().abs_diff(other.row_index()) + cell.column_index().abs_diff(other.column_index())
        };
        group.iter().filter(|&other| other != cell).map(steps).min().unwrap_or(usize::MAX)
    };
    few.iter().filter(|&cell| nearest(cell, many) <= nearest(cell, few)).count() * 5 >= few.len() * MINGLED_FIFTHS
}
