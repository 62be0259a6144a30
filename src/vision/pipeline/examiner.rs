//! Reading the meshes that the strategies offer, and keeping the best candidate for each grid.

use super::Findings;
use super::budget::{Budget, Grant};
use super::rank::ANSWER_GRID_PITCH;
use super::variants::Variants;
use crate::vision::candidate::{Confidence, GridCandidate};
use crate::vision::fit::Lattice;
use crate::vision::geometry::Quad;
use crate::vision::observe::{CellCrops, Scene};
use crate::vision::structure::VariantCandidate;
use crate::{Control, Stopped};

/// The only thing that changes during a search. Strategies may ask it what is known, and offer it meshes.
pub(super) struct Examiner<'a> {
    pub scene: &'a Scene<'a>,
    pub control: &'a Control<'a>,
    /// `None` when only classic grids are wanted.
    pub variants: Option<Variants<'a>>,
    budget: Budget,
    examined: Vec<Lattice>,
    candidates: Vec<GridCandidate>,
    /// The outlines of answer grids and of larger rulings, in which there is nothing new to find.
    passed_over: Vec<Quad>,
}

impl<'a> Examiner<'a> {
    pub fn new(scene: &'a Scene<'a>, control: &'a Control<'a>, variants: Option<Variants<'a>>) -> Self {
        Self {
            scene,
            control,
            variants,
            budget: Budget::default(),
            examined: vec![],
            candidates: vec![],
            passed_over: vec![],
        }
    }

    /// The best candidate so far for each grid.
    pub fn candidates(&self) -> &[GridCandidate] {
        &self.candidates
    }

    pub fn meshes_read(&self) -> usize {
        self.examined.len()
    }

    /// The outlines of the candidates that have at least this confidence.
    pub fn outlines(&self, least: Confidence) -> impl Iterator<Item = Quad> {
        let classic = self.candidates.iter().filter(move |candidate| candidate.confidence() >= least);
        let variants = self
            .variant_candidates()
            .iter()
            .filter(move |variant| variant.confidence >= least.max(Confidence::Solvable));
        classic.map(GridCandidate::outline).chain(variants.map(VariantCandidate::outline))
    }

    pub fn variant_candidates(&self) -> &[VariantCandidate] {
        self.variants.as_ref().map_or(&[], |variants| &variants.candidates)
    }

    pub fn has_solved_variant(&self) -> bool {
        self.variant_candidates().iter().any(VariantCandidate::is_solved_puzzle)
    }

    /// Whether a mesh lies clear of every candidate that has at least this confidence.
    pub fn is_clear_of(&self, least: Confidence, mesh: &Lattice) -> bool {
        !self.outlines(least).any(|outline| outline.overlaps(&mesh.outline()))
    }

    pub fn passed_over(&self) -> &[Quad] {
        &self.passed_over
    }

    pub fn pass_over(&mut self, outline: Quad) {
        self.passed_over.push(outline);
    }

    pub fn grant(&mut self, grant: Grant) {
        self.budget.grant(grant);
    }

    /// Reads meshes while the budget lasts, and keeps those of at least the given confidence. One that is solvable,
    /// or an answer grid, rules out the later ones that overlap it.
    pub fn examine(&mut self, meshes: impl IntoIterator<Item = Lattice>, least: Confidence) -> Result<(), Stopped> {
        let (mut solvable, passed_before) = (Vec::new(), self.passed_over.len());
        for mesh in meshes {
            let outline = mesh.outline();
            if solvable.iter().chain(&self.passed_over[passed_before..]).any(|other| outline.overlaps(other)) {
                continue;
            }
            let Some(candidate) = self.read(mesh)? else { continue };
            self.move_into_place(&candidate, least)?;
            if candidate.confidence() >= Confidence::Solvable {
                solvable.push(outline);
            }
            self.consider(candidate, least);
        }
        Ok(())
    }

    /// Reads the meshes that a misplaced candidate points to, until one makes sense.
    fn move_into_place(&mut self, candidate: &GridCandidate, least: Confidence) -> Result<(), Stopped> {
        for mesh in &candidate.better_meshes {
            if !self.has_read(mesh) {
                self.budget.grant(Grant::Meshes(1));
                if let Some(moved) = self.read(mesh.clone())? {
                    let makes_sense = moved.confidence() >= Confidence::Incomplete;
                    self.consider(moved, least);
                    if makes_sense {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn has_read(&self, mesh: &Lattice) -> bool {
        self.examined.iter().any(|earlier| earlier.coincides_with(mesh))
    }

    /// Reads a mesh outside the budget, and keeps whatever is legible in it.
    pub fn take_on_trust(&mut self, mesh: Lattice) -> Result<(), Stopped> {
        self.budget.grant(Grant::Meshes(1));
        if let Some(candidate) = self.read(mesh)? {
            self.keep(candidate);
        }
        Ok(())
    }

    pub fn into_findings(self) -> Findings {
        let variants = self.variants.map_or(Vec::new(), |variants| variants.candidates);
        Findings { examined: self.examined, candidates: self.candidates, variants, ..Findings::default() }
    }

    /// `None` if the mesh was read before, cannot be afforded, is passed over as an answer grid, or is illegible.
    fn read(&mut self, mesh: Lattice) -> Result<Option<GridCandidate>, Stopped> {
        if self.has_read(&mesh) || !self.budget.spend() {
            return Ok(None);
        }
        self.examined.push(mesh.clone());
        let crops = self.scene.cut(mesh);
        if self.is_small_and_full(&crops) {
            self.pass_over(crops.lattice.outline());
            return Ok(None);
        }
        GridCandidate::of(self.scene, crops, self.control)
    }

    /// Keeps a candidate if there is reason enough to believe it. `least` is low where a ruling vouches for it.
    fn consider(&mut self, candidate: GridCandidate, least: Confidence) {
        let confidence = candidate.confidence();
        let ruled_and_solved = least < Confidence::Solvable && confidence >= Confidence::Solvable;
        let believed = confidence >= least || candidate.solves_as_seen();
        if ruled_and_solved || (believed && candidate.spans_its_grid()) {
            self.keep(candidate);
        }
    }

    /// Adds a candidate, unless it overlaps a better one.
    fn keep(&mut self, candidate: GridCandidate) {
        let outline = candidate.outline();
        let overlaps = |other: &GridCandidate| outline.overlaps(&other.outline());
        if !self.candidates.iter().any(|other| overlaps(other) && other.merit() >= candidate.merit()) {
            let displaced = self.candidates.extract_if(.., |other| overlaps(other)).count();
            self.budget.refund(displaced);
            self.candidates.push(candidate);
        }
    }

    /// Whether a grid is plainly the answer printed beside a puzzle that has been read.
    fn is_small_and_full(&self, crops: &CellCrops) -> bool {
        /// The faintest and the boldest cells, this many of each, are left out of the comparison.
        const STRAYS: usize = 8;
        /// An empty cell has less than this share of a digit's contrast.
        const INKED: f32 = 0.35;
        let dwarfs_it = |other: &GridCandidate| {
            !other.is_answer_grid() && crops.lattice.pitch() < ANSWER_GRID_PITCH * other.pitch()
        };
        self.candidates.iter().any(dwarfs_it) && {
            let mut contrasts: Vec<f32> = self.scene.styles(crops).iter().map(|style| style.contrast()).collect();
            contrasts.sort_by(f32::total_cmp);
            contrasts[STRAYS] > INKED * contrasts[80 - STRAYS]
        }
    }
}
