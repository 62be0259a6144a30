//! Steps and their diagrams as one printable HTML page that loads nothing.

use super::drawing::Drawing;
use super::svg::{self, escape};
use crate::wording::Lang;

const STYLE: &str = "\
body{font:16px/1.5 system-ui,sans-serif;color:#18181c;background:#fff;max-width:58rem;margin:2rem auto;padding:0 1rem}\
section{display:flex;flex-wrap:wrap;gap:.5rem 1.5rem;align-items:flex-start;padding:1rem 0;border-top:1px solid #ccc;break-inside:avoid}\
svg{width:21rem;max-width:100%;height:auto}section>div{flex:1 1 16rem}\
h1{overflow-wrap:anywhere}h2{font-size:1.1rem;margin:.6rem 0 .4rem}p{margin:0 0 .4rem}\
blockquote{margin:0 0 0 .3rem;padding-left:.7rem;border-left:2px solid #ccc}\
@media print{body{font-size:10pt;margin:0}svg{width:75mm}section{padding:3mm 0}}";

pub(crate) struct Section {
    pub(crate) heading: String,
    /// A paragraph a line. Indented lines are set off from the rest.
    pub(crate) text: String,
    pub(crate) drawing: Drawing,
}

pub(crate) fn write(title: &str, sections: &[Section], lang: Lang) -> String {
    let sections: String = sections.iter().map(section).collect();
    format!(
        "<!doctype html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
         <title>{title}</title><style>{STYLE}</style></head>\n<body><main><h1>{title}</h1>\n{sections}</main></body></html>\n",
        lang.code(),
        title = escape(title)
    )
}

fn section(Section { heading, text, drawing }: &Section) -> String {
    let paragraph = |line: &str| {
        let depth = (line.len() - line.trim_start_matches(' ').len()).div_ceil(2);
        format!("{}<p>{}</p>{}", "<blockquote>".repeat(depth), escape(line.trim()), "</blockquote>".repeat(depth))
    };
    let paragraphs: String = text.lines().map(paragraph).collect();
    format!("<section>{}<div><h2>{}</h2>{paragraphs}</div></section>\n", svg::write(drawing, heading), escape(heading))
}
