//! Passes each line along the stages, from the strictest to the guesser, until one of them takes it.

use std::sync::Arc;

use super::guess::{self, Guesser};
use super::line::Line;
use super::lines::{MAX_LINE_BYTES, Piece};
use super::sized::SizedGrids;
use super::stage::{Flow, Stage, Surroundings};
use super::{Dialect, Item, ParseError, Problem, Settings};
#[cfg(feature = "exchange")]
use super::{csv::Tables, strict};
use crate::Grid;

pub(super) struct Reader {
    pub(super) settings: Settings,
    lines_read: u64,
    stages: Vec<Box<dyn Stage>>,
    /// It also keeps all the items, in order.
    pub(super) guesser: Guesser,
}

impl Reader {
    pub(super) fn new(settings: Settings) -> Self {
        let mut stages: Vec<Box<dyn Stage>> = Vec::new();
        #[cfg(feature = "exchange")]
        if settings.from != Some(Dialect::Text) {
            stages.push(Box::<strict::Objects>::default());
            stages.push(Box::<strict::Games>::default());
            stages.push(Box::<Tables>::default());
            stages.push(Box::<strict::KillerString>::default());
            stages.push(Box::new(strict::Words));
        }
        if only_format(&settings).is_none() {
            stages.push(Box::<SizedGrids>::default());
        }
        Self { settings, lines_read: 0, stages, guesser: Guesser::default() }
    }

    /// Whether a line of 81 digits would be a puzzle of its own, with nothing to wait for.
    pub(super) fn is_in_plain_list(&self) -> bool {
        self.guesser.is_in_plain_list() && self.stages.iter().all(|stage| stage.is_idle())
    }

    pub(super) fn skip_puzzles(&mut self, count: u64) {
        self.lines_read += count;
        self.guesser.skip_puzzles(count);
    }

    pub(super) fn read_piece(&mut self, piece: Piece) {
        self.lines_read += 1;
        match piece {
            Piece::Line(text) => match text.parse::<Grid>() {
                Ok(grid) if self.is_in_plain_list() => self.guesser.read_plain(grid),
                _ => self.pass(0, Flow::Line(Line::new(self.lines_read, &text, None))),
            },
            Piece::Overflow => {
                self.pass(0, Flow::End);
                let line = Line::new(self.lines_read, "", None);
                self.accept(line.spot(&line.text).error(Problem::LineTooLong(MAX_LINE_BYTES)).into());
            }
        }
    }

    pub(super) fn accept(&mut self, item: Item) {
        self.pass(0, Flow::Item(item));
    }

    /// Refuses the input as a whole.
    pub(super) fn refuse(&mut self, problem: Problem) {
        *self = Self::new(self.settings);
        self.accept(ParseError::from(problem).into());
    }

    pub(super) fn pause(&mut self) {
        for index in 0..self.stages.len() {
            if self.stages[index].is_complete() {
                self.flush(index);
            }
        }
        self.guesser.pause();
    }

    pub(super) fn finish(&mut self) {
        self.pass(0, Flow::End);
        self.guesser.finish(only_format(&self.settings).map(|format| Problem::OtherFormat.naming(format.name())));
    }

    fn pass(&mut self, index: usize, flow: Flow) {
        match flow {
            flow if index == self.stages.len() => self.guess(flow),
            Flow::Line(line) => {
                let mut out = Vec::new();
                let around = Surroundings { settings: &self.settings, in_brackets: self.guesser.is_in_brackets() };
                self.stages[index].read(line, around, &mut out);
                out.into_iter().for_each(|flow| self.pass(index + 1, flow));
            }
            flow => {
                self.flush(index);
                self.pass(index + 1, flow);
            }
        }
    }

    fn flush(&mut self, index: usize) {
        let mut out = Vec::new();
        self.stages[index].flush(&self.settings, &mut out);
        out.into_iter().for_each(|flow| self.pass(index + 1, flow));
    }

    fn guess(&mut self, flow: Flow) {
        match (flow, only_format(&self.settings)) {
            (Flow::Line(line), Some(format)) => self.refuse_line(&line, format),
            (Flow::Line(line), None) => self.guesser.read_line(&line),
            (Flow::Item(item), _) => self.guesser.accept(item),
            (Flow::Regions(spot, rules), _) => self.guesser.accept_regions(&spot, rules),
            (Flow::Reference(error), _) => self.guesser.accept_reference(error),
            (Flow::End, _) => self.guesser.end_part(),
        }
    }

    /// Titles and punctuation pass, but not what could be a puzzle in another format.
    fn refuse_line(&mut self, line: &Arc<Line>, format: Dialect) {
        let text = line.text.trim();
        if !guess::is_comment(text) && text.matches(|c: char| c.is_ascii_digit() || c == '.').count() >= 9 {
            self.guesser.accept(line.spot(text).locate(Problem::OtherFormat.naming(format.name())).into());
        }
    }
}

/// The format that was asked for, if it leaves nothing to guess. CSV may also hold a grid as nine rows.
fn only_format(settings: &Settings) -> Option<Dialect> {
    settings.from.filter(|from| !matches!(from, Dialect::Text | Dialect::Csv))
}
