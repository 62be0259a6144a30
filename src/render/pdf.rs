//! Drawings as the pages of a PDF, set in Helvetica, which every viewer has.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::drawing::{BASELINE_DROP, Colour, Drawing, Point, Shape};

const REGULAR: Name = Name(b"Helvetica");
const BOLD: Name = Name(b"Helvetica-Bold");
/// Every digit of both faces is this wide, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.556;
/// The handle length with which four Bézier curves make a circle.
const CIRCLE_HANDLE: f32 = 0.5523;

pub(crate) fn write(pages: &[Drawing], title: &str) -> Vec<u8> {
    let mut next = Ref::new(1);
    let [catalogue, tree, about, regular, bold] = [(); 5].map(|()| next.bump());
    let page_ids: Vec<_> = pages.iter().map(|_| next.bump()).collect();
    let mut pdf = Pdf::new();
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(about).title(TextStr(title)).creator(TextStr("sudokulens"));
    pdf.pages(tree).kids(page_ids.iter().copied()).count(pages.len() as i32);
    let fonts = [(REGULAR, regular), (BOLD, bold)];
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    for (drawing, id) in pages.iter().zip(page_ids) {
        let ([width, height], stream) = (drawing.size, next.bump());
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(stream)
            .resources()
            .fonts()
            .pairs(fonts);
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        drawing.shapes.iter().for_each(|shape| draw(&mut content, shape));
        pdf.stream(stream, &content.finish());
    }
    pdf.finish()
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
        Shape::Digit { centre: [x, y], size, digit, colour, bold } => {
            let baseline = [x - DIGIT_WIDTH * size / 2.0, y + BASELINE_DROP * size];
            show(content, baseline, if bold { BOLD } else { REGULAR }, size, colour, &digit.to_string());
        }
        Shape::Label { baseline, size, ref text, colour } => show(content, baseline, REGULAR, size, colour, text),
    }
}

fn pen(content: &mut Content, width: f32, colour: Colour, dashed: bool) -> &mut Content {
    let [red, green, blue] = shares(colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(width).set_dash_pattern(dashed.then_some(3.0 * width), 0.0)
}

fn show(content: &mut Content, [x, y]: Point, font: Name, size: f32, colour: Colour, text: &str) {
    let [red, green, blue] = shares(colour);
    let encoded: Vec<u8> = text.chars().map(win_ansi).collect();
    content.set_fill_rgb(red, green, blue).begin_text().set_font(font, size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&encoded)).end_text();
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.map(|channel| (f32::from(channel) / 2.55).round() / 100.0)
}

fn win_ansi(character: char) -> u8 {
    match character {
        ' '..='~' | '\u{a0}'..='ÿ' => character as u8,
        '’' => 0x92,
        'œ' => 0x9C,
        '\u{202f}' => b' ',
        _ => b'?',
    }
}
