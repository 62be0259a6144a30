//! OpenSudoku's XML: its collections, and the app's own exports with their entries and notes.

use std::sync::Arc;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::cells::{self, Stored, malformed};
use crate::format::line::Line;
use crate::format::stage::{Flow, Stage, Surroundings};
use crate::format::{Dialect, Item, ParseError, Problem, Settings, guess};
use crate::rules::{Puzzle, Rules};

const FORMAT: Dialect = Dialect::OpenSudoku;
/// The most that a tag or a comment may hold, if it runs over several lines.
const MAX_TAG_BYTES: usize = 64 << 10;

/// Reads the tags of each line as they come, so that a long file streams.
#[derive(Default)]
pub(in crate::format) struct Games {
    in_root: bool,
    /// The start of a tag that its line left open.
    unfinished: Option<(Arc<Line>, String)>,
}

impl Stage for Games {
    fn read(&mut self, line: Arc<Line>, around: Surroundings, out: &mut Vec<Flow>) {
        let starts = || line.text.contains("<opensudoku") || line.text.contains("<game ");
        let is_wanted = around.settings.allows(FORMAT) && !around.in_brackets;
        if self.is_idle() && !(is_wanted && starts() && !guess::is_comment(line.text.trim())) {
            return out.push(Flow::Line(line));
        }
        let (first, text) = match self.unfinished.take() {
            Some((first, start)) => (first, format!("{start}\n{}", line.raw())),
            None => (Arc::clone(&line), line.raw().to_owned()),
        };
        let mut reader = quick_xml::Reader::from_str(&text);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
        loop {
            let at = text.floor_char_boundary(reader.buffer_position() as usize);
            let holder = if at == 0 { &first } else { &line };
            match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().0 == "game" => {
                    let spot = holder.spot_at((at + line.raw().len()).saturating_sub(text.len()));
                    // An error in a plain line of cells has a place within the attribute.
                    let start = || {
                        text[at..].split_once("data=").map_or(0, |(before, _)| before.chars().count() + "data=".len())
                    };
                    let locate = |error: ParseError| {
                        spot.advanced(error.place.as_ref().map_or(0, |place| start() + place.column)).locate(error)
                    };
                    out.push(Flow::Item(game(&tag).puzzle.map_err(locate).into()));
                }
                Ok(Event::Start(tag)) if tag.name().0 == "opensudoku" => self.in_root = true,
                Ok(Event::End(tag)) if tag.name().0 == "opensudoku" => self.in_root = false,
                Ok(Event::Eof) => return,
                Ok(_) => {}
                Err(error) => {
                    self.unfinished = Some((Arc::clone(holder), text[at..].to_owned()));
                    if !matches!(error, quick_xml::Error::Syntax(_)) || text.len() - at > MAX_TAG_BYTES {
                        self.flush(around.settings, out);
                    }
                    return;
                }
            }
        }
    }

    fn flush(&mut self, _: &Settings, out: &mut Vec<Flow>) {
        if let Some((line, _)) = self.unfinished.take() {
            out.push(Flow::Item(line.spot_after(&line.text).locate(malformed(FORMAT)).into()));
        }
    }

    fn is_idle(&self) -> bool {
        !self.in_root && self.unfinished.is_none()
    }
}

fn game(tag: &BytesStart) -> Item {
    let data = tag.try_get_attribute("data").ok().flatten();
    let Some(data) = data.and_then(|data| data.normalized_value(XmlVersion::Implicit1_0).ok()) else {
        return Problem::MissingMember.naming("data").into();
    };
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return guess::word_puzzle(data.trim()).into();
    };
    let (version, cells) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    position(version, cells).into()
}

/// Each cell is `VALUE|NOTE|EDITABLE|`. Version 2 adds a bar after a note.
fn position(version: &str, text: &str) -> Result<Puzzle, ParseError> {
    let marks: fn(&str) -> Option<u32> = match version {
        "1" => |note| {
            let digits = note.split(',').filter(|digit| !matches!(*digit, "" | "-")).map(|digit| digit.parse().ok());
            digits.collect::<Option<Vec<u32>>>().map(cells::mask)
        },
        "2" | "3" => |note| note.parse().ok(),
        other => return Err(Problem::UnsupportedVersion.naming(&format!("version: {other}"))),
    };
    let fields: Vec<&str> = text.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let stored = |cell: &[&str]| match *cell {
        [value, note, "0"] => Some(Stored::first(value.parse().ok()?, 0, marks(note)?)),
        [value, note, "1"] => Some(Stored::first(0, value.parse().ok()?, marks(note)?)),
        _ => None,
    };
    let stored: Option<Vec<Stored>> = fields.chunks(3).map(stored).collect();
    cells::puzzle(Rules::classic().clone(), &stored.ok_or_else(|| malformed(FORMAT))?)
}
