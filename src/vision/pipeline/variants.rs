//! Handing meshes to the structure stage, and weighing what it reads against the classic candidates.

use std::cmp::Reverse;

use super::examiner::Examiner;
use super::strategies::Round;
use crate::Stopped;
use crate::rules::{Kind, Rules};
use crate::vision::ReadOptions;
use crate::vision::candidate::{Confidence, GridCandidate};
use crate::vision::fit::{
    GridFit, Lattice, SAMURAI_SIDE, any_size_within, fit_centres, fit_centres_within, fit_samurai_around, mesh_of_tiles,
};
use crate::vision::geometry::{Point, Quad};
use crate::vision::propose::{Glyphs, Seed};
use crate::vision::structure::{self, Glance, VariantCandidate};

/// The search for variants, beside that for classic grids.
pub(super) struct Variants<'a> {
    options: &'a ReadOptions,
    examined: Vec<Lattice>,
    pub candidates: Vec<VariantCandidate>,
}

impl<'a> Variants<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self { options, examined: Vec::new(), candidates: Vec::new() }
    }

    fn has_examined(&self, mesh: &Lattice) -> bool {
        self.examined.iter().any(|earlier| earlier.rows == mesh.rows && earlier.coincides_with(mesh))
    }
}

impl VariantCandidate {
    pub fn outline(&self) -> Quad {
        self.crops.lattice.outline()
    }

    pub fn is_answer_grid(&self) -> bool {
        let puzzle = &self.reading.puzzle;
        puzzle.givens().filled().len() * 9 >= puzzle.rules().cells().len() * 8
    }

    /// Whether it is a KenKen or the like, whose digits would only mislead.
    pub fn is_no_sudoku(&self) -> bool {
        !self.has_blocks || (self.reading.unread_rules && self.reading.puzzle.position().filled().is_empty())
    }

    /// Whether it ends the search, as a solved classic puzzle does.
    pub fn is_solved_puzzle(&self) -> bool {
        self.confidence >= Confidence::Solvable && !self.is_answer_grid()
    }

    /// Orders the candidates of one grid. The larger is the whole, unless it is a killer with its margin for more cells.
    fn merit(&self) -> impl Ord {
        let Self { reading, confidence, has_blocks, crops, cage_support, .. } = self;
        let doubts = reading.doubtful.len() + reading.doubtful_sums.len() + reading.doubtful_edges.len();
        let support = if reading.unique { 0 } else { cage_support.max(0.0) as u32 };
        (*has_blocks, Confidence::Solvable.min(*confidence), support, crops.lattice.rows, Reverse(doubts))
    }

    /// Whether it is only a classic puzzle under a finger, a pen or a fold. Those look like signs of other rules, and
    /// so do digits and lines in a mesh that is out of place.
    fn is_only_spoilt(&self, classic: &GridCandidate) -> bool {
        /// More than chance would put in order, or a puzzle with other rules needs.
        const AMPLE_GIVENS: usize = 20;
        let (ours, theirs) = (&self.crops.lattice, &classic.crops.lattice);
        let is_same_mesh = ours.rows == theirs.rows && ours.coincides_with(theirs);
        let rules = self.reading.puzzle.rules();
        let (has_cages, is_jigsaw) = (!rules.cages().is_empty(), is_true_jigsaw(rules));
        let has_bent_boxes = rules.size() == 9 && rules.regions().is_some() && !is_jigsaw;
        let is_unproven = self.confidence < Confidence::Solvable || self.reading.unread_rules || has_bent_boxes;
        let least =
            if self.reading.unread_rules && !is_same_mesh { Confidence::Plausible } else { Confidence::Incomplete };
        let shows_more = if is_same_mesh {
            has_cages || (self.has_plain_signs && classic.decision.hidden.is_empty())
        } else {
            has_cages && !self.reading.unread_rules && classic.confidence() <= Confidence::Incomplete
        };
        is_unproven
            && !is_jigsaw
            && !shows_more
            && ours.rows != SAMURAI_SIDE
            && classic.confidence() >= least
            && classic.decision.puzzle.givens().filled().len() >= AMPLE_GIVENS
    }

    /// Whether it is a better account of the picture than a classic candidate that overlaps it.
    fn beats(&self, classic: &GridCandidate) -> bool {
        let (side, solved) = (self.crops.lattice.rows, self.confidence >= Confidence::Solvable);
        if self.is_only_spoilt(classic) {
            false
        } else if side == 9 {
            (solved && !self.reading.unread_rules) || !is_settled(classic)
        } else if is_only_a_part(self.outline(), classic.outline()) {
            solved && classic.confidence() < Confidence::Plausible
        } else {
            solved || side == SAMURAI_SIDE || classic.confidence() < Confidence::Solvable
        }
    }
}

