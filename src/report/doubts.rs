//! A verdict is no surer than the reading that it rests on.

use super::lesson::LessonKind;
use super::reading::ReadingNotes;
use super::record::{Answer, Report};
use super::verdict::about;
use crate::rules::{CellSet, Puzzle};
use crate::solve::variant::Solver;
use crate::wording::Messages;
use crate::{Control, Stopped};

impl ReadingNotes {
    /// Finds the doubts on which the puzzle's one solution depends.
    pub(super) fn find_pivotal(
        &mut self,
        puzzle: &Puzzle,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<(), Stopped> {
        let mut depends_on = |cells: CellSet| {
            let mut others = puzzle.givens().clone();
            cells.iter().for_each(|cell| others.set(cell, None));
            Ok(!cells.is_empty() && solver.tally(&others, 2, control)?.count() > 1)
        };
        let givens = self.doubtful & puzzle.givens().filled();
        if depends_on(givens)? {
            for cell in givens.iter() {
                if depends_on([cell].into_iter().collect())? {
                    self.pivotal.insert(cell);
                }
            }
            // Each may be borne out only by the others.
            if self.pivotal.is_empty() {
                self.pivotal = givens;
            }
        }
        self.pivotal |= self.doubtful_rules();
        Ok(())
    }
}

impl Report {
    /// The doubtful givens, sums and edges that could change the solution.
    pub(super) fn pivotal(&self) -> CellSet {
        self.reading.as_ref().map_or(CellSet::EMPTY, |reading| reading.pivotal)
    }

    /// The mistakes that may be none, as the entry or the puzzle may have been misread.
    pub(super) fn doubtful_mistakes(&self) -> CellSet {
        if self.pivotal().is_empty() { self.mistakes() & self.doubtful() } else { self.mistakes() }
    }

    /// The cells to confirm before the player's work can be called correct.
    pub(super) fn unconfirmed(&self) -> CellSet {
        (self.doubtful() - self.puzzle.givens().filled()) | self.pivotal()
    }

    /// Whether `hint` asks about the pivotal cells, and gives no step.
    pub(super) fn asks_first(&self) -> bool {
        matches!(&self.answer, Answer::Taught(lesson) if matches!(lesson.kind, LessonKind::Hints) && !self.pivotal().is_empty())
    }

    /// Names the cells that are out of sight.
    pub(super) fn unseen_sentences(&self, messages: &Messages) -> Vec<String> {
        let Some(reading) = &self.reading else { return Vec::new() };
        let sentences =
            [about(reading.outside, "reading-outside", messages), about(reading.covered, "reading-covered", messages)];
        sentences.into_iter().flatten().collect()
    }

    /// Names the mistakes, each as firmly as the reading allows.
    pub(super) fn mistake_sentences(&self, messages: &Messages) -> Vec<String> {
        let doubtful = self.doubtful_mistakes();
        let id = if self.pivotal().is_empty() { "mistakes-doubtful" } else { "mistakes-unless-misread" };
        let sentences = [
            about(self.pivotal(), "reading-pivotal", messages),
            about(self.mistakes() - doubtful, "mistakes", messages),
            about(doubtful, id, messages),
        ];
        sentences.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Command, Options, Record, answer};

    /// It needs each of its givens. r1c1 is an 8 and r1c2 a 3.
    const MINIMAL: &str = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";

    /// The record of a picture of the puzzle with these digits added, and one cell in doubt.
    fn record(
        command: Command,
        given: Option<(&str, u8)>,
        entry: (&str, u8),
        doubtful: &str,
    ) -> (Record, serde_json::Value) {
        let mut puzzle = crate::Puzzle::new(MINIMAL.parse().unwrap());
        given.inspect(|(cell, digit)| puzzle.set_given(cell.parse().unwrap(), crate::Digit::new(*digit).unwrap()));
        puzzle.set_entry(entry.0.parse().unwrap(), crate::Digit::new(entry.1).unwrap());
        let doubtful: crate::CellSet = [doubtful.parse::<crate::Cell>().unwrap()].into_iter().collect();
        let notes = ReadingNotes { mesh: vec![[0.0; 2]; 100], doubtful: doubtful.into(), ..ReadingNotes::default() };
        let options = Options::default();
        let outcome = answer::report(command, (&puzzle).into(), Some(notes), &options, &Control::new()).map(Box::new);
        let record = Record { source: String::new(), index: 1, messages: options.messages(), row: None, outcome };
        let json = serde_json::from_str(&record.to_json()).unwrap();
        (record, json)
    }

    #[test]
    fn no_mistake_is_firm_while_a_doubtful_given_could_change_the_solution() {
        let (_, json) = record(Command::Check, None, ("r1c1", 5), "r1c8");
        assert_eq!((&json["mistakes"][0]["doubtful"], &json["reading"]["pivotal"][0]), (&true.into(), &"r1c8".into()));
        let (_, json) = record(Command::Check, Some(("r1c2", 3)), ("r1c1", 5), "r1c2");
        assert_eq!(json["mistakes"], serde_json::json!([{"cell": "r1c1", "entered": 5}]));
    }

    #[test]
    fn a_hint_asks_about_such_a_given_first() {
        let (asked, json) = record(Command::Hint, None, ("r1c1", 8), "r1c8");
        assert_eq!(json["steps"], serde_json::json!([]));
        assert!(asked.message().unwrap().ends_with("Confirm or correct it, then ask again."), "{json}");
    }

    #[test]
    fn a_doubtful_entry_is_never_called_correct() {
        let message = record(Command::Check, None, ("r1c1", 8), "r1c1").0.message().unwrap();
        assert!(message.contains("r1c1 could not be checked") && !message.contains("so far"), "{message}");
    }
}
