//! Steps and their diagrams as one printable HTML page that loads nothing.

use super::drawing::Drawing;
use super::svg::{self, escape};
use crate::wording::Lang;

const STYLE: &str = "\
body{font:16px/1.5 system-ui,sans-serif;color:#18181c;background:#fff;max-width:58rem;margin:2rem auto;padding:0 1rem}\
section{display:flow-root;padding:1em 0;border-top:1px solid #ccc;break-inside:avoid}section.long{break-inside:auto}\
svg{float:left;width:21rem;max-width:100%;height:auto;margin:0 1.5em .5em 0;break-inside:avoid}\
h1,h2{overflow-wrap:anywhere}h2{font-size:1.1em;margin:.6em 0 .4em;break-after:avoid}p{margin:0 0 .4em}\
blockquote{display:flow-root;margin:0 0 0 .3em;padding-left:.7em;border-left:2px solid #ccc}\
@media(max-width:40rem){svg{float:none;display:block}}\
@media print{body{font-size:9.5pt;line-height:1.35;max-width:none;margin:0;padding:0}section{padding:1.5mm 0}\
svg{float:left;width:72mm;margin-bottom:0}.plain svg{width:44mm}}";

/// A section with more text than this may run over the end of a printed page, rather than leave half of one blank.
const LONG_TEXT: usize = 1200;

pub(crate) struct Section {
    pub(crate) heading: String,
    /// A paragraph a line. Indented lines are set off from the rest.
    pub(crate) text: String,
    /// A section without one is a line between two others, and has no heading.
    pub(crate) drawing: Option<Drawing>,
}

/// What stands before the sections, and after them.
pub(crate) fn frame(title: &str, lang: Lang) -> [String; 2] {
    let opening = format!(
        "<!doctype html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
         <title>{title}</title><style>{STYLE}</style></head>\n<body><main><h1>{title}</h1>\n",
        lang.code(),
        title = escape(title)
    );
    [opening, "</main></body></html>\n".to_owned()]
}

pub(crate) fn section(Section { heading, text, drawing }: &Section) -> String {
    let paragraph = |line: &str| {
        let depth = (line.len() - line.trim_start_matches(' ').len()).div_ceil(2);
        format!("{}<p>{}</p>{}", "<blockquote>".repeat(depth), escape(line.trim()), "</blockquote>".repeat(depth))
    };
    let paragraphs: String = text.lines().map(paragraph).collect();
    let Some(drawing) = drawing else { return format!("<section>{paragraphs}</section>\n") };
    let class = match (text.len() > LONG_TEXT, drawing.has_marks) {
        (true, _) => " class=\"long\"",
        (false, false) => " class=\"plain\"",
        (false, true) => "",
    };
    format!("<section{class}>{}<h2>{}</h2>{paragraphs}</section>\n", svg::write(drawing, heading), escape(heading))
}
