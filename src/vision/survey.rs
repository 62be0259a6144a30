//! Running the stages over a picture: the cheap way first, and further only while the reading is unsure.

use super::fit::{Fit, Lattice, Mesh, fit, fit_centres, fit_within};
use super::geometry::{Point, Quad};
use super::observe::{Cutting, Scene};
use super::propose::{Glyphs, Seed, passes};
use super::sighting::{self, Sighting, Standing};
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
    Survey::of(&Scene::new(picture), options, control)?.readings()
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
    let survey = Survey::of(&scene, options, control)?;
    show("1-decode", picture.clone());
    show("2-propose", debug::seeds(picture, &survey.seeds));
    show("3-fit", debug::lattices(picture, &survey.ruled, &survey.examined));
    for (index, sighting) in survey.sightings.iter().enumerate() {
        let suffix = if index == 0 { String::new() } else { format!("-{}", index + 1) };
        show(&format!("4-classify{suffix}"), debug::crops(&sighting.cutting.crops));
        show(&format!("5-decide{suffix}"), debug::verdicts(picture, &sighting.reading()));
    }
    survey.readings()
}

/// The corners of the most prominent 9×9 grid, as `[x, y]` clockwise from the picture's top left.
///
/// It reads no digit, and so is quick enough for every frame of a video.
pub fn outline(picture: &Picture) -> Option<[[f32; 2]; 4]> {
    Some(first_mesh(&Scene::new(picture))?.lattice.outline().0.map(Into::into))
}

/// The first well-ruled mesh that the likeliest few seeds lead to.
pub(super) fn first_mesh(scene: &Scene) -> Option<Mesh> {
    const SEEDS_A_PASS: usize = 8;
    let seeds = passes(&scene.pyramid).take(2).flat_map(|pass| pass.seeds().into_iter().take(SEEDS_A_PASS));
    seeds
        .filter_map(|seed| fit(&scene.pyramid, &seed))
        .filter(Fit::suits_a_sudoku)
        .find_map(|fit| fit.meshes.into_iter().next().filter(Mesh::is_well_ruled))
}

/// Seeds grown in one pass, not counting those that lead to a puzzle.
const BARREN_SEEDS_A_PASS: usize = 24;
/// Meshes read in each step of the first pass, not counting those that hold a puzzle. Later passes get fewer.
const BARREN_MESHES: usize = 5;
/// Puzzles in one picture.
const MOST_PUZZLES: usize = 24;

/// All that has been tried and found in a picture.
struct Survey<'a> {
    scene: &'a Scene<'a>,
    control: &'a Control<'a>,
    seeds: Vec<Seed>,
    /// Every lattice grown, whatever its size.
    ruled: Vec<Lattice>,
    /// Every mesh whose cells were cut out.
    examined: Vec<Lattice>,
    /// The meshes whose ruling suggests a Sudoku, until they are given a second look.
    promising: Vec<Lattice>,
    /// How many meshes may have been examined in vain by the end of the current step.
    allowance: usize,
    /// The best sighting of each grid.
    sightings: Vec<Sighting>,
    /// The outlines of answer grids and of larger rulings, in which further seeds would find nothing new.
    passed_over: Vec<Quad>,
    /// The square grids that are not 9×9.
    other_sizes: Vec<Ruling>,
    /// The rulings of nine rows or nine columns, and not many fewer the other way.
    near_nines: Vec<Ruling>,
}

/// A grid as its lines alone show it.
#[derive(Clone, Copy)]
struct Ruling {
    outline: Quad,
    /// The cells on its shorter side.
    cells: usize,
    evidence: f32,
}

impl Ruling {
    fn of(fit: &Fit) -> Self {
        Self { outline: fit.ruled.outline(), cells: fit.ruled.rows.min(fit.ruled.columns), evidence: fit.evidence }
    }

    /// Whether another ruling is only a part of this one, or a fainter pattern that chance has laid over it.
    fn accounts_for(&self, other: &Self) -> bool {
        let needed = if other.cells < self.cells { 0.8 } else { 1.2 };
        overlap(self.outline, other.outline) && self.evidence > needed * other.evidence
    }
}

