//! A lesson's steps, each beside its diagram.

use crate::logic::wide::{Position, Step};
use crate::render::board::Board;
use crate::render::diagram::Diagram;
use crate::render::paragraph::wrap;
use crate::render::terminal::{Style, Terminal};
use crate::render::walkthrough::Section;
use crate::report::lesson::{Lesson, LessonKind};
use crate::report::verdict::step_text;
use crate::wording::Messages;
use crate::wording::steps::describe;

/// More singles than this would scroll away from their diagram.
const SINGLES_A_GROUP: usize = 6;

type Numbered = (usize, (Position, Step));

fn numbered(lesson: &Lesson) -> impl Iterator<Item = Numbered> {
    (1..).zip(lesson.walk().map(|(position, step)| (position, step.clone())))
}

pub(super) fn lines(lesson: &Lesson, terminal: &Terminal, messages: &Messages) -> Vec<String> {
    let steps: Vec<Numbered> = numbered(lesson).collect();
    let is_path = matches!(lesson.kind, LessonKind::Path { .. });
    let is_plain = |(_, (position, step)): &Numbered| step.technique.is_single() && !step.needs_marks(position);
    let runs = steps.chunk_by(|a, b| is_path && is_plain(a) && is_plain(b));
    let (mut lines, mut shows_marks) = (Vec::new(), false);
    for group in runs.flat_map(|run| run.chunks(run.len().div_ceil(run.len().div_ceil(SINGLES_A_GROUP)))) {
        let (heading, grid, text) = match group {
            [step] => {
                let (heading, text, diagram) = alone(step, lesson, messages);
                let grid = diagram.lines(terminal);
                let text = wrap(&text, terminal.width_beside(&grid));
                shows_marks |= diagram.shows_marks();
                (heading, grid, text)
            }
            _ => together(group, terminal, messages),
        };
        lines.extend([String::new(), terminal.paint(Style::Strong, &heading)]);
        lines.extend(terminal.beside(&grid, &text));
    }
    if !steps.is_empty() {
        let mut key = vec![messages.text(if lesson.reveal < 3 { "key-focus" } else { "key-diagram" })];
        key.extend(shows_marks.then(|| messages.text("key-candidates")));
        lines.splice(0..0, wrap(&key.join(" "), terminal.width));
    }
    if let Some(board) = reached(lesson) {
        let heading = |id| [String::new(), terminal.paint(Style::Strong, &messages.text(id))];
        lines.extend(heading("heading-reached").into_iter().chain(terminal.board(&board)));
        // In the diagrams above, brackets meant a digit to write.
        lines.extend(terminal.brackets_givens(&board).then(|| format!("[ ] {}", messages.text("key-given"))));
        if board.has_marks() {
            lines.extend(heading("candidates-left").into_iter().chain(terminal.marks(&board)));
        }
    } else if may_be_done_already(lesson) {
        lines.extend(wrap(&messages.text("only-removes"), terminal.width));
    }
    lines
}

/// Where the input shows no pencil marks, as in a photo, the same elimination would be hinted again and again.
fn may_be_done_already(lesson: &Lesson) -> bool {
    let only_removes = matches!(&lesson.steps[..], [step] if step.place.is_empty());
    only_removes && lesson.reveal == 3 && lesson.start == lesson.start.unmarked()
}

/// On a page every step has its own diagram.
pub(super) fn sections(lesson: &Lesson, messages: &Messages) -> impl Iterator<Item = Section> {
    numbered(lesson).map(|step| {
        let (heading, text, diagram) = alone(&step, lesson, messages);
        Section { heading, text, drawing: diagram.drawing() }
    })
}

/// The grid at the end of a path, with its candidates if the digits alone do not tell them.
pub(super) fn reached(lesson: &Lesson) -> Option<Board> {
    let LessonKind::Path { reached } = &lesson.kind else { return None };
    let board = Board::of_grid(reached.rules(), lesson.start.grid()).filled_from(reached.grid());
    Some(if **reached == reached.unmarked() { board } else { board.marked(|cell| reached.candidates(cell)) })
}

fn alone((number, (position, step)): &Numbered, lesson: &Lesson, messages: &Messages) -> (String, String, Diagram) {
    let words = describe(step, position, messages);
    let variables = [("number", (*number).into()), ("name", (&words.name).into())];
    let heading = match lesson.kind {
        LessonKind::Path { .. } => messages.say("heading-step", &variables),
        LessonKind::Hints if lesson.reveal < 3 => messages.text("heading-hint"),
        LessonKind::Hints => messages.say("heading-hint-named", &variables),
    };
    let diagram = if lesson.reveal < 3 { Diagram::focus(step, position) } else { Diagram::of(step, position) };
    (heading, step_text(&words, lesson.reveal, messages), diagram)
}

fn together(singles: &[Numbered], terminal: &Terminal, messages: &Messages) -> (String, Vec<String>, Vec<String>) {
    let (first, (start, _)) = &singles[0];
    let heading =
        messages.say("heading-singles", &[("first", (*first).into()), ("last", (first + singles.len() - 1).into())]);
    let placed = singles.iter().flat_map(|(_, (_, step))| step.place.iter().copied()).collect();
    let grid = Diagram::placing(placed, start).lines(terminal);
    let width = terminal.width_beside(&grid);
    let items = singles.iter().flat_map(|(number, (position, step))| {
        let (words, label) = (describe(step, position, messages), format!("{number}. "));
        let text = wrap(&format!("{}. {} {}", words.name, words.why, words.follows), width.saturating_sub(label.len()));
        let margins = std::iter::once(label.clone()).chain(std::iter::repeat(" ".repeat(label.len())));
        margins.zip(text).map(|(margin, line)| margin + &line)
    });
    (heading, grid, items.collect())
}