/// Whether most regions are no plain boxes, as a setter would draw them. A pen or a fold bends only a few boxes.
fn is_true_jigsaw(rules: &Rules) -> bool {
    let classic = Rules::classic();
    let is_shared = |house: &_| rules.houses().any(|own| rules.cells_of(own) == classic.cells_of(*house));
    rules.size() == 9 && rules.regions().is_some() && classic.houses().filter(|house| !is_shared(house)).count() * 2 > 9
}

/// Whether a grid lacks a row and a column of another, or more.
fn is_only_a_part(part: Quad, whole: Quad) -> bool {
    const NEARLY: f32 = 0.95;
    part.size() < NEARLY * whole.size()
}

/// Whether the givens have one solution just as they were seen.
fn is_settled(classic: &GridCandidate) -> bool {
    let decision = &classic.decision;
    let is_entry = |cell| decision.puzzle.entries().get(cell).is_some();
    classic.confidence() >= Confidence::Solvable && decision.corrected.iter().all(|change| is_entry(change.cell))
}

/// Whether a settled grid's solution also obeys diagonals or windows, which is no accident.
fn obeys_more_houses(classic: &GridCandidate) -> bool {
    let Some(solution) = crate::solve::first_solution(classic.decision.puzzle.givens()) else { return false };
    let (solution, rules) = (crate::rules::Grid::from(solution), Rules::classic());
    [Ok(rules.with_diagonals()), rules.with_windows()].iter().flatten().any(|rules| solution.clashes(rules).is_empty())
}

/// Whether a settled grid deserves a full look. The shapes of other rules leave the digit network in doubt.
fn is_suspect(classic: &GridCandidate) -> bool {
    const SEVERAL: usize = 3;
    let doubtful_blanks = classic.decision.doubtful - classic.decision.puzzle.position().filled();
    doubtful_blanks.len() >= SEVERAL || obeys_more_houses(classic)
}

fn is_new(mesh: &Lattice, examiner: &Examiner) -> bool {
    examiner.variants.as_ref().is_some_and(|variants| !variants.has_examined(mesh))
}

/// Whether it is square enough for a Sudoku, seen at a slant.
fn is_square(mesh: &Lattice) -> bool {
    const MOST_OBLONG: f32 = 1.8;
    let [top, right, bottom, left] = mesh.outline().sides().map(Point::length);
    (MOST_OBLONG.recip()..MOST_OBLONG).contains(&((top + bottom) / (left + right)))
}

/// Takes a quick look at a ruling whose classic meshes have been read.
pub(super) fn offer(fit: &GridFit, examiner: &mut Examiner) -> Result<(), Stopped> {
    let Some(options) = examiner.variants.as_ref().map(|variants| variants.options) else { return Ok(()) };
    let (scene, outline) = (examiner.scene, fit.ruled.outline());
    if options.allows(Kind::Samurai)
        && let Some(mesh) = fit.samurai(&scene.pyramid)
        && examine(mesh, examiner)?
    {
        return Ok(());
    }
    let classic = examiner.candidates().iter().find(|classic| classic.outline().overlaps(&outline));
    let settled = classic.filter(|classic| is_settled(classic));
    let ruled = fit.meshes.first().map(|mesh| &mesh.lattice).filter(|_| fit.suits_a_sudoku());
    let nine = settled.map(|classic| &classic.crops.lattice).or(ruled).filter(|mesh| is_new(mesh, examiner)).cloned();
    let (is_settled, is_suspect) = (settled.is_some(), settled.is_some_and(is_suspect));
    for side in fit.other_sides().into_iter().filter(|&side| !is_settled || side > 9) {
        if examine_if_ruled(fit.mesh_of(&scene.pyramid, side), examiner)? {
            return Ok(());
        }
    }
    let is_worth_a_look = |nine: &Lattice| {
        let Glance { has_cages, has_regions, has_signs, .. } = structure::glance(scene, nine);
        has_cages || has_signs || (has_regions && !is_settled)
    };
    if let Some(nine) = nine.filter(|nine| !options.kinds.is_empty() || is_suspect || is_worth_a_look(nine)) {
        examine(nine, examiner)?;
    }
    Ok(())
}

