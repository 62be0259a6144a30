//! Drawings as the pages of a PDF, with its fonts embedded.

use std::io::Write;

use ab_glyph::Font;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::drawing::{Colour, DASH, Drawing, Point, Shape};
use super::font::{BASELINE_DROP, Face};

/// The handle length with which four Bézier curves make a circle.
const CIRCLE_HANDLE: f32 = 0.5523;
/// PDF measures glyphs in thousandths of the font size.
const GLYPH_UNITS: f32 = 1000.0;
/// Text is written as glyph numbers, with no character set between.
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Each page is compressed as soon as it is drawn, so a long book takes little more memory than its file.
pub(crate) fn write(pages: impl Iterator<Item = Drawing>, title: &str) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalogue, tree, about] = [(); 3].map(|()| next.bump());
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(about).title(TextStr(title)).creator(TextStr("sudokulens"));
    let fonts = [false, true].map(Face::of).map(|face| (Name(face.name.as_bytes()), embed(&mut pdf, &mut next, face)));
    let mut page_ids = Vec::new();
    for drawing in pages {
        let ([width, height], id, stream) = (drawing.size, next.bump(), next.bump());
        let paper = Rect::new(0.0, 0.0, width, height);
        pdf.page(id).parent(tree).media_box(paper).contents(stream).resources().fonts().pairs(fonts);
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        drawing.shapes.iter().for_each(|shape| draw(&mut content, shape));
        pdf.stream(stream, &deflated(&content.finish())).filter(Filter::FlateDecode);
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}

fn embed(pdf: &mut Pdf, next: &mut Ref, face: &Face) -> Ref {
    let [font, glyphs, descriptor, file, characters] = [(); 5].map(|()| next.bump());
    let name = Name(face.name.as_bytes());
    pdf.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(characters);
    let widths =
        (0..face.font.glyph_count() as u16).map(|id| (GLYPH_UNITS * face.advance(ab_glyph::GlyphId(id))).round());
    pdf.cid_font(glyphs)
        .subtype(CidFontType::Type2)
        .base_font(name)
        .system_info(IDENTITY)
        .font_descriptor(descriptor)
        .cid_to_gid_map_predefined(Name(b"Identity"))
        .widths()
        .consecutive(0, widths);
    let [ascent, descent] =
        [face.font.ascent_unscaled(), face.font.descent_unscaled()].map(|height| GLYPH_UNITS * height / face.units());
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(0.0, descent, GLYPH_UNITS, ascent))
        .italic_angle(0.0)
        .ascent(ascent)
        .descent(descent)
        .cap_height(2.0 * BASELINE_DROP * GLYPH_UNITS)
        .stem_v(0.0)
        .font_file2(file);
    pdf.stream(file, &deflated(face.file)).filter(Filter::FlateDecode).pair(Name(b"Length1"), face.file.len() as i32);
    let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    face.font.codepoint_ids().for_each(|(id, character)| map.pair(id.0, character));
    pdf.cmap(characters, &deflated(&map.finish())).filter(Filter::FlateDecode);
    font
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

fn draw(content: &mut Content, shape: &Shape) {
    match *shape {
        Shape::Rectangle { corner: [x, y], size: [width, height], fill } => {
            let [red, green, blue] = shares(fill);
            content.set_fill_rgb(red, green, blue).rect(x, y, width, height).fill_nonzero();
        }
        Shape::Line { from, to, width, colour, dashed } => {
            pen(content, width, colour, dashed).move_to(from[0], from[1]).line_to(to[0], to[1]).stroke();
        }
        Shape::Ring { centre: [x, y], radius, width, colour } => {
            pen(content, width, colour, false).move_to(x + radius, y);
            for [dx, dy] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
                let [hx, hy] = [dx, dy].map(|arm| CIRCLE_HANDLE * arm);
                content.cubic_to(x + dx - hy, y + dy + hx, x - dy + hx, y + dx + hy, x - dy, y + dx);
            }
            content.close_and_stroke();
        }
        Shape::Digit { centre: [x, y], size, digit, symbol, colour, bold } => {
            let face = Face::of(bold);
            let text = face.symbol(digit, symbol);
            show(content, [x - face.width(&text) * size / 2.0, y + BASELINE_DROP * size], face, size, colour, &text);
        }
        Shape::Label { baseline, size, ref text, colour, bold } => {
            show(content, baseline, Face::of(bold), size, colour, text)
        }
    }
}

fn pen(content: &mut Content, width: f32, colour: Colour, dashed: bool) -> &mut Content {
    let [red, green, blue] = shares(colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(width).set_dash_pattern(dashed.then_some(DASH * width), 0.0)
}

fn show(content: &mut Content, [x, y]: Point, face: &Face, size: f32, colour: Colour, text: &str) {
    let [red, green, blue] = shares(colour);
    let encoded: Vec<u8> = text.chars().flat_map(|character| face.glyph(character).0.to_be_bytes()).collect();
    content.set_fill_rgb(red, green, blue).begin_text().set_font(Name(face.name.as_bytes()), size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&encoded)).end_text();
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.map(|channel| (f32::from(channel) / 2.55).round() / 100.0)
}
