//! A reader that takes the lines of its own format, and hands on the others.

use std::sync::Arc;

use super::line::{Line, Spot};
use super::{Item, ParseError, Settings};
use crate::rules::Rules;

/// What passes from one stage to the next, in the order of the input.
#[expect(clippy::large_enum_variant, reason = "each is handed on as soon as it is made")]
pub(super) enum Flow {
    Line(Arc<Line>),
    Item(Item),
    /// The regions of the 9×9 grid just before.
    Regions(Spot, Rules),
    /// An error, unless a grid stands beside it: a link to a puzzle may only say where that grid is from.
    Reference(ParseError),
    /// What came before is over, even if it left a bracket open.
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) settings: &'a Settings,
    /// The line lies within the brackets of some program's text.
    pub(super) in_brackets: bool,
}

pub(super) trait Stage: Send + Sync {
    fn read(&mut self, line: Arc<Line>, around: Surroundings, out: &mut Vec<Flow>);

    /// Makes what it can of the lines that it holds, since no more of them will come.
    fn flush(&mut self, settings: &Settings, out: &mut Vec<Flow>);

    /// Whether it holds no line.
    fn is_idle(&self) -> bool;

    /// Whether it should be flushed when the input pauses.
    fn is_complete(&self) -> bool {
        false
    }
}
