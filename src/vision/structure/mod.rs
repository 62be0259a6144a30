//! The structure stage: what lies between the digits, and so which kind of Sudoku a mesh holds.
//!
//! A network labels each cell's [`layout`]. From that come the [`blocks`], the [`cages`] and the [`extras`], each with
//! its rivals. [`sums`] and [`symbols`] read the text, and [`decide`] lets the rules choose.

mod blocks;
mod cages;
pub(super) mod debug;
mod decide;
mod extras;
mod givens;
mod layout;
mod networks;
mod partition;
mod search;
mod sums;
mod symbols;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use self::blocks::Blocks;
use self::cages::Cages;
use self::decide::{Evidence, Hypothesis};
use self::layout::{Layout, cell_at, index_of};
use self::search::Checker;
use self::sums::{Sums, sum_corner};
use self::symbols::Digits;
use super::candidate::Confidence;
use super::crossword::is_crossword;
use super::fit::{Lattice, SAMURAI_SIDE};
use super::geometry::Quad;
use super::observe::{CellCrops, Scene};
use super::{ReadOptions, VariantReading, median};
use crate::rules::{CellSet, Kind, Kinds, MIN_SIZE, Rules};
use crate::{Control, Stopped};

/// A mesh with the variant that was read in it.
pub(super) struct VariantCandidate {
    pub reading: VariantReading,
    /// Upright.
    pub crops: CellCrops,
    pub confidence: Confidence,
    /// Whether it has a Sudoku's boxes or regions. If not, it is some other puzzle, of rules that are not read.
    pub has_blocks: bool,
    /// Whether it shows the dots, lines or shapes of other rules, and not merely odd shading or bold lines.
    pub has_plain_signs: bool,
    pub is_screenshot: bool,
    /// In nats: how much of the picture its cages explain, less what had to be bent for them. Zero without cages.
    pub cage_support: f32,
}

/// What a few cells of a mesh show, for a thirteenth of the cost of them all.
pub(super) struct Glance {
    pub has_cells: bool,
    pub has_cages: bool,
    /// Whether bold lines run where a classic grid has none.
    pub has_regions: bool,
    pub has_signs: bool,
}

pub(super) fn glance(scene: &Scene, lattice: &Lattice) -> Glance {
    /// The middles of six boxes of a classic grid, as one batch for the network.
    const PLACES: [(usize, usize); 6] = [(1, 1), (1, 7), (4, 1), (4, 4), (7, 4), (7, 7)];
    let quads = PLACES.map(|(row, column)| lattice.cell(row * lattice.rows / 9, column * lattice.columns / 9));
    let cells = networks::layouts(&scene.pyramid, &quads);
    let plainly_bold = cells.iter().filter(|cell| cell.bold.iter().any(|&odds| odds > 1.0)).count();
    Glance {
        has_cells: median(cells.iter().map(|cell| cell.on_board)) > 0.0,
        has_cages: cells.iter().filter(|cell| cell.caged > cages::PLAINLY_CAGED).count() * 3 >= PLACES.len(),
        has_signs: cells.iter().filter(|cell| cell.sign > extras::PLAIN_SIGN).count() * 3 >= PLACES.len(),
        has_regions: plainly_bold * 2 >= PLACES.len(),
    }
}

