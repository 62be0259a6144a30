//! The stages in order: the cheap way first, and further only while the reading is unsure.
//!
//! [`strategies`] lists the ways to find a mesh. The [`examiner`] reads the meshes that they offer, within one
//! [`budget`], and keeps the best candidate for each grid. [`rank`] puts those in order.

mod budget;
mod examiner;
mod frame;
mod growth;
mod other_size;
mod rank;
mod strategies;
mod variants;

pub use self::frame::outline;
pub(super) use self::frame::{first_mesh, variant_in};

use self::examiner::Examiner;
use self::rank::Standing;
use self::strategies::{Round, TIERS};
use self::variants::Variants;
use super::candidate::{Confidence, GridCandidate};
use super::fit::{GridFit, Lattice, fit_within};
use super::geometry::{Point, Quad};
use super::observe::{CellCrops, Scene};
use super::propose::{Seed, passes};
use super::structure::{self, VariantCandidate};
use super::{AnyReading, Picture, ReadError, ReadOptions, Reading, debug, marks, shake};
use crate::{Control, Stopped};

/// Reads every 9×9 puzzle in a picture as a classic one, the main one first. There is at least one.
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
    read_as(Wanted::Classic, picture, options, control, None).map(only_classic)
}

/// Does as [`read`], for puzzles of every kind and size.
pub fn read_any(picture: &Picture, options: &ReadOptions, control: &Control) -> Result<Vec<AnyReading>, ReadError> {
    read_as(Wanted::Any, picture, options, control, None)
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
    read_as(Wanted::Classic, picture, options, control, Some(show)).map(only_classic)
}

/// The puzzles that a caller has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Classic,
    Any,
}

/// Takes a named picture of a stage's work.
pub(super) type Show<'a> = &'a mut dyn FnMut(&str, Picture);

pub(super) fn read_as(
    wanted: Wanted,
    picture: &Picture,
    options: &ReadOptions,
    control: &Control,
    show: Option<Show>,
) -> Result<Vec<AnyReading>, ReadError> {
    let search = |scene: &Scene| find(scene, options, (wanted == Wanted::Any).then(|| Variants::new(options)), control);
    let mut scene = Scene::new(picture);
    let mut findings = search(&scene)?;
    let steadied = findings.may_be_blurred().then(|| shake::steadied(picture, &scene.pyramid)).flatten();
    if let Some(steady_scene) = steadied.as_ref().map(Scene::new) {
        let again = search(&steady_scene)?;
        if again.confidence() > Some(Confidence::Incomplete) && again.confidence() >= findings.confidence() {
            (scene, findings) = (steady_scene, again);
        }
    }
    let picture = scene.picture;
    let readings = findings.readings(&scene);
    if let Some(show) = show {
        show("1-decode", picture.clone());
        show("2-propose", debug::seeds(picture, &findings.seeds));
        show("3-fit", debug::lattices(picture, &findings.fits, &findings.examined));
        for (index, (&grid, reading)) in findings.order.iter().zip(readings.iter().flatten()).enumerate() {
            let suffix = if index == 0 { String::new() } else { format!("-{}", index + 1) };
            show(&format!("4-classify{suffix}"), debug::crops(&findings.crops(grid).crops));
            match reading {
                AnyReading::Classic(reading) => {
                    show(&format!("5-decide{suffix}"), debug::verdicts(picture, reading));
                    if !reading.marked.is_empty() {
                        show(&format!("{}{suffix}", marks::debug::STAGE), marks::debug::captioned(picture, reading));
                    }
                }
                AnyReading::Variant(reading) => {
                    show(&format!("5-structure{suffix}"), structure::debug::structure(picture, reading));
                }
            }
        }
    }
    readings
}

pub(super) fn only_classic(readings: Vec<AnyReading>) -> Vec<Reading> {
    let classic = |reading| match reading {
        AnyReading::Classic(reading) => Some(reading),
        AnyReading::Variant(_) => None,
    };
    readings.into_iter().filter_map(classic).collect()
}

/// What each stage made of a picture.
#[derive(Default)]
struct Findings {
    seeds: Vec<Seed>,
    /// Every ruling that grew from a seed, whatever its size.
    fits: Vec<GridFit>,
    /// Every mesh whose cells were cut out.
    examined: Vec<Lattice>,
    /// The best candidate for each classic grid.
    candidates: Vec<GridCandidate>,
    /// The same for each other grid.
    variants: Vec<VariantCandidate>,
    /// The grids that deserve a record, the main one first. They are numbered through `candidates`, then `variants`.
    order: Vec<usize>,
    /// The outlines of the grids that their digits settle, though they show rules that are not read.
    signed: Vec<Quad>,
    /// Whether a puzzle was found that is no Sudoku.
    has_other_rules: bool,
}

