//! A drawing as SVG.

use super::drawing::{Colour, DASH, Drawing, Shape};
use super::font::BASELINE_DROP;

/// An `<svg>` element, which is also a whole file. `title` names it for screen readers.
pub(crate) fn write(drawing: &Drawing, title: &str) -> String {
    let [width, height] = drawing.size.map(tenths);
    let shapes: String = drawing.shapes.iter().map(element).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Roboto, Helvetica, Arial, sans-serif\" text-anchor=\"middle\"><title>{}</title>\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{shapes}</svg>\n",
        escape(title)
    )
}

/// Text that stays text in SVG and HTML, attributes included. XML has no way to write a few characters.
pub(crate) fn escape(text: &str) -> String {
    let is_forbidden =
        |character| matches!(character, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, "\u{fffd}")).into_owned()
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn weight(bold: bool) -> &'static str {
    if bold { r#" font-weight="bold""# } else { "" }
}

fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Rectangle { corner: [x, y], size: [width, height], fill } => {
            let [x, y, width, height] = [x, y, width, height].map(tenths);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#, hex(fill))
        }
        Shape::Line { from: [x1, y1], to: [x2, y2], width, colour, dashed } => {
            let [x1, y1, x2, y2, dash, width] = [x1, y1, x2, y2, DASH * width, width].map(tenths);
            let dashes = if dashed { format!(r#" stroke-dasharray="{dash}""#) } else { String::new() };
            format!(r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{}" stroke-width="{width}"{dashes}/>"#, hex(colour))
        }
        Shape::Ring { centre: [x, y], radius, width, colour } => {
            let [x, y, radius, width] = [x, y, radius, width].map(tenths);
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
                hex(colour)
            )
        }
        Shape::Digit { centre: [x, y], size, symbol, colour, bold, .. } => {
            let [x, y, size] = [x, y + BASELINE_DROP * size, size].map(tenths);
            let (weight, symbol) = (weight(bold), escape(&symbol.to_string()));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}"{weight}>{symbol}</text>"#, hex(colour))
        }
        Shape::Label { baseline: [x, y], size, ref text, colour, bold } => {
            let [x, y, size] = [x, y, size].map(tenths);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}"{} text-anchor="start">{}</text>"#,
                hex(colour),
                weight(bold),
                escape(text)
            )
        }
    }
}
