//! The first stage: places where a grid may be.
//!
//! A seed is any four-sided area: a cell, a box or a whole grid. The next stage grows the rest from it, so one
//! sound area out of the 91 is enough, whatever has happened to the border. Failing that, the digits alone
//! may show the grid.

mod glyphs;
mod quads;
mod regions;

pub(crate) use glyphs::Glyphs;
pub(crate) use regions::Polarity;

use std::ops::Range;

use self::regions::Ink;
use super::geometry::Quad;
use super::plane::{Plane, Pyramid};

/// A four-sided area that may be part of a grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seed {
    pub quad: Quad,
    pub polarity: Polarity,
    /// How many areas of the same size adjoin it, up to four.
    pub neighbours: usize,
}

/// One way to look for seeds.
#[derive(Clone, Copy)]
pub(crate) struct Pass<'a> {
    plane: &'a Plane,
    polarity: Polarity,
}

/// The first pass works on the largest plane with no more pixels than this.
const FIRST_PASS_PIXELS: usize = 700_000;
/// The side of the smallest area worth a look, in pixels of the plane.
const SMALLEST_AREA: u32 = 7;
/// Bounds the work on a picture that is all squares.
const MOST_SEEDS: usize = 1500;

/// The passes over a picture, likeliest first.
pub(crate) fn passes(pyramid: &Pyramid) -> impl Iterator<Item = Pass<'_>> {
    let planes = pyramid.planes();
    let first =
        planes.iter().take_while(|plane| plane.width * plane.height > FIRST_PASS_PIXELS).count().min(planes.len() - 1);
    let (likely, unlikely) = regions::polarities(&planes[first]);
    let order = [(0, likely), (0, unlikely), (1, likely), (-1, likely), (1, unlikely), (-1, unlikely), (2, likely)];
    order.into_iter().filter_map(move |(halvings, polarity)| {
        Some(Pass { plane: planes.get(first.checked_add_signed(halvings)?)?, polarity })
    })
}

impl Pass<'_> {
    /// The marks that may be a puzzle's digits, by size, largest first.
    pub fn glyphs(self) -> Vec<Glyphs> {
        /// Enough to part digits from the faint tiles and lines that they touch.
        const MARGIN: i32 = 14;
        /// Headlines may be larger than the digits, but body text is not.
        const MOST_SIZES: usize = 3;
        let Self { plane, polarity } = self;
        let blots = Ink::of(plane, polarity, MARGIN, 1).connected(true, SMALLEST_AREA - 2);
        glyphs::by_size(&blots, plane.scale).into_iter().take(MOST_SIZES).collect()
    }

    /// The outlines of the largest four-sided figures in bold ink. They show a grid drawn on ruled or squared paper,
    /// whose faint lines would lead a seed astray.
    pub fn figures(self) -> Vec<Quad> {
        /// In 64ths of the paper's brightness: felt pen, ballpoint and pencil.
        const BOLDNESS: [i32; 3] = [18, 12, 7];
        /// Nine cells of ten pixels.
        const SMALLEST: u32 = 90;
        /// In shades: just above a sensor's noise.
        const MARGIN: i32 = 2;
        let Self { plane, polarity } = self;
        let largest = |sixty_fourths: i32| {
            let blots = Ink::of(plane, polarity, MARGIN, sixty_fourths).connected(true, SMALLEST);
            let mut quads: Vec<Quad> = blots.iter().filter_map(|rows| quads::four_sided(rows)).collect();
            quads.sort_by(|a, b| b.area().total_cmp(&a.area()));
            // The largest may be the edge of the page.
            quads.into_iter().take(2).map(move |quad| Quad(quad.0.map(|corner| corner * plane.scale.recip())))
        };
        BOLDNESS.into_iter().flat_map(largest).collect()
    }

    /// The seeds, most promising first.
    pub fn seeds(self) -> Vec<Seed> {
        /// Specks inside a cell do no harm, while one gap in a faint line loses the cell.
        const MARGIN: i32 = 1;
        /// The sizes of neighbouring cells differ this much in perspective, and between bold lines and thin.
        const LIKE_SIZE: Range<f32> = 0.8..1.25;
        /// The distance between their centres, in sides. A diagonal neighbour is further.
        const ADJOINING: Range<f32> = 0.7..1.3;
        /// A lone area counts as having this many neighbours, so that a whole grid ranks with a cell that has one.
        const LONE: f32 = 0.25;
        let Self { plane, polarity } = self;
        let areas = Ink::of(plane, polarity, MARGIN, 1).connected(false, SMALLEST_AREA);
        let mut quads: Vec<Quad> = areas
            .iter()
            .filter_map(|rows| quads::four_sided(rows))
            .filter(|quad| quad.size() >= SMALLEST_AREA as f32)
            .map(|quad| Quad(out_to_the_lines(quad).0.map(|corner| corner * plane.scale.recip())))
            .collect();
        quads.sort_by(|a, b| b.area().total_cmp(&a.area()));
        quads.truncate(MOST_SEEDS);

        let places: Vec<_> = quads.iter().map(|quad| (quad.centre(), quad.size())).collect();
        let seed = |quad: Quad| {
            let (centre, size) = (quad.centre(), quad.size());
            let adjoining = places.iter().filter(|&&(other_centre, other_size)| {
                LIKE_SIZE.contains(&(other_size / size))
                    && ADJOINING.contains(&((other_centre - centre).length() / size))
            });
            Seed { quad, polarity, neighbours: adjoining.take(4).count() }
        };
        let mut seeds: Vec<Seed> = quads.into_iter().map(seed).collect();
        let promise = |seed: &Seed| seed.quad.size() * (LONE + seed.neighbours as f32).powi(2);
        seeds.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        seeds
    }
}

/// An area stops at the ink; the lines' middles are a little further out.
fn out_to_the_lines(quad: Quad) -> Quad {
    /// In pixels of the plane, blur included.
    const HALF_A_LINE: f32 = 1.5;
    let margin = HALF_A_LINE / quad.size();
    quad.part(-margin, -margin, 1.0 + 2.0 * margin)
}