fn find(
    scene: &Scene,
    options: &ReadOptions,
    variants: Option<Variants>,
    control: &Control,
) -> Result<Findings, Stopped> {
    let examiner = Examiner::new(scene, control, variants);
    let mut findings = match options.corners {
        Some(corners) => read_within(clockwise(corners), examiner)?,
        None => search(examiner)?,
    };
    other_size::drop_stretched(&mut findings.candidates, &findings.fits);
    findings.signed = variants::reconcile(&mut findings.candidates, &mut findings.variants);
    findings.has_other_rules = findings.variants.extract_if(.., |variant| variant.is_no_sudoku()).count() > 0;
    let classic = findings.candidates.iter().map(Standing::from);
    let grids: Vec<Standing> = classic.chain(findings.variants.iter().map(Standing::from)).collect();
    findings.order = rank::rank(&grids, Point::new(scene.picture.width() as f32, scene.picture.height() as f32));
    Ok(findings)
}

/// Goes down the table of strategies, once for each pass over the picture, until a puzzle is solved.
fn search(mut examiner: Examiner) -> Result<Findings, Stopped> {
    let (mut seeds, mut fits) = (Vec::new(), Vec::new());
    for (index, pass) in passes(&examiner.scene.pyramid).enumerate() {
        let round_seeds = pass.seeds();
        let round_fits = growth::grow_seeds(&round_seeds, index, &mut examiner)?;
        let round = Round::new(index, pass, &round_seeds, &round_fits);
        variants::unsettled_meshes(&round, &mut examiner)?;
        for tier in TIERS.iter().filter(|tier| index < tier.passes) {
            if !examiner.candidates().iter().any(tier.unless) && !examiner.has_solved_variant() {
                tier.strategies.iter().try_for_each(|strategy| strategy(&round, &mut examiner))?;
            }
        }
        variants::unsettled_meshes(&round, &mut examiner)?;
        if index == 0 {
            variants::tiles(&round_seeds, &mut examiner)?;
        }
        seeds.extend(round_seeds);
        fits.extend(round_fits);
        if examiner.candidates().iter().any(GridCandidate::ends_the_search) || examiner.has_solved_variant() {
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
        variants::examine(lattice.clone(), &mut examiner)?;
        strategies::mirror([lattice], &mut examiner)?;
    }
    if examiner.outlines(Confidence::Solvable).next().is_none() {
        variants::within(corners, &mut examiner)?;
    }
    Ok(examiner.into_findings())
}

impl Findings {
    /// That of the main grid.
    fn confidence(&self) -> Option<Confidence> {
        let grid = *self.order.first()?;
        let of_variant = || self.variants[grid - self.candidates.len()].confidence;
        Some(self.candidates.get(grid).map_or_else(of_variant, GridCandidate::confidence))
    }

    fn may_be_blurred(&self) -> bool {
        self.confidence() < Some(Confidence::Sure)
    }

    fn readings(&self, scene: &Scene) -> Result<Vec<AnyReading>, ReadError> {
        if self.order.is_empty() && self.has_other_rules {
            return Err(ReadError::OtherRules);
        } else if self.order.is_empty() {
            return Err(other_size::largest(scene, &self.fits).map_or(ReadError::NoGrid, ReadError::OtherSize));
        }
        let reading = |&grid: &usize| match self.candidates.get(grid) {
            Some(candidate) => AnyReading::Classic(Reading {
                unread_rules: self.signed.iter().any(|signed| signed.overlaps(&candidate.outline())),
                ..marks::read(&scene.pyramid, &candidate.cells, candidate.reading())
            }),
            None => AnyReading::Variant(self.variants[grid - self.candidates.len()].reading.clone()),
        };
        Ok(self.order.iter().map(reading).collect())
    }

    fn crops(&self, grid: usize) -> &CellCrops {
        self.candidates
            .get(grid)
            .map_or_else(|| &self.variants[grid - self.candidates.len()].crops, |classic| &classic.crops)
    }
}

fn clockwise(corners: [[f32; 2]; 4]) -> Quad {
    let mut corners = corners.map(Point::from);
    let centre = Quad(corners).centre();
    let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    Quad(corners)
}
