//! Telling an app's givens from its player's digits, which differ only in colour, weight or background.

use super::groups::{Place, distance, groups, middle};
use super::half_turned;
use crate::vision::median;
use crate::vision::observe::{Observation, Style, is_screenshot};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// The digits that may be the givens.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Split {
    pub givens: CellSet,
    /// The digits that an app has recoloured, as selected or in conflict, and that may belong on the other side.
    pub open: CellSet,
}

/// A group this large may be the bulk of the givens, or of the entries.
const LARGE: usize = 11;

/// The ways to split the digits in `pool`, likeliest first.
pub(super) fn splits(cells: &[Observation; 81], pool: CellSet) -> Vec<Split> {
    let looks = Looks { cells, pool, screenshot: is_screenshot(cells) };
    let places = cells.map(|cell| looks.ink_place(&cell.style));
    let inks = groups(&places, pool, &|a, b| looks.screenshot || are_mingled(a, b));
    let two_inks = inks.iter().filter(|group| group.len() >= LARGE).count() >= 2;
    let mut splits = if looks.screenshot && !two_inks { looks.by_background() } else { Vec::new() };
    splits.extend(looks.by_ink(&inks, &places));
    splits.retain(|split| split.givens != pool || !split.open.is_empty());
    splits.dedup();
    splits
}

struct Looks<'a> {
    cells: &'a [Observation; 81],
    pool: CellSet,
    screenshot: bool,
}

impl Looks<'_> {
    /// Light and focus vary across a photo, so there a difference must be more marked.
    fn ink_place(&self, style: &Style) -> Place {
        let ([red, blue], strength) = (style.tint, style.strength.max(0.01).ln());
        if self.screenshot {
            [red / 24.0, blue / 24.0, style.ink / 32.0, strength / 0.2, style.weight.max(0.1).ln() / 0.16]
        } else {
            [red / 30.0, blue / 30.0, style.contrast() / style.paper.max(style.ink).max(1.0) / 0.3, strength / 0.4, 0.0]
        }
    }

    /// Each large group of one ink: alone, then with the few digits in red, with all small groups, and with large ones.
    fn by_ink(&self, inks: &[CellSet], places: &[Place; 81]) -> Vec<Split> {
        /// A digit that touches a line, or a bare 1, measures a little off.
        const STRAY: f32 = 2.3;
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
            let red = small_where(&|group| middle(places, group)[0] > home[0] + 2.0);
            let alike = anchor | strays | selection;
            let guesses = symmetric_completion(anchor, odd).into_iter().chain([alike, alike | red, anchor | odd]);
            likely.extend(guesses.map(|givens| self.split(givens, odd)));
            let others = large.iter().copied().filter(|&group| group != anchor);
            let nearest = others.min_by(|&a, &b| remoteness(a).total_cmp(&remoteness(b)));
            unlikely.extend(nearest.map(|group| self.split(anchor | group | odd, odd)));
        }
        [likely, unlikely].concat()
    }

    /// The digits on a shade that empty cells do not have. Highlights fall on empty cells too, or fill whole houses;
    /// the shade of givens does neither.
    fn by_background(&self) -> Vec<Split> {
        let place =
            |Style { paper, paper_tint: [red, blue], .. }: Style| [red / 9.0, blue / 9.0, paper / 7.0, 0.0, 0.0];
        let shades = groups(&self.cells.map(|cell| place(cell.style)), !CellSet::EMPTY, &|_, _| true);
        let full = || shades.iter().copied().filter(|shade| shade.is_subset(self.pool));
        let is_scattered = |shade: &CellSet| House::all().all(|house| (house.cells() & *shade).len() < 8);
        let greyness = |style: &Style| -(style.paper - 128.0).abs() / 16.0;
        let Some(&anchor) = self.anchors(full().filter(is_scattered), greyness).first() else { return Vec::new() };
        let highlighted = union(full().filter(|shade| shade.len() < LARGE));
        // The one cell on a shade of its own is the selected one, which has most often just been filled in.
        let selected = union(full().filter(|shade| shade.len() == 1));
        let guesses = [anchor | (highlighted - selected), anchor | highlighted];
        let guesses = symmetric_completion(anchor, highlighted).into_iter().chain(guesses);
        guesses.map(|givens| self.split(givens, highlighted)).collect()
    }

    /// The one or two groups that are likeliest to be the bulk of the givens.
    fn anchors(&self, groups: impl Iterator<Item = CellSet>, merit: fn(&Style) -> f32) -> Vec<CellSet> {
        let merit = |group: CellSet| {
            median(group.iter().map(|cell| merit(&self.cells[cell.index()].style))) + layout_merit(group)
        };
        let mut anchors: Vec<CellSet> = groups.filter(|group| group.len() >= LARGE).collect();
        anchors.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
        anchors.truncate(2);
        anchors
    }

    fn split(&self, givens: CellSet, open: CellSet) -> Split {
        Split { givens, open: if self.screenshot { open } else { CellSet::EMPTY } }
    }

    fn values(&self, group: CellSet) -> DigitSet {
        group.iter().filter_map(|cell| Digit::new(self.cells[cell.index()].seen() as u8)).collect()
    }
}

fn union(groups: impl IntoIterator<Item = CellSet>) -> CellSet {
    groups.into_iter().fold(CellSet::EMPTY, |union, group| union | group)
}

/// The anchor with those `spare` cells that make it symmetric, if they do.
fn symmetric_completion(anchor: CellSet, spare: CellSet) -> Option<CellSet> {
    let whole = anchor | half_turned(anchor);
    (whole - anchor).is_subset(spare).then_some(whole)
}

/// Givens tend to be the stronger and greyer digits.
fn plainness(style: &Style) -> f32 {
    4.0 * style.strength.max(0.01).ln() - style.tint[0].hypot(style.tint[1]) / 40.0
}

/// Givens tend to lie symmetrically, and to fill less than half of the grid. In a full grid the entries are symmetric
/// too.
fn layout_merit(group: CellSet) -> f32 {
    let symmetric = (group & half_turned(group)).len() * 5 >= group.len() * 4;
    4.0 * f32::from(symmetric) - group.len().saturating_sub(40) as f32 / 2.0
}

/// Whether two groups lie among each other, as givens and entries do. Glare and shadow fall in patches.
fn are_mingled(a: CellSet, b: CellSet) -> bool {
    let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let nearest = |cell: Cell, group: CellSet| {
        let steps = |other: Cell| {
            cell.row_index().abs_diff(other.row_index()) + cell.column_index().abs_diff(other.column_index())
        };
        group.iter().filter(|&other| other != cell).map(steps).min().unwrap_or(usize::MAX)
    };
    few.iter().filter(|&cell| nearest(cell, many) <= nearest(cell, few)).count() * 5 >= few.len() * 3
}
