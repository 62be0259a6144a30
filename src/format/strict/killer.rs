//! The killer string of SumoCue and JSudoku: `3x3::k:`, then 81 numbers that each end with a colon.

use std::sync::Arc;

use super::cells::malformed;
use crate::format::line::{Line, Spot};
use crate::format::stage::{Flow, Stage, Surroundings};
use crate::format::{Dialect, ParseError, Problem, Settings, guess, regions};
use crate::rules::{Cage, Puzzle, Rules};

const FORMAT: Dialect = Dialect::Killer;
/// A number is this many times its cage's sum, plus the cage's label.
const LABELS: u32 = 256;
/// Three in the opening, and one after each cell.
const COLONS: usize = 3 + 81;
const MAX_BYTES: usize = 4096;

/// Forums wrap these strings, so one may run over several lines.
#[derive(Default)]
pub(in crate::format) struct KillerString(Option<(Spot, String)>);

/// `text` from where a string starts in it.
fn opening(text: &str) -> Option<&str> {
    let mut starts = text.match_indices("3x3:").map(|(at, _)| &text[at..]);
    starts.find(|string| string.split(':').nth(2) == Some("k"))
}

fn is_part(c: char) -> bool {
    c.is_ascii_digit() || c == ':' || c.is_whitespace()
}

/// The puzzle of the string in `text`, if it holds one.
pub(super) fn read(text: &str) -> Option<Result<Puzzle, ParseError>> {
    let mut parts = opening(text)?.splitn(4, ':');
    let (diagonals, body) = (parts.nth(1)?, parts.nth(1).unwrap_or_default());
    let body: String =
        body.chars().take_while(|&c| is_part(c)).filter(|c| !c.is_whitespace()).take(MAX_BYTES).collect();
    let numbers = body.strip_suffix(':').unwrap_or(&body).split(':').map(|number| number.parse().ok());
    Some(match numbers.collect::<Option<Vec<u32>>>() {
        Some(numbers) if numbers.len() == 81 => killer(diagonals, &numbers),
        Some(numbers) => Err(Problem::CellCount(numbers.len()).into()),
        None => Err(malformed(FORMAT)),
    })
}

fn killer(diagonals: &str, numbers: &[u32]) -> Result<Puzzle, ParseError> {
    let rules = match diagonals {
        "" => Rules::classic().clone(),
        "d" => Rules::classic().with_diagonals(),
        other => return Err(Problem::UnsupportedRule.naming(other)),
    };
    let firsts = (0..81).filter(|&at| numbers[at] >= LABELS && !numbers[..at].contains(&numbers[at]));
    let cage = |first: usize| {
        let cells: Vec<usize> = (first..81).filter(|&at| numbers[at] == numbers[first]).collect();
        let sum = u16::try_from(numbers[first] / LABELS).map_err(|_| malformed(FORMAT))?;
        Ok(Cage::new(regions::cells(9, &cells), Some(sum)))
    };
    Ok(Puzzle::empty(rules.with_cages(firsts.map(cage).collect::<Result<Vec<_>, ParseError>>()?)?))
}

impl Stage for KillerString {
    fn read(&mut self, line: Arc<Line>, around: Surroundings, out: &mut Vec<Flow>) {
        let text = line.text.trim();
        let continues = text.starts_with(is_part) && text.contains(':') && opening(text).is_none();
        match &mut self.0 {
            Some((_, string)) if continues && string.len() < MAX_BYTES => string.push_str(text),
            _ => {
                self.flush(around.settings, out);
                let is_wanted = around.settings.allows(FORMAT) && !around.in_brackets && !guess::is_comment(text);
                match opening(text).filter(|_| is_wanted) {
                    Some(string) => self.0 = Some((line.spot(string), string.to_owned())),
                    None => return out.push(Flow::Line(line)),
                }
            }
        }
        if self.0.as_ref().is_some_and(|(_, string)| string.matches(':').count() >= COLONS) {
            self.flush(around.settings, out);
        }
    }

    fn flush(&mut self, _: &Settings, out: &mut Vec<Flow>) {
        if let Some((start, string)) = self.0.take() {
            out.extend(read(&string).map(|puzzle| Flow::Item(puzzle.map_err(|error| start.locate(error)).into())));
        }
    }

    fn is_idle(&self) -> bool {
        self.0.is_none()
    }
}