impl<'a> Survey<'a> {
    fn of(scene: &'a Scene<'a>, options: &ReadOptions, control: &'a Control<'a>) -> Result<Self, Stopped> {
        let mut survey = Self {
            scene,
            control,
            seeds: vec![],
            ruled: vec![],
            examined: vec![],
            promising: vec![],
            allowance: 0,
            sightings: vec![],
            passed_over: vec![],
            other_sizes: vec![],
            near_nines: vec![],
        };
        match options.corners {
            Some(corners) => survey.read_within(clockwise(corners))?,
            None => survey.search()?,
        }
        Ok(survey)
    }

    fn read_within(&mut self, corners: Quad) -> Result<(), Stopped> {
        let Some(mesh) = fit_within(&self.scene.pyramid, corners) else { return Ok(()) };
        let lattice = mesh.lattice.levelled();
        self.examined.push(lattice.clone());
        self.sightings.extend(Sighting::of(self.scene, self.scene.cut(lattice.clone()), self.control)?);
        self.try_mirrored(&[lattice])
    }

    fn search(&mut self) -> Result<(), Stopped> {
        for (index, pass) in passes(&self.scene.pyramid).enumerate() {
            let meshes = BARREN_MESHES.saturating_sub(2 * index).max(1);
            self.allowance += meshes;
            self.grow(pass.seeds())?;
            let is_sure = |sighting: &Sighting| sighting.is_solved_puzzle() && sighting.standing() == Standing::Sure;
            let promising = std::mem::take(&mut self.promising);
            if !self.sightings.iter().any(is_sure) {
                self.allowance += meshes;
                self.try_flat(&promising)?;
                self.allowance += meshes / 2;
                self.join_the_dots(&pass.glyphs())?;
            }
            if index < 2 && !self.sightings.iter().any(Sighting::is_solved_puzzle) {
                self.try_mirrored(&promising)?;
                self.try_figures(&pass.figures())?;
            }
            if self.sightings.iter().any(Sighting::is_solved_puzzle) {
                break;
            }
        }
        self.other_sizes.retain(|other| !self.near_nines.iter().any(|nine| nine.accounts_for(other)));
        // Nine rows stretched over eight or ten make a sort of sense, but never a proper puzzle.
        self.sightings.retain(|sighting| {
            let outline = sighting.outline();
            let is_same_grid =
                |other: Quad| overlap(outline, other) && (0.85..1.2).contains(&(other.size() / outline.size()));
            sighting.standing() >= Standing::Contested
                || !self.other_sizes.iter().any(|other| is_same_grid(other.outline))
        });
        let frame = Point::new(self.scene.picture.width() as f32, self.scene.picture.height() as f32);
        sighting::rank(&mut self.sightings, frame);
        Ok(())
    }

    fn grow(&mut self, seeds: Vec<Seed>) -> Result<(), Stopped> {
        let earlier = self.ruled.len();
        let mut barren = 0;
        for seed in &seeds {
            if barren == BARREN_SEEDS_A_PASS || self.sightings.len() == MOST_PUZZLES {
                break;
            }
            if self.is_explained(seed, &self.ruled[earlier..]) || self.is_outclassed(seed) {
                continue;
            }
            self.control.check()?;
            let known = self.sightings.len();
            if let Some(fit) = fit(&self.scene.pyramid, seed) {
                // However much clutter came before it, a plain grid gets its turn.
                if fit.is_plainly_nine() && self.examined.len() < 2 * MOST_PUZZLES {
                    self.allowance = self.allowance.max(self.examined.len() + 1 - self.sightings.len());
                }
                let least = if fit.suits_a_sudoku() { Standing::Plausible } else { Standing::Solvable };
                self.examine(fit.meshes.iter().take(fit.worth_reading()).map(|mesh| mesh.lattice.clone()), least)?;
                if fit.suits_a_sudoku() {
                    self.promising.extend(fit.meshes.first().map(|mesh| mesh.lattice.clone()));
                    self.near_nines.extend(Some(Ruling::of(&fit)).filter(|ruling| ruling.cells >= 7));
                }
                self.other_sizes.extend(fit.other_size().map(|_| Ruling::of(&fit)));
                if fit.is_plainly_larger() {
                    self.passed_over.push(fit.ruled.outline());
                }
                self.ruled.push(fit.ruled);
            }
            barren += usize::from(self.sightings.len() == known);
        }
        self.seeds.extend(seeds);
        Ok(())
    }