/// Reads a square mesh. Gives `None` if it holds no Sudoku, or a classic one.
pub(super) fn read(
    scene: &Scene,
    lattice: Lattice,
    options: &ReadOptions,
    control: &Control,
) -> Result<Option<VariantCandidate>, Stopped> {
    /// In nats. Two or three clear cages give this much.
    const CREDIBLE: f32 = 4.0;
    if lattice.rows == SAMURAI_SIDE {
        return read_samurai(scene, lattice, options.kinds, control);
    } else if is_crossword(&scene.pyramid, &lattice) {
        return Ok(None);
    }
    let Some((lattice, layout)) = upright(scene, lattice) else { return Ok(None) };
    let blocks = blocks::likeliest(&layout, options);
    let corner = sum_corner(&layout).filter(|_| options.allows(Kind::Killer));
    let sums = corner.map(|(corner, _)| Sums::read(&scene.pyramid, &lattice, corner));
    let is_arithmetic = sums.as_ref().is_some_and(Sums::are_arithmetic);
    let mut cages = sums.filter(|_| !is_arithmetic).map_or(Vec::new(), |sums| cages::likeliest(&layout, &sums));
    let is_killer = !cages.is_empty();
    cages.resize(cages.len().max(1), Cages::default());
    let mut hypotheses: Vec<Hypothesis> = Vec::new();
    for blocks in &blocks {
        for houses in extras::with_more_houses(&layout, &blocks.rules, options.kinds) {
            hypotheses.extend(cages.iter().map(|cages| Hypothesis { blocks, houses: houses.clone(), cages }));
        }
    }
    let Some(first) = hypotheses.first() else { return Ok(None) };
    let (has_blocks, plain) = (first.blocks.shown, first.houses.clone());
    let has_plain_signs = options.kinds.is_empty() && (is_arithmetic || extras::has_signs(&layout));
    let is_whole = !lattice.cells().any(|cell| scene.cuts_off(cell));
    // Stray lines and shading may be decoration, so they count only where the digits do not settle the puzzle.
    let has_signs = |filled: CellSet| {
        let is_odd = || blocks::is_irregular(&layout, &plain) || extras::has_unknown_shading(&layout, &plain, filled);
        has_plain_signs
            || (options.kinds.is_empty() && is_whole && !is_killer && (has_blocks || layout.side == 9) && is_odd())
    };
    let is_classic = |rules: &Rules| rules.plays_as_classic() && !is_killer;
    if hypotheses.iter().all(|hypothesis| is_classic(&hypothesis.houses)) && !has_signs(CellSet::EMPTY) {
        return Ok(None);
    }
    let digits = Digits::read(scene, &lattice, layout.side, is_killer);
    let filled = digits.filled();
    hypotheses.iter_mut().for_each(|hypothesis| hypothesis.houses = digits.printed(&hypothesis.houses));
    let divisions = givens::divide(&digits.cells, is_killer);
    let covered = &|| digits.covered();
    let evidence = Evidence { hypotheses, digits: &digits.cells, divisions, has_signs: has_signs(filled), covered };
    let mut reading = evidence.decide(&Checker::new(control))?;
    reading.unread_rules |= has_plain_signs;
    if reading.puzzle.rules().plays_as_classic() && !reading.unread_rules {
        return Ok(None);
    }
    // Boxes that do not show are believed if the digits bear them out unaided, or if the grid has the usual size.
    let is_borne_out = reading.unique && reading.choices.is_empty() && !reading.has_doubts();
    let has_blocks = has_blocks || is_killer || is_borne_out || (layout.side == 9 && !has_plain_signs);
    let found = (has_blocks || has_plain_signs).then(|| candidate(reading, digits, has_blocks, has_plain_signs));
    let cage_support = cages[0].support();
    // Cages that had to be bent so far may have one solution by luck, above all in a small grid.
    let most = if is_killer && cage_support < CREDIBLE { Confidence::Contested } else { Confidence::Sure };
    Ok(found.flatten().map(|found| VariantCandidate { cage_support, confidence: found.confidence.min(most), ..found }))
}

