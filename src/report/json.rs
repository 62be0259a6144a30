//! A record as JSON. `docs/records.md` describes every field.

use serde::{Serialize, Serializer};

use super::Record;
use super::lesson::{Kind, Lesson};
use super::record::{Answer, Report, Scan};
use crate::logic::{Evidence, Position, Step};
use crate::rate::{Rating, Richter};
use crate::solve::{BacktrackEvent, BacktrackStats, Diagnosis};
use crate::wording::Messages;
use crate::wording::steps::describe;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

/// A JSON value whose objects keep their keys in order.
#[derive(Serialize)]
#[serde(untagged)]
enum Json {
    Plain(serde_json::Value),
    List(Vec<Json>),
    Object(Object),
}

#[derive(Default)]
struct Object(Vec<(&'static str, Json)>);

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Object {
    fn with(self, key: &'static str, value: impl Into<serde_json::Value>) -> Self {
        self.nest(key, Json::Plain(value.into()))
    }

    fn maybe(self, key: &'static str, value: Option<impl Into<serde_json::Value>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    fn object(self, key: &'static str, object: Object) -> Self {
        self.nest(key, Json::Object(object))
    }

    fn objects(self, key: &'static str, objects: impl IntoIterator<Item = Object>) -> Self {
        self.nest(key, Json::List(objects.into_iter().map(Json::Object).collect()))
    }

    fn names(self, key: &'static str, items: impl IntoIterator<Item = impl ToString>) -> Self {
        self.with(key, items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>())
    }

    fn nest(mut self, key: &'static str, value: Json) -> Self {
        self.0.push((key, value));
        self
    }
}

fn object() -> Object {
    Object::default()
}

impl Record {
    /// The record as one line of JSON, as `--format json` prints it.
    pub fn to_json(&self) -> String {
        let head = object().with("source", &*self.source).with("index", self.index);
        let record = match &self.outcome {
            Err(failure) => head
                .with("status", self.status().id())
                .object("error", object().with("kind", failure.kind).with("message", &*failure.message)),
            Ok(report) => of_report(head, report, &self.messages).maybe("message", self.message()),
        };
        serde_json::to_string(&record).unwrap_or_default()
    }
}

fn of_report(head: Object, report: &Report, messages: &Messages) -> Object {
    let puzzle = &report.puzzle;
    let record = head
        .with("givens", puzzle.givens().to_string())
        .with("entries", puzzle.entries().to_string())
        .maybe("marks", puzzle.has_marks().then(|| digit_lists(|cell| puzzle.marks(cell))))
        .with("status", report.status.id())
        .maybe("solution", report.solution().map(Grid::to_string));
    let record = match &report.scan {
        Some(scan) => record.object("reading", of_scan(scan)),
        None => record,
    };
    let record = match report.diagnosis {
        Diagnosis::Proper => record,
        Diagnosis::Clash(cells) => record.names("clashes", cells),
        Diagnosis::RemoveOne(cells) => record.names("suspects", cells).with("remove", "one"),
        Diagnosis::RemoveAll(cells) => record.names("suspects", cells).with("remove", "all"),
        Diagnosis::Several { count, exhaustive, differing } => {
            record.with("count", count).with("exhaustive", exhaustive).names("differing", differing)
        }
    };
    let record = match report.answer {
        Answer::Checked { .. } => of_mistakes(record, report),
        _ if !report.mistakes().is_empty() => of_mistakes(record, report),
        _ => record,
    };
    match &report.answer {
        Answer::Refused | Answer::Read | Answer::Solved { .. } => record,
        Answer::Backtracked { stats, events, .. } => {
            let record = stats.iter().fold(record, |record, &stats| record.object("stats", of_stats(object(), stats)));
            events.iter().fold(record, |record, events| record.objects("events", events.iter().map(of_event)))
        }
        Answer::Counted { count, exhaustive, solutions } => {
            let record = record.with("count", *count).with("exhaustive", *exhaustive);
            solutions.iter().fold(record, |record, solutions| record.names("solutions", solutions))
        }
        Answer::Taught(lesson) => of_lesson(record, lesson, messages),
        Answer::Checked { mistakes } => {
            record.with("complete", mistakes.is_empty() && puzzle.position().filled() == CellSet::ALL)
        }
        Answer::Rated { rating, richter } => {
            let record = record.object("rating", of_rating(rating, messages));
            richter.iter().fold(record, |record, richter| record.object("richter", of_richter(richter)))
        }
        // As a string, because JavaScript's numbers would round it.
        Answer::Generated { rating, seed, .. } => {
            record.object("rating", of_rating(rating, messages)).with("seed", seed.to_string())
        }
    }
}

fn digit_lists(digits: impl Fn(Cell) -> DigitSet) -> Vec<String> {
    Cell::all().map(|cell| digits(cell).iter().map(|digit| digit.to_string()).collect()).collect()
}

fn value(digit: Option<Digit>) -> u8 {
    digit.map_or(0, Digit::get)
}

fn of_scan(scan: &Scan) -> Object {
    let corners = [0, 9, 99, 90].map(|index| scan.mesh[index].map(|value| value.round() as i64).to_vec());
    let mesh = scan.mesh.map(|point| point.map(|value| (f64::from(value) * 10.0).round() / 10.0).to_vec());
    let corrected = scan.corrected.iter().map(|&(cell, seen, taken)| {
        object().with("cell", cell.to_string()).with("seen", value(seen)).with("taken", value(taken))
    });
    object()
        .with("corners", corners.to_vec())
        .names("doubtful", scan.doubtful)
        .objects("corrected", corrected)
        .names("marked", scan.marked)
        .with("size", scan.size.to_vec())
        .maybe("page", scan.page)
        .with("mesh", mesh.to_vec())
        .maybe("straightened", scan.straightened.as_deref())
}

fn of_mistakes(record: Object, report: &Report) -> Object {
    let mistake = |cell: Cell| {
        let mistake = object().with("cell", cell.to_string()).with("entered", value(report.puzzle.entries().get(cell)));
        mistake.maybe("doubtful", report.doubtful().contains(cell).then_some(true))
    };
    record.objects("mistakes", report.mistakes().iter().map(mistake))
}

fn of_stats(object: Object, stats: BacktrackStats) -> Object {
    object.with("calls", stats.calls).with("digits_tried", stats.digits_tried)
}

fn of_event(&(event, stats): &(BacktrackEvent, BacktrackStats)) -> Object {
    let (name, candidate) = match event {
        BacktrackEvent::Try(candidate) => ("try", candidate),
        BacktrackEvent::Place(candidate) => ("place", candidate),
        BacktrackEvent::Undo(candidate) => ("undo", candidate),
    };
    of_stats(of_candidate(&candidate).with("event", name), stats)
}

fn of_candidate(candidate: &Candidate) -> Object {
    object().with("cell", candidate.cell.to_string()).with("digit", candidate.digit.get())
}

fn of_lesson(record: Object, lesson: &Lesson, messages: &Messages) -> Object {
    let steps = lesson.walk().map(|(position, step)| of_step(step, &position, lesson.reveal, messages));
    let record = record.with("candidates", digit_lists(|cell| lesson.start.candidates(cell))).objects("steps", steps);
    let record = match &lesson.kind {
        Kind::Path { reached } => {
            record.with("finished", reached.is_solved()).with("reached", reached.grid().to_string())
        }
        Kind::Hints => record,
    };
    let record = record.maybe("next_technique", lesson.next_technique.map(|technique| technique.id()));
    if lesson.struck.is_empty() { record } else { record.names("struck", lesson.struck) }
}

fn of_step(step: &Step, position: &Position, reveal: u8, messages: &Messages) -> Object {
    let words = describe(step, position, messages);
    let (evidence, whole) = (step.evidence(position), reveal >= 3);
    let focus = object().names("focus", &evidence.focus);
    object()
        .maybe("technique", (reveal >= 2).then(|| step.technique.id()))
        .maybe("name", (reveal >= 2).then_some(&*words.name))
        .with("where", &*words.look)
        .with("text", super::verdict::step_text(&words, reveal, messages))
        .objects("place", step.place.iter().filter(|_| whole).map(of_candidate))
        .objects("eliminate", step.eliminate.iter().filter(|_| whole).map(of_candidate))
        .object("evidence", if whole { of_evidence(focus, &evidence) } else { focus })
}

fn of_evidence(focus: Object, evidence: &Evidence) -> Object {
    let links = evidence.links.iter().map(|link| {
        object()
            .objects("from", link.from.iter().map(of_candidate))
            .objects("to", link.to.iter().map(of_candidate))
            .with("strong", link.strong)
    });
    focus
        .objects(
            "houses",
            evidence
                .houses
                .iter()
                .map(|(house, role)| object().with("house", house.to_string()).with("role", role.id())),
        )
        .names("cells", evidence.cells)
        .objects(
            "candidates",
            evidence.candidates.iter().map(|(candidate, role)| of_candidate(candidate).with("role", role.id())),
        )
        .objects("links", links)
}

fn of_rating(rating: &Rating, messages: &Messages) -> Object {
    object()
        .with("se", rating.se)
        .with("label", rating.label.id())
        .with("hardest", rating.hardest.map(|technique| technique.id()))
        .with("hardest_name", rating.hardest.map(|technique| messages.text(&format!("technique-{technique}"))))
}

fn of_richter(richter: &Richter) -> Object {
    let hundredths = |value: f64| (value * 100.0).round() / 100.0;
    object()
        .with("eta", richter.eta.map(hundredths))
        .with("low", hundredths(richter.low))
        .with("high", richter.high.map(hundredths))
        .with("band", richter.band.id())
        .with("trajectories", richter.trajectories)
        .with("solved", richter.solved())
        .with("horizon", Richter::HORIZON)
        .with("provisional", richter.is_provisional())
}
