//! A drawing as pixels on a transparent layer.

use ab_glyph::Font;

use super::drawing::{Colour, DASH, Drawing, Point, Shape};
use super::font::{BASELINE_DROP, Face};
use crate::vision::Picture;

/// Red, green and blue already multiplied by the opacity, then the opacity, each from 0 to 1.
pub(crate) type Paint = [f32; 4];

pub(crate) struct Layer {
    width: usize,
    height: usize,
    pixels: Vec<Paint>,
}

impl Layer {
    /// Draws with `scale` pixels to the point.
    pub(crate) fn draw(drawing: &Drawing, scale: f32) -> Self {
        let [width, height] = drawing.size.map(|side| (side * scale).ceil() as usize);
        let mut layer = Self { width, height, pixels: vec![[0.0; 4]; width * height] };
        let scaled = |point: Point| point.map(|coordinate| coordinate * scale);
        for shape in &drawing.shapes {
            match *shape {
                Shape::Rectangle { corner: [x, y], size: [width, height], fill } => {
                    layer.bar(
                        scaled([x, y + height / 2.0]),
                        scaled([x + width, y + height / 2.0]),
                        height * scale,
                        fill,
                    );
                }
                Shape::Line { from, to, width, colour, dashed } => {
                    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
                    let dash = if dashed { (DASH * width / length).min(1.0) } else { 1.0 };
                    let point = |share: f32| scaled([0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])));
                    for start in (0..).map(|index| 2.0 * dash * index as f32).take_while(|&start| start < 1.0) {
                        layer.bar(point(start), point((start + dash).min(1.0)), width * scale, colour);
                    }
                }
                Shape::Ring { centre, radius, width, colour } => {
                    layer.ring(scaled(centre), radius * scale, width * scale, colour)
                }
                Shape::Digit { centre: [x, y], size, digit, symbol, colour, bold } => {
                    let face = Face::of(bold);
                    let text = face.symbol(digit, symbol);
                    let baseline = [x - face.width(&text) * size / 2.0, y + BASELINE_DROP * size];
                    layer.text(scaled(baseline), face, size * scale, &text, colour);
                }
                Shape::Label { baseline, size, ref text, colour, bold } => {
                    layer.text(scaled(baseline), Face::of(bold), size * scale, text, colour)
                }
            }
        }
        layer
    }

    /// The paint at a point, interpolated between pixels.
    pub(crate) fn sample(&self, [x, y]: Point) -> Paint {
        let (x, y) =
            ((x - 0.5).clamp(0.0, self.width as f32 - 1.001), (y - 0.5).clamp(0.0, self.height as f32 - 1.001));
        let first = y as usize * self.width + x as usize;
        let [a, b, c, d] = [0, 1, self.width, self.width + 1].map(|offset| self.pixels[first + offset]);
        let mix = |a: Paint, b: Paint, share: f32| {
            std::array::from_fn(|channel| a[channel] + (b[channel] - a[channel]) * share)
        };
        mix(mix(a, b, x.fract()), mix(c, d, x.fract()), y.fract())
    }

    pub(crate) fn on_white(&self) -> Option<Picture> {
        let rgb = self.pixels.iter().flat_map(|&paint| over(paint, [255; 3])).collect();
        Picture::from_rgb(self.width as u32, self.height as u32, rgb)
    }

    /// A straight line with square ends.
    fn bar(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        let length = dx.hypot(dy).max(f32::EPSILON);
        self.fill([from, to], width, colour, |[x, y]| {
            let (x, y) = (x - from[0], y - from[1]);
            let (along, aside) = ((x * dx + y * dy) / length, (x * dy - y * dx) / length);
            (width / 2.0 - aside.abs()).min(along).min(length - along)
        });
    }

    fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Colour) {
        self.fill([centre; 2], radius + width, colour, |[x, y]| {
            width / 2.0 - ((x - centre[0]).hypot(y - centre[1]) - radius).abs()
        });
    }

    /// Paints the pixels near `ends` by how deep inside the shape they lie.
    fn fill(&mut self, ends: [Point; 2], margin: f32, colour: Colour, depth: impl Fn(Point) -> f32) {
        let span = |axis: usize| {
            let (a, b) = (ends[0][axis], ends[1][axis]);
            (a.min(b) - margin - 1.0) as usize..(a.max(b) + margin + 2.0) as usize
        };
        for y in span(1) {
            span(0).for_each(|x| self.blend(x, y, colour, depth([x as f32 + 0.5, y as f32 + 0.5]) + 0.5));
        }
    }

    fn text(&mut self, [mut x, baseline]: Point, face: &Face, size: f32, text: &str, colour: Colour) {
        let scale = size * face.font.height_unscaled() / face.units();
        for id in text.chars().map(|character| face.glyph(character)) {
            let glyph = id.with_scale_and_position(scale, ab_glyph::point(x, baseline));
            x += face.advance(id) * size;
            if let Some(outline) = face.font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    self.blend((corner.x + x as f32) as usize, (corner.y + y as f32) as usize, colour, cover)
                });
            }
        }
    }

    fn blend(&mut self, x: usize, y: usize, colour: Colour, cover: f32) {
        if x < self.width && y < self.height {
            let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
            for (old, new) in self.pixels[y * self.width + x].iter_mut().zip([red, green, blue, 1.0]) {
                *old += (new - *old) * cover.clamp(0.0, 1.0);
            }
        }
    }
}

pub(crate) fn over(paint: Paint, under: Colour) -> Colour {
    std::array::from_fn(|channel| (255.0 * paint[channel] + f32::from(under[channel]) * (1.0 - paint[3])).round() as u8)
}