/// Its shape is all the structure that a samurai has.
fn read_samurai(
    scene: &Scene,
    lattice: Lattice,
    kinds: Kinds,
    control: &Control,
) -> Result<Option<VariantCandidate>, Stopped> {
    let blocks = Blocks { rules: Rules::samurai(), shown: true, overruled: Vec::new() };
    let lattice = lattice.turned(turn(scene, &lattice, None));
    let digits = Digits::read(scene, &lattice, 9, false);
    let in_gaps = digits.filled() - blocks.rules.cells();
    // A title or a logo may stand in a gap, but squared paper has digits all over, or in one part only.
    let starts = [(0, 0), (0, 12), (12, 0), (12, 12)];
    let beyond_the_middle = digits.filled() - CellSet::rectangle(6, 6, 9, 9);
    let corners = starts.map(|(top, left)| (beyond_the_middle & CellSet::rectangle(top, left, 9, 9)).len());
    if corners.iter().any(|&count| count < 8 || count < in_gaps.len() / 2) {
        return Ok(None);
    }
    let houses = extras::with_stated_houses(&blocks.rules, kinds);
    let cages = Cages::default();
    let hypotheses = vec![Hypothesis { blocks: &blocks, houses, cages: &cages }];
    let divisions = givens::divide(&digits.cells, false);
    // Its gaps are no cells, so they would all seem covered.
    let covered = &|| CellSet::EMPTY;
    let evidence = Evidence { hypotheses, digits: &digits.cells, divisions, has_signs: false, covered };
    let reading = evidence.decide(&Checker::new(control))?;
    Ok(candidate(reading, digits, true, false))
}

/// The mesh without any labels beside it, turned so that its digits or its sums stand upright, with its layout.
/// `None` if what remains is not square.
fn upright(scene: &Scene, mut lattice: Lattice) -> Option<(Lattice, Layout)> {
    let mut layout = Layout::measure(scene, &mut lattice);
    let [rows, columns] = layout.on_board();
    if rows.len() != columns.len() || rows.len() < MIN_SIZE.into() {
        return None;
    } else if rows.len() < layout.side {
        lattice = lattice.window(rows.start, columns.start, rows.len());
        layout = Layout::measure(scene, &mut lattice);
    }
    if let quarters @ 1.. = turn(scene, &lattice, sum_corner(&layout)) {
        lattice = lattice.turned(quarters);
        layout = Layout::measure(scene, &mut lattice);
    }
    Some((lattice, layout))
}

/// The clockwise quarter turns by which some of the digits and sums appear turned.
fn turn(scene: &Scene, lattice: &Lattice, sums: Option<(usize, CellSet)>) -> usize {
    const VOTERS: usize = 16;
    /// Of this many cells, the most boldly inked vote.
    const SAMPLE: usize = 64;
    /// The nats by which a turn must beat upright, as most pictures are.
    const UPRIGHT: f32 = 3.0;
    /// With this lead, which is half of what the voters can give, upright needs no look from the other sides.
    const PLAINLY_UPRIGHT: f32 = 30.0;
    /// The weight of the sums' legibility. It is seen from one side, and each other vote from four.
    const LEGIBILITY: f32 = 4.0;
    let added = |a: [f32; 4], b: [f32; 4]| [0, 1, 2, 3].map(|turn| a[turn] + b[turn]);
    let (side, cells) = (lattice.rows, lattice.cells().collect::<Vec<Quad>>());
    let count = cells.len().min(SAMPLE);
    let mut sample: Vec<Quad> = (0..count).map(|voter| cells[voter * cells.len() / count]).collect();
    sample.sort_by_cached_key(|&cell| Reverse(symbols::ink_in_middle(&scene.pyramid, cell)));
    sample.truncate(VOTERS);
    let votes_after = |quarters: usize| {
        let turned = |cell: &Quad| cell.turned(quarters);
        let sample: Vec<Quad> = sample.iter().map(turned).collect();
        let mut votes = symbols::turn_votes(&scene.pyramid, &sample, side <= 9 || side == SAMURAI_SIDE);
        if let Some((corner, heads)) = sums {
            let heads: Vec<Quad> = heads.iter().take(VOTERS).map(|cell| turned(&cells[index_of(cell, side)])).collect();
            let texts = networks::sums(&scene.pyramid, &heads, (corner + 4 - quarters) % 4, networks::SUM_FRAME);
            votes = added(votes, networks::turn_votes(&texts));
            // Print that shows through from the back may outvote them, but sums are legible only one way up.
            votes[0] += texts.iter().map(|text| sums::clarity(&text.class).ln()).sum::<f32>() * LEGIBILITY;
        }
        votes.rotate_right(quarters);
        votes
    };
    let mut votes = votes_after(0);
    // The networks know upright text best, and may take one turn for another.
    if votes[1..].iter().any(|vote| vote + PLAINLY_UPRIGHT > votes[0]) {
        votes = (1..4).map(votes_after).fold(votes, added);
    }
    votes[0] += UPRIGHT;
    likeliest(&votes)
}

