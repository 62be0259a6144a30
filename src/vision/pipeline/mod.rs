//! The stages in order: the cheap way first, and further only while the reading is unsure.
//!
//! [`strategies`] lists the ways to find a mesh. The [`examiner`] reads the meshes that they offer, within one
//! [`budget`], and keeps the best candidate for each grid. [`rank`] puts those in order.

mod budget;
mod examiner;
mod growth;
mod other_size;
mod rank;
mod strategies;

use self::examiner::Examiner;
use self::strategies::{Round, TIERS};
use super::candidate::GridCandidate;
use super::fit::{GridFit, Lattice, Mesh, fit, fit_within};
use super::geometry::{Point, Quad};
use super::observe::Scene;
use super::propose::{Seed, passes};
use super::{Picture, ReadError, ReadOptions, Reading, debug};
use crate::{Control, Stopped};

/// Reads every puzzle in a picture, the main one first. There is at least one.
///
/// A printed answer grid is left out unless it is the only grid.
///
/// ```
/// use sudokulens::Control;
/// use sudokulens::vision::{Picture, ReadError, ReadOptions, read};
///
/// let blank = Picture::from_rgb(64, 64, vec![255; 64 * 64 * 3]).unwrap();
/// assert_eq!(read(&blank, &ReadOptions::default(), &Control::new()), Err(ReadError::NoGrid));
/// ```
pub fn read(picture: &Picture, options: &ReadOptions, control: &Control) -> Result<Vec<Reading>, ReadError> {
    find(&Scene::new(picture), options, control)?.readings()
}

/// Does as [`read`], and hands `show` a named picture of each stage's work, also when no grid is found.
///
/// The pictures are for people. Their names and looks may change.
pub fn read_with_debug(
    picture: &Picture,
    options: &ReadOptions,
    control: &Control,
    show: &mut dyn FnMut(&str, Picture),
) -> Result<Vec<Reading>, ReadError> {
    let scene = Scene::new(picture);
    let findings = find(&scene, options, control)?;
    show("1-decode", picture.clone());
    show("2-propose", debug::seeds(picture, &findings.seeds));
    show("3-fit", debug::lattices(picture, &findings.fits, &findings.examined));
    for (index, candidate) in findings.candidates.iter().enumerate() {
        let suffix = if index == 0 { String::new() } else { format!("-{}", index + 1) };
        show(&format!("4-classify{suffix}"), debug::crops(&candidate.crops.crops));
        show(&format!("5-decide{suffix}"), debug::verdicts(picture, &candidate.reading()));
    }
    findings.readings()
}

/// The corners of the most prominent 9×9 grid, as `[x, y]` clockwise from the picture's top left.
///
/// It reads no digit, and so is quick enough for every frame of a video.
pub fn outline(picture: &Picture) -> Option<[[f32; 2]; 4]> {
    Some(first_mesh(&Scene::new(picture))?.lattice.outline().0.map(Into::into))
}

/// The first well-ruled mesh that the likeliest few seeds lead to.
pub(super) fn first_mesh(scene: &Scene) -> Option<Mesh> {
    /// One pass for dark lines and one for light. A video soon brings another frame.
    const PASSES: usize = 2;
    const SEEDS_A_PASS: usize = 8;
    let seeds = passes(&scene.pyramid).take(PASSES).flat_map(|pass| pass.seeds().into_iter().take(SEEDS_A_PASS));
    seeds
        .filter_map(|seed| fit(&scene.pyramid, &seed))
        .filter(GridFit::suits_a_sudoku)
        .find_map(|fit| fit.meshes.into_iter().next().filter(Mesh::is_well_ruled))
}

/// What each stage made of a picture.
#[derive(Default)]
struct Findings {
    seeds: Vec<Seed>,
    /// Every ruling that grew from a seed, whatever its size.
    fits: Vec<GridFit>,
    /// Every mesh whose cells were cut out.
    examined: Vec<Lattice>,
    /// The best candidate for each 9×9 grid, the main one first.
    candidates: Vec<GridCandidate>,
}

fn find(scene: &Scene, options: &ReadOptions, control: &Control) -> Result<Findings, Stopped> {
    let examiner = Examiner::new(scene, control);
    let mut findings = match options.corners {
        Some(corners) => read_within(clockwise(corners), examiner)?,
        None => search(examiner)?,
    };
    other_size::drop_stretched(&mut findings.candidates, &findings.fits);
    rank::rank(&mut findings.candidates, Point::new(scene.picture.width() as f32, scene.picture.height() as f32));
    Ok(findings)
}

/// Goes down the table of strategies, once for each pass over the picture, until a puzzle is solved.
fn search(mut examiner: Examiner) -> Result<Findings, Stopped> {
    let (mut seeds, mut fits) = (Vec::new(), Vec::new());
    for (index, pass) in passes(&examiner.scene.pyramid).enumerate() {
        let round_seeds = pass.seeds();
        let round_fits = growth::grow_seeds(&round_seeds, index, &mut examiner)?;
        let round = Round { index, pass, fits: &round_fits };
        for tier in TIERS.iter().filter(|tier| index < tier.passes) {
            if !examiner.candidates().iter().any(tier.unless) {
                tier.strategies.iter().try_for_each(|strategy| strategy(&round, &mut examiner))?;
            }
        }
        seeds.extend(round_seeds);
        fits.extend(round_fits);
        if examiner.candidates().iter().any(GridCandidate::is_solved_puzzle) {
            break;
        }
    }
    Ok(Findings { seeds, fits, ..examiner.into_findings() })
}

/// Reads the one mesh that the user points to, whatever it holds, and failing that its mirror image.
fn read_within(corners: Quad, mut examiner: Examiner) -> Result<Findings, Stopped> {
    if let Some(mesh) = fit_within(&examiner.scene.pyramid, corners) {
        let lattice = mesh.lattice.levelled();
        examiner.take_on_trust(lattice.clone())?;
        strategies::mirror([lattice], &mut examiner)?;
    }
    Ok(examiner.into_findings())
}

impl Findings {
    fn readings(&self) -> Result<Vec<Reading>, ReadError> {
        if self.candidates.is_empty() {
            return Err(other_size::largest(&self.fits).map_or(ReadError::NoGrid, ReadError::OtherSize));
        }
        Ok(self.candidates.iter().map(GridCandidate::reading).collect())
    }
}

fn clockwise(corners: [[f32; 2]; 4]) -> Quad {
    let mut corners = corners.map(Point::from);
    let centre = Quad(corners).centre();
    let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    Quad(corners)
}
