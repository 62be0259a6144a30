//! A record's result in a sentence or two.

use super::lesson::{Lesson, LessonKind};
use super::marks::Taken;
use super::record::{Answer, Difficulty, Report};
use super::{Record, Status};
use crate::logic::wide::Position;
use crate::rate::Richter;
use crate::rules::{Cage, CellSet};
use crate::solve::variant::Diagnosis;
use crate::wording::Messages;
use crate::wording::steps::StepWords;

impl Record {
    /// What the user should be told beside the grids and steps: an error, why there is no solution, a rating in words.
    pub fn message(&self) -> Option<String> {
        match &self.outcome {
            Err(failure) => Some(failure.message.clone()),
            Ok(report) => {
                let sentences = [faults(report, &self.messages), result(report, &self.messages)].concat();
                (!sentences.is_empty()).then(|| sentences.join(" "))
            }
        }
    }
}

/// A message about some cells, which it gets as `$cells` and `$count`. There is none for no cells.
pub(super) fn about(cells: CellSet, id: &str, messages: &Messages) -> Option<String> {
    (!cells.is_empty())
        .then(|| messages.say(id, &[("cells", messages.cells(cells).into()), ("count", cells.len().into())]))
}

fn counted(count: u64, exhaustive: bool, messages: &Messages) -> String {
    let id = if exhaustive { "solutions-exactly" } else { "solutions-more-than" };
    messages.say(id, &[("count", count.into()), ("number", messages.number(count).into())])
}

fn why_unsolvable(report: &Report, messages: &Messages) -> Option<String> {
    let corner = |cage: &Cage| ("cell", messages.cage_corners(&[*cage]).into());
    match report.diagnosis {
        Diagnosis::Proper | Diagnosis::Several { .. } => None,
        Diagnosis::Clash(cells) if report.puzzle.rules().is_classic() => about(cells, "unsolvable-clash", messages),
        Diagnosis::Clash(cells) => about(cells, "unsolvable-clash-rules", messages),
        Diagnosis::RemoveOne(cells) => about(cells, "unsolvable-remove-one", messages),
        Diagnosis::RemoveAll(cells) => about(cells, "unsolvable-remove-all", messages),
        Diagnosis::CageRange { cage, least, most } => {
            let (sum, count) = (("sum", cage.sum().unwrap_or(0).into()), ("count", cage.cells().len().into()));
            let variables = [corner(&cage), sum, count, ("least", least.into()), ("most", most.into())];
            Some(messages.say("unsolvable-cage-sum", &variables))
        }
        Diagnosis::CageDigits(cage) => Some(messages.say("unsolvable-cage-digits", &[corner(&cage)])),
        Diagnosis::Total { house, found, expected } => {
            let (found, expected) = (("found", found.into()), ("expected", expected.into()));
            Some(match house.map(|house| ("house", messages.house(house, &report.puzzle).into())) {
                Some(house) => messages.say("unsolvable-house-total", &[house, found, expected]),
                None => messages.say("unsolvable-total", &[found, expected]),
            })
        }
        Diagnosis::Cages(ref cages) => {
            let variables = [("cells", messages.cage_corners(cages).into()), ("count", cages.len().into())];
            Some(messages.say("unsolvable-cages", &variables))
        }
        Diagnosis::Layout => Some(messages.text("unsolvable-layout")),
    }
}

