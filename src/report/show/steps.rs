//! A lesson's steps, each beside its diagram.

use crate::logic::{Position, Step};
use crate::render::board::Board;
use crate::render::diagram::Diagram;
use crate::render::terminal::{Style, Terminal, wrap};
use crate::render::walkthrough::Section;
use crate::report::lesson::{Kind, Lesson};
use crate::report::verdict::step_text;
use crate::wording::Messages;
use crate::wording::steps::describe;

/// More singles than this would scroll away from their diagram.
const SINGLES_A_GROUP: usize = 6;

type Numbered<'a> = (usize, (Position, &'a Step));

pub(super) fn lines(lesson: &Lesson, terminal: &Terminal, messages: &Messages) -> Vec<String> {
    let steps: Vec<Numbered> = (1..).zip(lesson.walk()).collect();
    let is_path = matches!(lesson.kind, Kind::Path { .. });
    let runs = steps.chunk_by(|(_, (_, a)), (_, (_, b))| is_path && a.technique.is_single() && b.technique.is_single());
    let mut lines = Vec::new();
    if !steps.is_empty() {
        lines.extend(wrap(&messages.text(if lesson.reveal < 3 { "key-focus" } else { "key-diagram" }), terminal.width));
    }
    for group in runs.flat_map(|run| run.chunks(run.len().div_ceil(run.len().div_ceil(SINGLES_A_GROUP)))) {
        let (heading, text, diagram) = match group {
            [step] => alone(step, lesson, messages),
            _ => together(group, messages),
        };
        lines.extend([String::new(), terminal.paint(Style::Strong, &heading)]);
        lines.extend(terminal.beside(&diagram.lines(terminal), &wrap(&text, terminal.width_beside())));
    }
    if let Some(board) = reached(lesson) {
        lines.extend([String::new(), terminal.paint(Style::Strong, &messages.text("heading-reached"))]);
        lines.extend(terminal.board(&board));
    }
    lines
}

/// On a page every step has its own diagram.
pub(super) fn sections(lesson: &Lesson, messages: &Messages) -> impl Iterator<Item = Section> {
    (1..).zip(lesson.walk()).map(|step| {
        let (heading, text, diagram) = alone(&step, lesson, messages);
        Section { heading, text, drawing: diagram.drawing() }
    })
}

/// The grid at the end of a path.
pub(super) fn reached(lesson: &Lesson) -> Option<Board> {
    let Kind::Path { reached } = lesson.kind else { return None };
    Some(Board::of(&(*lesson.start.grid()).into()).filled_from(reached.grid()))
}

fn alone((number, (position, step)): &Numbered, lesson: &Lesson, messages: &Messages) -> (String, String, Diagram) {
    let words = describe(step, position, messages);
    let variables = [("number", (*number).into()), ("name", (&words.name).into())];
    let heading = match lesson.kind {
        Kind::Path { .. } => messages.say("heading-step", &variables),
        Kind::Hints if lesson.reveal < 3 => messages.text("heading-hint"),
        Kind::Hints => messages.say("heading-hint-named", &variables),
    };
    let diagram = if lesson.reveal < 3 { Diagram::focus(step, position) } else { Diagram::of(step, position) };
    (heading, step_text(&words, lesson.reveal, messages), diagram)
}

fn together(singles: &[Numbered], messages: &Messages) -> (String, String, Diagram) {
    let (first, (start, _)) = &singles[0];
    let heading =
        messages.say("heading-singles", &[("first", (*first).into()), ("last", (first + singles.len() - 1).into())]);
    let sentences = singles.iter().map(|(number, (position, step))| {
        let words = describe(step, position, messages);
        format!("{number}. {} {}", words.why, words.follows)
    });
    let placed = singles.iter().flat_map(|(_, (_, step))| step.place.iter().copied()).collect();
    (heading, sentences.collect::<Vec<_>>().join("\n"), Diagram::placing(placed, start))
}
