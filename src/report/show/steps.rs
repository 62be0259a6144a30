//! A lesson's steps, each beside its diagram.

use crate::logic::CandidateRole;
use crate::logic::wide::{Position, Step};
use crate::render::board::Board;
use crate::render::diagram::Diagram;
use crate::render::paragraph::wrap;
use crate::render::terminal::{Style, Terminal};
use crate::render::walkthrough::Section;
use crate::report::lesson::{Lesson, LessonKind};
use crate::report::verdict::{self, step_text};
use crate::rules::CellSet;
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
    if matches!(lesson.kind, LessonKind::Hints) && lesson.reveal == 1 && steps.len() > 1 {
        return overview(lesson, terminal, messages);
    }
    let is_path = matches!(lesson.kind, LessonKind::Path { .. });
    let is_plain = |(_, (position, step)): &Numbered| {
        is_path && step.technique.is_single() && (lesson.compact || !step.needs_marks(position))
    };
    let runs = steps.chunk_by(|a, b| is_plain(a) && is_plain(b));
    let most = if lesson.compact { usize::MAX } else { SINGLES_A_GROUP };
    let (mut lines, mut shows_marks) = (Vec::new(), false);
    for group in runs.flat_map(|run| run.chunks(run.len().div_ceil(run.len().div_ceil(most)))) {
        if lesson.compact && is_plain(&group[0]) {
            lines.extend([String::new()].into_iter().chain(wrap(&folded(group, messages), terminal.width)));
            continue;
        }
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
    }
    lines
}

/// Where to look for every step at once: the cells that a single fills now, or else the houses of the easiest steps.
fn overview(lesson: &Lesson, terminal: &Terminal, messages: &Messages) -> Vec<String> {
    let singles = lesson.steps.iter().filter(|step| step.technique.is_single());
    let mut cells: CellSet = singles.flat_map(|step| &step.place).map(|placed| placed.cell).collect();
    let text = verdict::about(cells, "overview-cells", messages).unwrap_or_else(|| {
        let easiest = lesson.steps.iter().take_while(|step| step.technique == lesson.steps[0].technique);
        let mut looks: Vec<_> = easiest.clone().map(|step| describe(step, &lesson.start, messages).look).collect();
        looks.dedup();
        cells = easiest.flat_map(|step| lesson.start.0.cells_in(&step.evidence(&lesson.start).focus)).collect();
        [messages.text("overview-none")].into_iter().chain(looks).collect::<Vec<_>>().join(" ")
    });
    let grid = Diagram::pointing_at(cells, &lesson.start).lines(terminal);
    let text = wrap(&text, terminal.width_beside(&grid));
    [wrap(&messages.text("key-focus"), terminal.width), vec![String::new()], terminal.beside(&grid, &text)].concat()
}

/// A run of singles in one sentence.
fn folded(singles: &[Numbered], messages: &Messages) -> String {
    let placed = singles.iter().flat_map(|(_, (position, step))| {
        step.place
            .iter()
            .map(|placed| format!("{}={}", messages.cell(placed.cell), position.rules().symbol(placed.digit)))
    });
    let (first, digits) = (singles[0].0, placed.collect::<Vec<_>>().join(", "));
    let steps =
        [("first", first.into()), ("last", (first + singles.len() - 1).into()), ("count", singles.len().into())];
    messages.say("singles-folded", &[&steps[..], &[("digits", digits.into())]].concat())
}

/// What the signs mean that a walkthrough's diagrams really use.
pub(super) fn legend(lesson: &Lesson, messages: &Messages) -> String {
    let mut used = [
        ("key-drawn", true),
        ("key-drawn-candidates", false),
        ("key-drawn-off", false),
        ("key-drawn-arrows", false),
        ("key-drawn-colours", false),
    ];
    for (position, step) in lesson.walk().filter(|_| lesson.reveal == 3) {
        let evidence = step.evidence(&position);
        let is_coloured = step.is_colouring();
        used[1].1 |= step.needs_marks(&position);
        used[2].1 |= !is_coloured && evidence.candidates.iter().any(|&(_, role)| role == CandidateRole::Off);
        used[3].1 |= !evidence.links.is_empty();
        used[4].1 |= is_coloured;
    }
    used.iter().filter(|(_, is_used)| *is_used).map(|(id, _)| messages.text(id)).collect::<Vec<_>>().join(" ")
}

/// On a page every step has its own diagram, but for the singles of a compact one.
pub(super) fn sections(lesson: &Lesson, messages: &Messages) -> Vec<Section> {
    let steps: Vec<Numbered> = numbered(lesson).collect();
    let folds = |(_, (_, step)): &Numbered| lesson.compact && step.technique.is_single();
    let section = |run: &[Numbered]| {
        if folds(&run[0]) {
            return Section { heading: String::new(), text: folded(run, messages), drawing: None };
        }
        let (heading, text, diagram) = alone(&run[0], lesson, messages);
        Section { heading, text, drawing: Some(diagram.drawing()) }
    };
    steps.chunk_by(|a, b| folds(a) && folds(b)).map(section).collect()
}

/// The grid at the end of a path, with its candidates if the digits alone do not tell them.
pub(super) fn reached(lesson: &Lesson) -> Option<Board> {
    let LessonKind::Path { reached } = &lesson.kind else { return None };
    let board = Board::of_grid(reached.rules(), lesson.start.grid()).filled_from(reached.grid());
    Some(if **reached == reached.unmarked() { board } else { board.marked(|cell| reached.candidates(cell)) })
}

pub(crate) fn alone(
    (number, (position, step)): &Numbered,
    lesson: &Lesson,
    messages: &Messages,
) -> (String, String, Diagram) {
    let words = describe(step, position, messages);
    let variables = [("number", (*number).into()), ("name", (&words.name).into())];
    let heading = match lesson.kind {
        LessonKind::Path { .. } | LessonKind::ToDigit => messages.say("heading-step", &variables),
        LessonKind::Hints if lesson.reveal < 3 => messages.text("heading-hint"),
        LessonKind::Hints => messages.say("heading-hint-named", &variables),
    };
    let diagram = if lesson.reveal < 3 { Diagram::focus(step, position) } else { Diagram::of(step, position) };
    let notation = (lesson.notation && lesson.reveal == 3).then(|| step.notation(position)).flatten();
    let text: Vec<_> = [step_text(&words, lesson.reveal, messages)].into_iter().chain(notation).collect();
    (heading, text.join("\n"), diagram)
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