/// What is wrong with the puzzle or with the player's position.
pub(super) fn faults(report: &Report, messages: &Messages) -> Vec<String> {
    if report.has_unread_rules() && report.status != Status::Unique {
        let unread = [messages.text("unread-rules")].into_iter().chain(unique_as(report, messages));
        return report.unseen_sentences(messages).into_iter().chain(unread).collect();
    }
    let mut sentences = Vec::from_iter(why_unsolvable(report, messages));
    if report.marks_taken == Some(Taken::Clues) && report.status == Status::Unsolvable {
        sentences.push(messages.text("unsolvable-marks"));
    }
    if let Diagnosis::Several { count, exhaustive, differing } = report.diagnosis {
        sentences.push(counted(count, exhaustive, messages));
        sentences.push(messages.say("solutions-differ", &[("count", differing.len().into())]));
        if matches!(report.answer, Answer::Refused) {
            sentences.push(messages.text("needs-unique"));
        }
        sentences.extend(unique_as(report, messages));
    }
    let unseen = if report.diagnosis == Diagnosis::Proper { Vec::new() } else { report.unseen_sentences(messages) };
    if !unseen.is_empty() {
        sentences.extend(unseen.into_iter().chain([messages.text("supply-unseen")]));
    } else if report.diagnosis != Diagnosis::Proper && report.reading.is_some() {
        let classic = report.puzzle.rules().is_classic();
        sentences.push(messages.text(if classic { "maybe-misread" } else { "maybe-misread-rules" }));
    }
    sentences.extend(report.has_unread_rules().then(|| messages.text("unread-rules-needless")));
    sentences.extend(report.mistake_sentences(messages));
    if report.asks_first() {
        sentences.extend(about(report.pivotal(), "confirm-first", messages));
    } else if let Answer::Taught(lesson) = &report.answer {
        sentences.extend(about(lesson.struck, "struck", messages));
        if !(lesson.mistakes | lesson.struck).is_empty() {
            sentences.push(messages.text(if matches!(lesson.kind, LessonKind::Hints) {
                "mend-first"
            } else {
                "mended"
            }));
        }
    }
    sentences
}

fn unique_as(report: &Report, messages: &Messages) -> Option<String> {
    let ids: Vec<_> = report.unique_as.iter().map(|kind| kind.id()).collect();
    (!ids.is_empty()).then(|| {
        messages.say("unique-as", &[("kinds", messages.kinds(report.unique_as).into()), ("ids", ids.join(",").into())])
    })
}

/// What the command concludes.
pub(super) fn result(report: &Report, messages: &Messages) -> Vec<String> {
    let marks = report.marks_taken.map(|taken| messages.text(&format!("marks-{}", taken.id())));
    marks.into_iter().chain(conclusion(report, messages)).collect()
}

fn conclusion(report: &Report, messages: &Messages) -> Vec<String> {
    match &report.answer {
        Answer::Refused | Answer::Read | Answer::Solved { .. } => Vec::new(),
        Answer::Backtracked { stats: Some(stats), .. } => {
            let [calls, tried] = [stats.calls, stats.digits_tried].map(|count| messages.number(count).into());
            vec![messages.say("backtrack-stats", &[("calls", calls), ("tried", tried)])]
        }
        Answer::Backtracked { events: None, .. } => vec![messages.text("backtrack-abandoned")],
        Answer::Backtracked { .. } | Answer::Counted { count: 0, .. } => Vec::new(),
        &Answer::Counted { count, exhaustive, cut_short, .. } => {
            let stop = cut_short.then(|| messages.text("count-cut-short"));
            [counted(count, exhaustive, messages)].into_iter().chain(stop).chain(unique_as(report, messages)).collect()
        }
        Answer::Collected(collected) => Vec::from_iter(collected.sentence(&report.puzzle, messages)),
        Answer::Taught(_) if report.asks_first() => Vec::new(),
        Answer::Taught(lesson) if lesson.start.is_solved() && !report.unconfirmed().is_empty() => {
            Vec::from_iter(about(report.unconfirmed(), "check-unconfirmed", messages))
        }
        Answer::Taught(lesson) => ending(lesson, messages),
        Answer::Checked { mistakes } if !mistakes.is_empty() => Vec::new(),
        Answer::Checked { .. } if !report.unconfirmed().is_empty() => {
            Vec::from_iter(about(report.unconfirmed(), "check-unconfirmed", messages))
        }
        Answer::Checked { .. } => {
            vec![match (report.blanks().len(), report.puzzle.entries().filled().len()) {
                (0, _) => messages.text("check-complete"),
                (_, 0) => messages.text("check-nothing"),
                (left, _) => messages.say("check-so-far", &[("left", left.into())]),
            }]
        }
        Answer::Rated { difficulty, richter } => {
            let numbers = difficulty.hardest.map(|_| on_se_scale(difficulty, messages));
            [in_words(difficulty, messages)]
                .into_iter()
                .chain(numbers)
                .chain(richter.iter().map(|richter| on_richter_scale(richter, messages)))
                .collect()
        }
        // The scale has no name for most techniques, so its hardest may not be the one that the puzzle was made for.
        Answer::Generated { difficulty, needs, .. } => {
            vec![in_words(&Difficulty { hardest: needs.or(difficulty.hardest), ..*difficulty }, messages)]
        }
    }
}