    /// A mesh may have been led astray. The flat grid under it may be right, or a better place to start from.
    fn try_flat(&mut self, promising: &[Lattice]) -> Result<(), Stopped> {
        let sighted = self.sightings.iter().map(|sighting| &sighting.cutting.lattice);
        let unread = self.unsolved(promising).take(2);
        let flat: Vec<Lattice> = sighted.chain(unread).filter_map(Lattice::flattened).collect();
        for flat in flat {
            let settled = fit_within(&self.scene.pyramid, flat.outline()).map(|mesh| mesh.lattice);
            for mesh in [flat].into_iter().chain(settled) {
                let is_sure =
                    |other: &Sighting| other.standing() == Standing::Sure && overlap(other.outline(), mesh.outline());
                if !self.sightings.iter().any(is_sure) {
                    self.examine([mesh.levelled()], Standing::Contested)?;
                }
            }
        }
        Ok(())
    }

    /// A webcam or a phone's front camera may give a mirror image.
    fn try_mirrored(&mut self, promising: &[Lattice]) -> Result<(), Stopped> {
        let mirrored: Vec<Lattice> = self.unsolved(promising).take(2).map(Lattice::transposed).collect();
        self.allowance += mirrored.len();
        self.examine(mirrored, Standing::Solvable)
    }

    /// Takes each outline for that of a whole grid.
    fn try_figures(&mut self, outlines: &[Quad]) -> Result<(), Stopped> {
        let fitted = outlines.iter().filter_map(|&outline| fit_within(&self.scene.pyramid, outline));
        let meshes: Vec<Lattice> = fitted.filter(Mesh::is_well_ruled).map(|mesh| mesh.lattice.levelled()).collect();
        let meshes: Vec<Lattice> = self.unsolved(&meshes).cloned().collect();
        self.allowance += meshes.len();
        self.examine(meshes, Standing::Contested)
    }