/// `None` if what was read is no more like a Sudoku than a calendar or a word puzzle is.
fn candidate(
    mut reading: VariantReading,
    digits: Digits,
    has_blocks: bool,
    has_plain_signs: bool,
) -> Option<VariantCandidate> {
    /// A few misread digits put up to two givens in five in a clash. Random digits put in most.
    const MOST_CLASHING_FIFTHS: usize = 2;
    let (rules, givens) = (reading.puzzle.rules(), reading.puzzle.givens());
    let (side, count) = (usize::from(rules.side()), givens.filled().len());
    let foreign = (0..side * side).filter(|&i| digits.cells[i].foreign && rules.cells().contains(cell_at(i, side)));
    let is_legible = foreign.count() * 4 <= reading.puzzle.position().filled().len().max(side);
    // A crossword has odd shading, but no digits. A chessboard's pieces are neither digits nor signs of rules.
    let has_clues = (count >= side || has_plain_signs || !rules.cages().is_empty()) && !is_chequered(&digits, side);
    let is_orderly = givens.clashes(rules).len() * 5 <= count * MOST_CLASHING_FIFTHS;
    // KenKen and Futoshiki have few digits or none. As many as a Sudoku needs, with no boxes, are one under the wrong mesh.
    let is_other_puzzle = reading.unread_rules && (has_blocks || count + 1 < 2 * side);
    let confidence = match reading.unique {
        true if !reading.has_doubts() => Confidence::Sure,
        true if has_blocks => Confidence::Solvable,
        true => Confidence::Contested,
        false if has_clues && (is_other_puzzle || (has_blocks && is_orderly)) => Confidence::Plausible,
        false => return None,
    };
    let lattice = &digits.crops.lattice;
    reading.mesh = (0..=side).flat_map(|row| lattice.line(row)).map(|&crossing| crossing.into()).collect();
    let is_screenshot = digits.is_screenshot();
    is_legible.then_some(VariantCandidate {
        reading,
        crops: digits.crops,
        confidence,
        has_blocks,
        has_plain_signs,
        is_screenshot,
        cage_support: 0.0,
    })
}

/// Whether light and dark cells alternate, as on a chessboard.
fn is_chequered(digits: &Digits, side: usize) -> bool {
    /// The shading of a puzzle leaves more of the light, so that its digits can be read.
    const DARK: f32 = 0.75;
    let [even, odd] = [0, 1].map(|parity| {
        let squares = (0..side * side).filter(|i| (i / side + i % side) % 2 == parity);
        super::median(squares.map(|i| digits.cells[i].style.paper))
    });
    let differ = |a: f32, b: f32| a.min(b) < DARK * a.max(b);
    // A mesh that slips by a row swaps light and dark, but neighbours still differ.
    let paper = |index: usize| digits.cells[index].style.paper;
    let contrasts = layout::edges(side).filter(|edge| differ(paper(edge.first), paper(edge.second)));
    differ(even, odd) || 2 * contrasts.count() > layout::edges(side).count()
}

fn likeliest(chances: &[f32]) -> usize {
    (0..chances.len()).rev().max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}

/// For each choice, how many nats less likely it is than the likeliest.
fn costs(chances: &[f32]) -> Vec<f32> {
    let most = chances[likeliest(chances)].max(f32::MIN_POSITIVE);
    chances.iter().map(|chance| (most / chance.max(f32::MIN_POSITIVE)).ln()).collect()
}

/// The probability of one choice, from the costs of all.
fn chance(costs: &[f32], choice: usize) -> f32 {
    (-costs[choice]).exp() / costs.iter().map(|cost| (-cost).exp()).sum::<f32>()
}