fn ending(lesson: &Lesson, messages: &Messages) -> Vec<String> {
    let stuck = |position: &Position| {
        let next = lesson.next_technique.map(|technique| {
            let [name, level] = [format!("technique-{technique}"), format!("level-{}", technique.level())]
                .map(|id| messages.text(&id).into());
            messages.say("stuck-next", &[("name", name), ("level", level)])
        });
        [messages.say("stuck", &[("left", position.empty_cells().len().into())])].into_iter().chain(next).collect()
    };
    match &lesson.kind {
        _ if lesson.start.is_solved() => vec![messages.text("check-complete")],
        LessonKind::Path { reached } if reached.is_solved() => {
            vec![messages.say("explained", &[("count", lesson.steps.len().into())])]
        }
        LessonKind::Path { reached } => stuck(reached),
        LessonKind::Hints if lesson.steps.is_empty() && (lesson.mistakes | lesson.struck).is_empty() => {
            stuck(&lesson.start)
        }
        LessonKind::Hints | LessonKind::ToDigit => Vec::new(),
    }
}

fn in_words(difficulty: &Difficulty, messages: &Messages) -> String {
    let Some(hardest) = difficulty.hardest else { return messages.text("rating-full") };
    messages.say(
        "rating-words",
        &[("label", difficulty.label.id().into()), ("hardest", messages.text(&format!("technique-{hardest}")).into())],
    )
}

fn on_se_scale(difficulty: &Difficulty, messages: &Messages) -> String {
    let Some(rating) = difficulty.rating else { return messages.text("scales-classic-only") };
    let [se, ep, ed] = [rating.se, rating.ep, rating.ed].map(|number| messages.decimal(number, 1).into());
    let variables = [("se", se), ("ep", ep), ("ed", ed)];
    ["rating-se", "rating-opening"].map(|id| messages.say(id, &variables)).join(" ")
}

fn on_richter_scale(richter: &Richter, messages: &Messages) -> String {
    let [eta, low, high] = [richter.eta, Some(richter.low), richter.high]
        .map(|value| messages.decimal(value.unwrap_or_default(), 2).into());
    let [solved, runs] = [richter.solved(), richter.trajectories].map(|count| messages.number(count).into());
    let band = messages.text(&format!("band-{}", richter.band)).into();
    let variables = [
        ("eta", eta),
        ("low", low),
        ("high", high),
        ("band", band),
        ("solved", solved),
        ("runs", runs),
        ("horizon", Richter::HORIZON.into()),
    ];
    let value = match richter.eta {
        None => "richter-lower-bound",
        Some(_) if richter.is_provisional() => "richter-provisional",
        Some(_) => "richter-value",
    };
    [value, "richter-meaning"].map(|id| messages.say(id, &variables)).join(" ")
}

/// As much of a step as `--reveal` allows.
pub(super) fn step_text(words: &StepWords, reveal: u8, messages: &Messages) -> String {
    match reveal {
        ..=1 => words.look.clone(),
        2 => format!("{} {}", words.look, messages.say("step-technique-is", &[("name", (&words.name).into())])),
        _ => words.text(),
    }
}