/// Looks fully at each 9×9 mesh that classic rules have not settled.
pub(super) fn unsettled_meshes(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    let unsettled = examiner.candidates().iter().filter(|classic| !is_settled(classic));
    let unread =
        round.promising().filter(|mesh| is_new(mesh, examiner) && examiner.is_clear_of(Confidence::Plausible, mesh));
    let unread = unread.filter(|mesh| structure::glance(examiner.scene, mesh).has_cells);
    // A mesh may have been led astray, and the flat grid under it be right.
    let unsolved = examiner.variant_candidates().iter().filter(|variant| !variant.reading.unique);
    let flats = unsolved.filter_map(|variant| variant.crops.lattice.flattened());
    let meshes: Vec<Lattice> =
        unsettled.map(|classic| classic.crops.lattice.clone()).chain(unread).chain(flats).collect();
    meshes.into_iter().try_for_each(|mesh| examine(mesh, examiner).map(drop))
}

/// Takes the largest rulings, then each large figure in bold ink, for a whole grid of whatever size its lines suggest.
pub(super) fn whole_outlines(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    const MOST_OUTLINES: usize = 2;
    let is_needed = |examiner: &Examiner| examiner.outlines(Confidence::Solvable).next().is_none();
    if examiner.variants.is_none() || !is_needed(examiner) {
        return Ok(());
    }
    let mut rulings: Vec<&GridFit> =
        round.fits.iter().filter(|fit| fit.may_be_whole() && is_square(&fit.ruled)).collect();
    rulings.sort_by_key(|fit| Reverse((fit.ruled.outline().size() * fit.evidence) as u32));
    for fit in rulings.into_iter().take(MOST_OUTLINES) {
        examine_if_ruled(fit.mesh_in_boxes(&examiner.scene.pyramid), examiner)?;
        if is_needed(examiner) && !fit.is_plainly_nine() {
            within(fit.ruled.outline(), examiner)?;
        }
    }
    let figures = if is_needed(examiner) { round.figures() } else { &[] };
    figures.iter().take(MOST_OUTLINES).try_for_each(|&outline| within(outline, examiner))
}

/// Takes the largest areas for boards whose lines are lost, and lets the digits tell their size.
pub(super) fn unruled_boards(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    /// The page, the board, and the same within a frame.
    const MOST_OUTLINES: usize = 3;
    if examiner.variants.is_none() || examiner.outlines(Confidence::Solvable).next().is_some() {
        return Ok(());
    }
    let mut outlines: Vec<Quad> = round.seeds.iter().map(|seed| seed.quad).collect();
    outlines.sort_by(|a, b| b.area().total_cmp(&a.area()));
    outlines.truncate(MOST_OUTLINES);
    let glyphs = round.glyphs();
    let meshes = outlines.iter().chain(round.figures()).filter_map(|&outline| fit_centres_within(glyphs, outline));
    // A frame may hide the outline, and nine rows of digits need none.
    let mut meshes = meshes.chain(glyphs.iter().flat_map(fit_centres));
    meshes.try_for_each(|mesh| examine_if_ruled(Some(mesh), examiner).map(drop))
}

/// Looks whether a classic grid is one of five, where no lines have shown it.
pub(super) fn samurai_around(glyphs: &Glyphs, examiner: &mut Examiner) -> Result<(), Stopped> {
    let is_wanted = examiner.variants.as_ref().is_some_and(|variants| variants.options.allows(Kind::Samurai));
    let mut grids = examiner.candidates().iter().filter(|_| is_wanted).map(|classic| &classic.crops.lattice);
    let mesh = grids.find_map(|grid| fit_samurai_around(glyphs, grid));
    examine_if_ruled(mesh, examiner).map(drop)
}

/// One of a samurai's grids may have one solution by itself. Four puzzles on a page may stand as its grids do, so it
/// must have one too.
pub(super) fn samurai_around_a_sure_grid(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    let room = examiner.scene.picture.width().min(examiner.scene.picture.height()) as f32;
    let is_small = |classic: &GridCandidate| classic.pitch() * (SAMURAI_SIDE - 1) as f32 <= room;
    let is_a_part = examiner.candidates().iter().any(|classic| classic.is_sure_puzzle() && is_small(classic));
    if is_a_part && examiner.variants.is_some() && examiner.variant_candidates().is_empty() {
        round.glyphs().iter().try_for_each(|glyphs| samurai_around(glyphs, examiner))?;
        examiner.variants.iter_mut().for_each(|variants| variants.candidates.retain(|samurai| samurai.reading.unique));
    }
    Ok(())
}

