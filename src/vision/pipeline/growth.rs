//! The first strategy of every pass: growing seeds along the lines. The others start from what it grew.

use std::ops::Range;

use super::budget::Grant;
use super::examiner::Examiner;
use super::variants;
use crate::Stopped;
use crate::vision::candidate::Confidence;
use crate::vision::crossword::is_crossword;
use crate::vision::fit::{GridFit, fit};
use crate::vision::geometry::Quad;
use crate::vision::propose::Seed;

/// Seeds grown in one pass, not counting those that lead to a puzzle. The best come first, so more seldom help.
const BARREN_SEEDS_A_PASS: usize = 24;
/// Twice what the densest page of a puzzle book holds.
const MOST_PUZZLES: usize = 24;

/// Grows each seed that may show something new, offers its meshes, and returns all that grew.
pub(super) fn grow_seeds(seeds: &[Seed], pass: usize, examiner: &mut Examiner) -> Result<Vec<GridFit>, Stopped> {
    examiner.grant(Grant::Meshes(Grant::share(pass)));
    let (mut fits, mut barren) = (Vec::new(), 0);
    for seed in seeds {
        let count = |examiner: &Examiner| examiner.candidates().len() + examiner.variant_candidates().len();
        let known = count(examiner);
        if barren == BARREN_SEEDS_A_PASS || known >= MOST_PUZZLES {
            break;
        }
        if is_explained(seed, examiner) || is_grown_twice(seed, &fits) || is_outclassed(seed, examiner) {
            continue;
        }
        examiner.control.check()?;
        if let Some(fit) = fit(&examiner.scene.pyramid, seed) {
            offer(&fit, examiner)?;
            fits.push(fit);
        }
        barren += usize::from(count(examiner) == known);
    }
    Ok(fits)
}

fn offer(fit: &GridFit, examiner: &mut Examiner) -> Result<(), Stopped> {
    if fit.may_be_whole() && is_crossword(&examiner.scene.pyramid, &fit.ruled) {
        examiner.pass_over(fit.ruled.outline());
        return Ok(());
    }
    // However much clutter came before it, a plain grid gets its turn.
    if fit.is_plainly_nine() && examiner.meshes_read() < 2 * MOST_PUZZLES {
        examiner.grant(Grant::OneTurn);
    }
    let least = if fit.suits_a_sudoku() { Confidence::Plausible } else { Confidence::Solvable };
    examiner.examine(fit.meshes.iter().take(fit.worth_reading()).map(|mesh| mesh.lattice.clone()), least)?;
    variants::offer(fit, examiner)?;
    if fit.is_plainly_larger() {
        examiner.pass_over(fit.ruled.outline());
    }
    Ok(())
}

/// Whether a seed overlaps a grid that is solved or passed over.
fn is_explained(seed: &Seed, examiner: &Examiner) -> bool {
    /// The side of a grid, in its cells.
    const NINE: Range<f32> = 8.3..9.9;
    // The gaps between dense pencil marks may pass for a finer ruling. Cells of a ninth of its side say otherwise.
    let is_unsolved = examiner.outlines(Confidence::Solvable).next().is_none() && !examiner.has_solved_variant();
    let is_belied =
        |outline: &Quad| is_unsolved && seed.neighbours == 4 && NINE.contains(&(outline.size() / seed.quad.size()));
    let passed_over = examiner.passed_over().iter().copied().filter(|outline| !is_belied(outline));
    let mut settled = examiner.outlines(Confidence::Solvable).chain(passed_over);
    settled.any(|outline| outline.contains(seed.quad.centre()) || seed.quad.contains(outline.centre()))
}

/// Whether a seed is a cell of two rulings that have grown already. A third would go the same way.
fn is_grown_twice(seed: &Seed, fits: &[GridFit]) -> bool {
    /// Perspective makes the cells of one grid differ this much from its typical cell.
    const LIKE_CELL: Range<f32> = 0.7..1.4;
    let holds = |fit: &&GridFit| {
        LIKE_CELL.contains(&(seed.quad.size() / fit.ruled.pitch())) && fit.ruled.outline().contains(seed.quad.centre())
    };
    fits.iter().filter(holds).count() >= 2
}

/// Whether a seed is too slight to matter beside a solved puzzle. Its fellows on a page have like cells.
fn is_outclassed(seed: &Seed, examiner: &Examiner) -> bool {
    /// The side that it must reach, in the puzzle's cells, by its number of neighbours. A lone seed would have to be
    /// a whole grid, and one with a neighbour a box.
    const LEAST_CELLS: [f32; 5] = [5.0, 2.0, 0.7, 0.35, 0.35];
    let classic = examiner.candidates().iter().filter(|candidate| candidate.is_solved_puzzle());
    let variants = examiner.variant_candidates().iter().filter(|variant| variant.is_solved_puzzle());
    let mut solved = classic.map(|puzzle| &puzzle.crops).chain(variants.map(|puzzle| &puzzle.crops));
    solved.any(|crops| seed.quad.size() < LEAST_CELLS[seed.neighbours] * crops.lattice.pitch())
}