    /// Those of some meshes that lie clear of every grid with one solution.
    fn unsolved<'m>(&self, meshes: &'m [Lattice]) -> impl Iterator<Item = &'m Lattice> {
        let solved = self.sightings.iter().filter(|sighting| sighting.standing() >= Standing::Solvable);
        meshes.iter().filter(move |mesh| !solved.clone().any(|sighting| overlap(sighting.outline(), mesh.outline())))
    }

    /// With no ruling to vouch for a grid, only a unique solution will do.
    fn join_the_dots(&mut self, classes: &[Glyphs]) -> Result<(), Stopped> {
        for glyphs in classes {
            self.control.check()?;
            let mut meshes = fit_centres(glyphs);
            meshes.retain(|mesh| !self.passed_over.iter().any(|outline| outline.contains(mesh.outline().centre())));
            self.examine(meshes, Standing::Solvable)?;
        }
        Ok(())
    }

    /// Whether a seed is too slight to matter beside a solved puzzle. Its fellows on a page have like cells.
    fn is_outclassed(&self, seed: &Seed) -> bool {
        // The side that it must reach, in the puzzle's cells, by its number of neighbours.
        const LEAST_CELLS: [f32; 5] = [5.0, 2.0, 0.7, 0.35, 0.35];
        let mut solved = self.sightings.iter().filter(|sighting| sighting.is_solved_puzzle());
        solved.any(|puzzle| seed.quad.size() < LEAST_CELLS[seed.neighbours] * puzzle.pitch())
    }

    /// Whether a seed overlaps a grid that is solved, or lies in one that has been grown twice already.
    fn is_explained(&self, seed: &Seed, grown: &[Lattice]) -> bool {
        let (centre, size) = (seed.quad.centre(), seed.quad.size());
        let solved = self.sightings.iter().filter(|sighting| sighting.standing() >= Standing::Solvable);
        let mut settled = solved.map(Sighting::outline).chain(self.passed_over.iter().copied());
        let repeats =
            |lattice: &&Lattice| (0.7..1.4).contains(&(size / lattice.pitch())) && lattice.outline().contains(centre);
        settled.any(|outline| outline.contains(centre) || seed.quad.contains(outline.centre()))
            || grown.iter().filter(repeats).count() >= 2
    }

    /// Reads meshes, and keeps those of at least the given standing. One that is solvable rules out its rivals.
    fn examine(&mut self, meshes: impl IntoIterator<Item = Lattice>, least: Standing) -> Result<(), Stopped> {
        let mut taken: Vec<Quad> = Vec::new();
        for mesh in meshes {
            let outline = mesh.outline();
            let beaten = taken.iter().any(|&other| overlap(outline, other));
            let exhausted = self.examined.len() >= self.allowance + self.sightings.len();
            if beaten || exhausted || self.examined.iter().any(|earlier| earlier.coincides_with(&mesh)) {
                continue;
            }
            self.examined.push(mesh.clone());
            let cutting = self.scene.cut(mesh);
            if self.is_small_and_full(&cutting) {
                self.passed_over.push(outline);
                taken.push(outline);
                continue;
            }
            let Some(sighting) = Sighting::of(self.scene, cutting, self.control)? else { continue };
            if let Some(raised) = sighting.above_number_pad() {
                self.allowance += 1;
                self.examine([raised], least)?;
            }
            let standing = sighting.standing();
            let ruled_and_solved = least < Standing::Solvable && standing >= Standing::Solvable;
            let believed = standing >= least || sighting.solves_as_seen();
            if ruled_and_solved || (believed && sighting.spans_its_grid()) {
                self.keep(sighting);
            }
            if standing >= Standing::Solvable {
                taken.push(outline);
            }
        }
        Ok(())
    }

    /// Whether a grid is plainly the answer printed beside a puzzle that has been read.
    fn is_small_and_full(&self, cutting: &Cutting) -> bool {
        let dwarfs_it = |other: &Sighting| !other.is_answer_grid() && cutting.lattice.pitch() < 0.75 * other.pitch();
        self.sightings.iter().any(dwarfs_it) && {
            let mut contrasts: Vec<f32> = self.scene.styles(cutting).iter().map(|style| style.contrast()).collect();
            contrasts.sort_by(f32::total_cmp);
            contrasts[8] > 0.35 * contrasts[72]
        }
    }

    /// Adds a sighting, unless it overlaps a better one.
    fn keep(&mut self, sighting: Sighting) {
        let outline = sighting.outline();
        let overlaps = |other: &Sighting| overlap(outline, other.outline());
        if !self.sightings.iter().any(|other| overlaps(other) && other.merit() >= sighting.merit()) {
            self.sightings.retain(|other| !overlaps(other));
            self.sightings.push(sighting);
        }
    }

    fn readings(&self) -> Result<Vec<Reading>, ReadError> {
        if !self.sightings.is_empty() {
            return Ok(self.sightings.iter().map(Sighting::reading).collect());
        }
        let largest = self.other_sizes.iter().max_by_key(|ruling| ruling.outline.area() as u64);
        Err(largest.map_or(ReadError::NoGrid, |ruling| ReadError::OtherSize(ruling.cells)))
    }
}

/// Whether two grids share more than their outermost cells.
fn overlap(a: Quad, b: Quad) -> bool {
    let reaches = |from: Quad, into: Quad| {
        from.part(0.15, 0.15, 0.7).0.into_iter().chain([from.centre()]).any(|point| into.contains(point))
    };
    reaches(a, b) || reaches(b, a)
}

fn clockwise(corners: [[f32; 2]; 4]) -> Quad {
    let mut corners = corners.map(Point::from);
    let centre = Quad(corners).centre();
    let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    Quad(corners)
}
