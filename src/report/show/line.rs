//! `--format line`, which is for scripts and so is never translated.

use std::fmt::Display;

use crate::format::RulesRecord;
use crate::logic::wide::Step;
use crate::report::lesson::{Lesson, LessonKind};
use crate::report::record::{Answer, Report};
use crate::report::{Record, Status};
use crate::rules::{Grid, Puzzle, Rules};

impl Record {
    /// One line, or one for each solution that `count --list` found. A failure starts with `!`.
    pub(crate) fn to_line(&self) -> String {
        match &self.outcome {
            Err(failure) => format!("! error {}", failure.kind),
            Ok(report) => line(report),
        }
    }
}

pub(crate) fn refusal_line(status: Status, givens: &impl Display) -> String {
    format!("! {} {givens}", status.id())
}

fn line(report: &Report) -> String {
    let givens = report.puzzle.givens();
    match &report.answer {
        Answer::Read | Answer::Generated { .. } => links(report).unwrap_or_else(|| statement(&report.puzzle)),
        Answer::Collected(collected) => match collected.puzzle() {
            Some(marked) if marked.has_marks() => candidates(marked),
            made => statement(made.unwrap_or(&report.puzzle)),
        },
        Answer::Solved { solution, .. } | Answer::Backtracked { solution: Some(solution), .. } => solution.to_string(),
        Answer::Counted { count, exhaustive, solutions: None, .. } => {
            format!("{count}{}", if *exhaustive { "" } else { "+" })
        }
        Answer::Counted { count: 1.., solutions: Some(solutions), .. } => {
            solutions.iter().map(Grid::to_string).collect::<Vec<_>>().join("\n")
        }
        Answer::Refused | Answer::Backtracked { .. } | Answer::Counted { .. } => refusal_line(report.status, givens),
        _ if report.asks_first() => format!("! doubtful {}", names(report.pivotal())),
        Answer::Checked { mistakes } if !mistakes.is_empty() => format!("! mistakes {}", names(*mistakes)),
        Answer::Checked { .. } if !report.unconfirmed().is_empty() => {
            format!("! doubtful {}", names(report.unconfirmed()))
        }
        Answer::Checked { .. } if report.blanks().is_empty() => "complete".to_owned(),
        Answer::Checked { .. } => "correct".to_owned(),
        Answer::Taught(lesson) => lesson_line(lesson),
        Answer::Rated { difficulty, richter } => {
            let eta = richter
                .as_ref()
                .map(|richter| richter.eta.map_or_else(|| format!(" >{:.2}", richter.low), |eta| format!(" {eta:.2}")));
            let hardest = difficulty.hardest.map_or("none", |hardest| hardest.id());
            let se = difficulty.rating.map_or_else(|| "-".to_owned(), |rating| format!("{:.1}", rating.se));
            format!("{givens} {se} {} {hardest}{}", difficulty.label, eta.unwrap_or_default())
        }
    }
}

/// The givens alone where they read back as the same puzzle, and otherwise JSON with the rules.
fn statement(puzzle: &Puzzle) -> String {
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    match rules_json(rules).filter(|_| Rules::sized(rules.size().into()).as_ref() != Ok(rules)) {
        Some(rules) => format!(r#"{{"givens":"{givens}","rules":{rules}}}"#),
        None => givens.to_string(),
    }
}

/// A classic grid as 729 characters, nine a cell, which setters' programs exchange. Any other as JSON.
fn candidates(marked: &Puzzle) -> String {
    if !marked.rules().is_classic() {
        return crate::variant::to_json(marked).trim_end().to_owned();
    }
    let holds = |cell, digit| marked.givens().get(cell) == Some(digit) || marked.marks(cell).contains(digit);
    let signs = |cell| marked.rules().digits().iter().map(move |it| if holds(cell, it) { it.to_char() } else { '.' });
    marked.rules().cells().iter().flat_map(signs).collect()
}

/// If they were asked for and there are any.
pub(super) fn links(report: &Report) -> Option<String> {
    report.links().filter(|links| !links.is_empty()).map(|links| names(links.into_iter().map(|(_, link)| link)))
}

/// Classic rules have none.
pub(super) fn rules_json(rules: &Rules) -> Option<String> {
    (!rules.is_classic()).then(|| serde_json::to_string(&RulesRecord::from(rules)).ok())?
}

pub(super) fn names(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn lesson_line(lesson: &Lesson) -> String {
    let faults = lesson.mistakes | lesson.struck;
    if lesson.steps.is_empty() && !faults.is_empty() {
        return format!("! mistakes {}", names(faults));
    }
    let steps = lesson.walk().map(|(position, step)| {
        let focus = || step.evidence(&position).focus.iter().map(ToString::to_string).collect::<Vec<_>>().join(",");
        match lesson.reveal {
            ..=1 => focus(),
            2 => format!("{} {}", step.technique, focus()),
            _ => match lesson.notation.then(|| step.notation(&position)).flatten() {
                Some(notation) => format!("{} {notation}", step.technique),
                None => effects(step),
            },
        }
    });
    let ending = match &lesson.kind {
        LessonKind::Hints | LessonKind::ToDigit if !lesson.steps.is_empty() => None,
        LessonKind::Path { reached } if reached.is_solved() => Some("complete"),
        _ => Some(if lesson.start.is_solved() { "complete" } else { "stuck" }),
    };
    steps.chain(ending.map(str::to_owned)).collect::<Vec<_>>().join("; ")
}

fn effects(step: &Step) -> String {
    let placed = step.place.iter().map(|placed| format!(" {}={}", placed.cell, placed.digit));
    let removed = step.eliminate.iter().map(|removed| format!(" {}<>{}", removed.cell, removed.digit));
    format!("{}{}", step.technique, placed.chain(removed).collect::<String>())
}
