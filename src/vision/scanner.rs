//! Reading from a live camera.

use super::candidate::{Confidence, GridCandidate};
use super::observe::Scene;
use super::pipeline::{first_mesh, variant_in};
use super::{AnyReading, Picture, ReadOptions, Reading, marks, structure};
use crate::rules::Puzzle;
use crate::{Control, Stopped};

/// Combines the frames of a video, so that a digit blurred in one is read from the others.
#[derive(Default)]
pub struct Scanner {
    /// The mean impression of the grid in view, on its latest mesh.
    combined: Option<GridCandidate>,
    frames: usize,
    /// The variant that the last frame showed.
    variant: Option<Puzzle>,
}

/// What a [`Scanner`] makes of the frames so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// The digits from all frames, on the mesh of the latest.
    pub reading: Reading,
    /// Whether several frames agree on a puzzle with one solution and no doubtful cell, and the latest frame would
    /// give the same digits alone: it is the one to capture.
    pub sure: bool,
}

/// A [`Scan`] of a puzzle of any kind.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnyScan {
    /// What the frames show. A variant is read from the latest alone.
    pub reading: AnyReading,
    /// Whether frames agree on a puzzle with one solution and nothing in doubt.
    pub sure: bool,
}

impl Scanner {
    /// Older frames fade, so that a steadied hand soon outweighs a shaky start.
    const MEMORY: usize = 4;
    /// More cells than this that plainly differ mean another puzzle.
    const MOST_DIFFERENCES: usize = 6;

    /// A scanner that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in a frame. Gives `None` if it shows no legible Sudoku, and starts afresh if it shows another one.
    pub fn push(&mut self, frame: &Picture, control: &Control) -> Result<Option<Scan>, Stopped> {
        self.push_classic(&Scene::new(frame), control)
    }

    /// Does as [`push`](Self::push), for puzzles of every kind and size.
    pub fn push_any(
        &mut self,
        frame: &Picture,
        options: &ReadOptions,
        control: &Control,
    ) -> Result<Option<AnyScan>, Stopped> {
        let scene = Scene::new(frame);
        let classic = self.push_classic(&scene, control)?;
        let solved = self.combined.as_ref().filter(|grid| classic.is_some() && grid.solves_as_seen());
        let is_classic = solved.is_some_and(|grid| !structure::glance(&scene, &grid.crops.lattice).has_cages);
        let variant = if is_classic { None } else { variant_in(&scene, options, control)? };
        let earlier =
            std::mem::replace(&mut self.variant, variant.as_ref().map(|variant| variant.reading.puzzle.clone()));
        Ok(match variant {
            Some(variant) => Some(AnyScan {
                sure: variant.confidence == Confidence::Sure && earlier == self.variant,
                reading: AnyReading::Variant(variant.reading),
            }),
            None => classic.map(|Scan { reading, sure }| AnyScan { reading: AnyReading::Classic(reading), sure }),
        })
    }

    fn push_classic(&mut self, scene: &Scene, control: &Control) -> Result<Option<Scan>, Stopped> {
        let Some(mesh) = first_mesh(scene) else { return Ok(None) };
        let candidate = GridCandidate::of(scene, scene.cut(mesh.lattice), control)?;
        let Some(mut latest) = candidate.filter(|candidate| candidate.confidence() >= Confidence::Plausible) else {
            return Ok(None);
        };
        let alone = latest.decision.puzzle.clone();
        match self.combined.take().filter(|earlier| Self::same_puzzle(earlier, &latest)) {
            Some(earlier) => {
                self.frames = (self.frames + 1).min(Self::MEMORY);
                for (cell, before) in latest.cells.iter_mut().zip(&earlier.cells) {
                    cell.blend(before, 1.0 - 1.0 / self.frames as f32);
                }
                latest.reconsider(control)?;
            }
            None => self.frames = 1,
        }
        let sure = self.frames > 1 && latest.confidence() == Confidence::Sure && latest.decision.puzzle == alone;
        let latest = self.combined.insert(latest);
        // Only the frame to capture is worth the time that its pencil marks take.
        let reading =
            if sure { marks::read(&scene.pyramid, &latest.cells, latest.reading()) } else { latest.reading() };
        Ok(Some(Scan { reading, sure }))
    }

    fn same_puzzle(earlier: &GridCandidate, latest: &GridCandidate) -> bool {
        let pairs = earlier.cells.iter().zip(&latest.cells);
        let differing = pairs.filter(|(a, b)| a.seen() != b.seen() && a.is_legible() && b.is_legible());
        differing.count() <= Self::MOST_DIFFERENCES
    }
}

impl std::fmt::Debug for Scanner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scanner").field("frames", &self.frames).finish_non_exhaustive()
    }
}