/// Takes like areas that stand apart for the cells of a grid, if nothing else was found.
pub(super) fn tiles(seeds: &[Seed], examiner: &mut Examiner) -> Result<(), Stopped> {
    let is_needed = examiner.variants.is_some() && examiner.outlines(Confidence::Solvable).next().is_none();
    is_needed.then(|| mesh_of_tiles(seeds)).flatten().map_or(Ok(()), |mesh| examine(mesh, examiner).map(drop))
}

pub(super) fn within(corners: Quad, examiner: &mut Examiner) -> Result<(), Stopped> {
    let mesh = examiner.variants.as_ref().and_then(|_| any_size_within(&examiner.scene.pyramid, corners));
    examine_if_ruled(mesh, examiner).map(drop)
}

/// Does as [`examine`], if a glance finds cells in the mesh.
fn examine_if_ruled(mesh: Option<Lattice>, examiner: &mut Examiner) -> Result<bool, Stopped> {
    let has_cells = |mesh: &Lattice| mesh.rows == SAMURAI_SIDE || structure::glance(examiner.scene, mesh).has_cells;
    let mesh = mesh.filter(|mesh| is_new(mesh, examiner) && is_square(mesh) && has_cells(mesh));
    mesh.map_or(Ok(false), |mesh| examine(mesh, examiner))
}

/// Reads a mesh while the budget lasts, keeps it unless it overlaps a better one, and says whether it was solved.
pub(super) fn examine(mesh: Lattice, examiner: &mut Examiner) -> Result<bool, Stopped> {
    /// Cells read in vain: seven classic grids. A picture with more is no picture of a variant. A samurai's need no layout.
    const BUDGET: usize = 560;
    let cost = |mesh: &Lattice| if mesh.rows == SAMURAI_SIDE { 81 } else { mesh.rows * mesh.rows };
    let (scene, control, outline) = (examiner.scene, examiner.control, mesh.outline());
    let Some(Variants { options, examined, candidates }) =
        examiner.variants.as_mut().filter(|variants| !variants.has_examined(&mesh))
    else {
        return Ok(false);
    };
    let is_solved = |other: &VariantCandidate| other.confidence >= Confidence::Solvable;
    let is_known = candidates.iter().any(|other| {
        is_solved(other) && other.outline().overlaps(&outline) && !is_only_a_part(other.outline(), outline)
    });
    let earned: usize = candidates.iter().map(|candidate| cost(&candidate.crops.lattice)).sum();
    if is_known || !is_square(&mesh) || examined.iter().map(cost).sum::<usize>() >= BUDGET + 2 * earned {
        return Ok(false);
    }
    examined.push(mesh.clone());
    let Some(candidate) = structure::read(scene, mesh, options, control)? else { return Ok(false) };
    let overlaps = |other: &VariantCandidate| other.outline().overlaps(&outline);
    if candidates.iter().any(|other| overlaps(other) && other.merit() >= candidate.merit()) {
        return Ok(false);
    }
    let solved = is_solved(&candidate);
    candidates.retain(|other| !overlaps(other));
    candidates.push(candidate);
    if solved {
        examiner.pass_over(outline);
    }
    Ok(solved)
}

/// Leaves one candidate for each grid. Returns the outlines of those that show rules which are not read.
pub(super) fn reconcile(classic: &mut Vec<GridCandidate>, variants: &mut Vec<VariantCandidate>) -> Vec<Quad> {
    let signed = variants.iter().filter(|variant| variant.reading.unread_rules && variant.reading.unique);
    let signed = signed.map(VariantCandidate::outline).collect();
    let overlap = |variant: &VariantCandidate, classic: &GridCandidate| variant.outline().overlaps(&classic.outline());
    variants.retain(|variant| classic.iter().all(|classic| !overlap(variant, classic) || variant.beats(classic)));
    classic.retain(|classic| !variants.iter().any(|variant| overlap(variant, classic)));
    signed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_bent_boxes_make_no_jigsaw() {
        // In each of so many bands, the first two boxes trade a cell.
        let bent = |bands: usize| {
            let mut labels: Vec<usize> = (0..81).map(|index| index / 27 * 3 + index % 9 / 3).collect();
            (0..bands).for_each(|band| labels.swap(27 * band + 3, 27 * band + 20));
            Rules::jigsaw(&labels).unwrap()
        };
        assert_eq!([0, 1, 2, 3].map(|bands| is_true_jigsaw(&bent(bands))), [false, false, false, true]);
    }
}
