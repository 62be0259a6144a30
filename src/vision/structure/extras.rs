//! Diagonals and windows, and the signs of rules that are not read.

use super::layout::{Edge, Layout, brightness, cell_at, colour_distance, edges};
use crate::rules::{CellSet, HouseKind, Kind, Kinds, Rules};
use crate::vision::median;

/// Log odds of a sign that scribbles seldom reach.
pub(super) const PLAIN_SIGN: f32 = 1.5;

/// The cells of the houses of one kind.
fn cells_of(rules: &Rules, kind: HouseKind) -> CellSet {
    rules.houses().filter(|house| house.kind() == kind).fold(CellSet::EMPTY, |all, house| all | rules.cells_of(house))
}

/// Whether the falling diagonal is drawn, and the rising one.
fn drawn_diagonals(layout: &Layout) -> [bool; 2] {
    let side = layout.side;
    [0, 1].map(|corner| {
        let cells = (0..side).map(|row| &layout.cells[row * side + if corner == 0 { row } else { side - 1 - row }]);
        median(cells.map(|cell| cell.diagonal[corner].midpoint(cell.diagonal[corner + 2]))) > 0.0
    })
}

/// The same rules with the extra houses that the user names.
pub(super) fn with_stated_houses(plain: &Rules, kinds: Kinds) -> Rules {
    let rules = if kinds.contains(Kind::Diagonal) { plain.with_diagonals() } else { plain.clone() };
    rules.with_windows().ok().filter(|_| kinds.contains(Kind::Windoku)).unwrap_or(rules)
}

/// Unless the user names the kinds: the same rules with the extra houses that the picture shows, then with fewer.
pub(super) fn with_more_houses(layout: &Layout, plain: &Rules, kinds: Kinds) -> Vec<Rules> {
    if !kinds.is_empty() {
        return vec![with_stated_houses(plain, kinds)];
    }
    let diagonals = cells_of(&plain.with_diagonals(), HouseKind::Diagonal);
    let windows = plain.with_windows().map_or(CellSet::EMPTY, |rules| cells_of(&rules, HouseKind::Window));
    let has_windows = !windows.is_empty() && (stands_out(layout, windows, diagonals) || is_framed(layout, windows));
    let shaded = if has_windows { windows } else { CellSet::EMPTY };
    let has_diagonals = drawn_diagonals(layout) == [true; 2] || stands_out(layout, diagonals - shaded, shaded);
    let windowed = plain.with_windows().ok().filter(|_| has_windows);
    let bases: Vec<Rules> = windowed.into_iter().chain([plain.clone()]).collect();
    bases.iter().filter(|_| has_diagonals).map(Rules::with_diagonals).chain(bases.iter().cloned()).collect()
}

/// The edges that part `cells` from the rest, each from the inside out, with their numbers.
fn boundary(side: usize, cells: CellSet) -> impl Iterator<Item = (usize, Edge)> {
    let inside = move |index: usize| cells.contains(cell_at(index, side));
    let crossing = edges(side).enumerate().filter(move |(_, edge)| inside(edge.first) != inside(edge.second));
    crossing.map(move |(number, Edge { first, second })| {
        (number, if inside(first) { Edge { first, second } } else { Edge { first: second, second: first } })
    })
}

/// Whether cells are shaded: nearly all along their boundary, the colour changes the same way. That holds under
/// shadows and over coloured boxes. The `ignored` cells may be shaded for another reason.
fn stands_out(layout: &Layout, cells: CellSet, ignored: CellSet) -> bool {
    /// The faintest tint that is printed, in shades.
    const FAINTEST: f32 = 3.0;
    /// An app's highlight or a shadow's edge may hide the rest.
    const MOST: f32 = 0.8;
    let side = layout.side;
    let seen = boundary(side, cells).filter(|(_, edge)| !ignored.contains(cell_at(edge.second, side)));
    let step = |(_, edge): (usize, Edge)| {
        let change: [f32; 3] =
            std::array::from_fn(|i| layout.backgrounds[edge.first][i] - layout.backgrounds[edge.second][i]);
        [brightness(change), change[0] - change[1], change[2] - change[0].midpoint(change[1])]
    };
    let steps: Vec<[f32; 3]> = seen.map(step).collect();
    let agree = |tone: usize, way: f32| steps.iter().filter(|step| way * step[tone] > FAINTEST).count() as f32;
    !steps.is_empty() && (0..3).any(|tone| agree(tone, 1.0).max(agree(tone, -1.0)) >= MOST * steps.len() as f32)
}

/// Whether a bold line or an outline runs nearly all around some cells.
fn is_framed(layout: &Layout, cells: CellSet) -> bool {
    [layout.along_edges(|cell| cell.bold), layout.along_edges(|cell| cell.outline)].iter().any(|odds| {
        let around: Vec<f32> = boundary(layout.side, cells).map(|(number, _)| odds[number]).collect();
        around.iter().filter(|&&odds| odds > 0.0).count() * 8 >= around.len() * 7
    })
}

/// Whether the picture has dots, lines, shapes or a lone diagonal, in more cells than a pen or a stain would spoil.
pub(super) fn has_signs(layout: &Layout) -> bool {
    let [falling, rising] = drawn_diagonals(layout);
    falling != rising || layout.cells_where(|cell| cell.sign > PLAIN_SIGN).len() > layout.side * 2 / 3
}

/// Whether empty cells are shaded in a pattern that the rules do not explain. Decoration and an app's highlights cover
/// digits, boxes, or one row and one column, and shadows are neither so even nor so scattered.
pub(super) fn has_unknown_shading(layout: &Layout, rules: &Rules, filled: CellSet) -> bool {
    /// Colours within this many shades are one colour, and a shading differs from the paper by twice as many.
    const ALIKE: f32 = 5.0;
    let side = layout.side;
    let like = |colour| -> CellSet {
        let alike = (0..side * side).filter(|&index| colour_distance(layout.backgrounds[index], colour) < ALIKE);
        alike.map(|index| cell_at(index, side)).collect()
    };
    let Some(&paper) = layout.backgrounds.iter().max_by_key(|&&colour| like(colour).len()) else { return false };
    let differs = |index: &usize| colour_distance(layout.backgrounds[*index], paper) > 2.0 * ALIKE;
    let shaded: CellSet = (0..side * side).filter(differs).map(|index| cell_at(index, side)).collect();
    let is_two_toned = (like(paper) | shaded).len() + side / 2 >= side * side;
    let whole = |kind: HouseKind| {
        let houses = rules.houses().filter(move |house| house.kind() == kind).map(|house| rules.cells_of(house));
        houses.filter(|&cells| (cells - shaded).len() <= 1)
    };
    let lines = [HouseKind::Row, HouseKind::Column].into_iter().flat_map(|kind| whole(kind).take(1));
    let blocks =
        [HouseKind::Box, HouseKind::Region, HouseKind::Diagonal, HouseKind::Window].into_iter().flat_map(whole);
    let unexplained = lines.chain(blocks).fold(shaded - filled, |rest, cells| rest - cells);
    let is_chequered = boundary(side, shaded).count() * 10 >= edges(side).count() * 9;
    is_two_toned && !is_chequered && 2 * unexplained.len() > side && boundary(side, shaded).count() >= 3 * side
}
