//! The ways to find a mesh when growing the seeds has not settled the matter.

use std::cell::OnceCell;

use super::budget::Grant;
use super::examiner::Examiner;
use super::variants;
use crate::Stopped;
use crate::vision::candidate::{Confidence, GridCandidate};
use crate::vision::fit::{GridFit, Lattice, Mesh, fit_centres, fit_within};
use crate::vision::geometry::Quad;
use crate::vision::propose::{Glyphs, Pass, Seed};

/// Offers meshes to the examiner, with the confidence that they must reach and the budget that they deserve.
type Strategy = fn(&Round, &mut Examiner) -> Result<(), Stopped>;

/// Strategies that are worth trying under the same condition.
pub(super) struct Tier {
    /// In how many of the first passes.
    pub passes: usize,
    /// A candidate of this sort makes them needless.
    pub unless: fn(&GridCandidate) -> bool,
    pub strategies: &'static [Strategy],
}

/// In the order in which each pass tries them.
pub(super) const TIERS: [Tier; 4] = [
    Tier { passes: 1, unless: |_| false, strategies: &[variants::samurai_around_a_sure_grid] },
    Tier { passes: usize::MAX, unless: GridCandidate::is_sure_puzzle, strategies: &[flat_grid, digit_lattice] },
    // Long shots, so only once for dark lines and once for light. Mirrored digits may pass for covered ones.
    Tier { passes: 2, unless: GridCandidate::is_solved_puzzle, strategies: &[mirror_image] },
    Tier {
        passes: 2,
        unless: GridCandidate::ends_the_search,
        strategies: &[bold_outline, variants::unruled_boards, variants::whole_outlines],
    },
];

/// One pass over the picture, with what grew from its seeds.
pub(super) struct Round<'a> {
    pub index: usize,
    pub seeds: &'a [Seed],
    pub fits: &'a [GridFit],
    pass: Pass<'a>,
    glyphs: OnceCell<Vec<Glyphs>>,
    figures: OnceCell<Vec<Quad>>,
}

impl<'a> Round<'a> {
    pub fn new(index: usize, pass: Pass<'a>, seeds: &'a [Seed], fits: &'a [GridFit]) -> Self {
        Self { index, seeds, fits, pass, glyphs: OnceCell::new(), figures: OnceCell::new() }
    }

    pub fn glyphs(&self) -> &[Glyphs] {
        self.glyphs.get_or_init(|| self.pass.glyphs())
    }

    pub fn figures(&self) -> &[Quad] {
        self.figures.get_or_init(|| self.pass.figures())
    }

    /// The best mesh of each ruling that suggests a Sudoku.
    pub fn promising(&self) -> impl Iterator<Item = Lattice> {
        self.fits.iter().filter(|fit| fit.suits_a_sudoku()).filter_map(|fit| Some(fit.meshes.first()?.lattice.clone()))
    }
}

/// The unsolved meshes that get a second look. A grid is grown twice at most, and the likeliest comes first.
const SECOND_LOOKS: usize = 2;

fn unsolved(meshes: impl IntoIterator<Item = Lattice>, examiner: &Examiner) -> impl Iterator<Item = Lattice> {
    meshes.into_iter().filter(|mesh| examiner.is_clear_of(Confidence::Solvable, mesh))
}

/// A mesh may have been led astray. The flat grid under it may be right, or a better place to start from.
fn flat_grid(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    examiner.grant(Grant::Meshes(Grant::share(round.index)));
    let read = examiner.candidates().iter().map(|candidate| candidate.crops.lattice.clone());
    let unread = unsolved(round.promising(), examiner).take(SECOND_LOOKS);
    let flats: Vec<Lattice> = read.chain(unread).filter_map(|mesh| mesh.flattened()).collect();
    for flat in flats {
        let settled = fit_within(&examiner.scene.pyramid, flat.outline()).map(|mesh| mesh.lattice);
        for mesh in [flat].into_iter().chain(settled) {
            if examiner.is_clear_of(Confidence::Sure, &mesh) {
                examiner.examine([mesh.levelled()], Confidence::Incomplete)?;
            }
        }
    }
    Ok(())
}

/// The lattice that the digits themselves stand on. With no ruling to vouch for it, only a unique solution will do.
fn digit_lattice(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    examiner.grant(Grant::Meshes(Grant::share(round.index) / 2));
    for glyphs in round.glyphs() {
        examiner.control.check()?;
        let mut meshes = fit_centres(glyphs);
        meshes.retain(|mesh| !examiner.passed_over().iter().any(|outline| outline.contains(mesh.outline().centre())));
        examiner.examine(meshes, Confidence::Solvable)?;
        variants::samurai_around(glyphs, examiner)?;
    }
    Ok(())
}

/// A webcam or a phone's front camera may give a mirror image.
fn mirror_image(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    mirror(round.promising(), examiner)
}

pub(super) fn mirror(meshes: impl IntoIterator<Item = Lattice>, examiner: &mut Examiner) -> Result<(), Stopped> {
    let mirrored: Vec<Lattice> = unsolved(meshes, examiner).take(SECOND_LOOKS).map(|mesh| mesh.transposed()).collect();
    examiner.grant(Grant::Meshes(mirrored.len()));
    examiner.examine(mirrored, Confidence::Solvable)
}

/// Takes each large figure in bold ink for a whole grid.
fn bold_outline(round: &Round, examiner: &mut Examiner) -> Result<(), Stopped> {
    let fitted = round.figures().iter().filter_map(|&outline| fit_within(&examiner.scene.pyramid, outline));
    let ruled = fitted.filter(Mesh::is_well_ruled).map(|mesh| mesh.lattice.levelled());
    let meshes: Vec<Lattice> = unsolved(ruled, examiner).collect();
    examiner.grant(Grant::Meshes(meshes.len()));
    examiner.examine(meshes, Confidence::Incomplete)
}
