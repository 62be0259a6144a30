//! Counts the results of a run, for its exit status and its closing words.

use std::collections::BTreeMap;

use crate::rate::Label;
use crate::report::{Record, Status};
use crate::wording::Messages;

const BAR_WIDTH: u64 = 40;

#[derive(Debug, Default)]
pub(super) struct Summary {
    by_status: [u64; Status::ALL.len()],
    /// By label, then by the whole part of the rating where there is one.
    ratings: BTreeMap<(Label, Option<u8>), u64>,
    pub(super) exit_status: u8,
}

impl Summary {
    pub(super) fn new(by_status: [u64; Status::ALL.len()], exit_status: u8) -> Self {
        Self { by_status, exit_status, ..Self::default() }
    }

    pub(super) fn count(&mut self, record: &Record) {
        self.by_status[record.status() as usize] += 1;
        self.exit_status = self.exit_status.max(record.exit_status());
        if let Some(label) = record.label() {
            *self.ratings.entry((label, record.rating().map(|rating| rating.se as u8))).or_default() += 1;
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.by_status.iter_mut().zip(other.by_status).for_each(|(count, more)| *count += more);
        other.ratings.into_iter().for_each(|(class, more)| *self.ratings.entry(class).or_default() += more);
        self.exit_status = self.exit_status.max(other.exit_status);
    }

    pub(super) fn of(&self, status: Status) -> u64 {
        self.by_status[status as usize]
    }

    pub(super) fn total(&self) -> u64 {
        self.by_status.iter().sum()
    }

    pub(super) fn all_proper(&self) -> bool {
        self.of(Status::Unique) + self.of(Status::Solved) == self.total()
    }

    pub(super) fn sentence(&self, messages: &Messages) -> String {
        let counted = |count: u64| [("count", count.into()), ("number", messages.number(count).into())];
        let present = Status::ALL.into_iter().filter(|&status| self.of(status) > 0);
        let parts = present.map(|status| messages.say(&format!("summary-{}", status.id()), &counted(self.of(status))));
        messages.say("summary", &[counted(self.total()).as_slice(), &[("parts", messages.and(parts).into())]].concat())
    }

    pub(super) fn histogram(&self, messages: &Messages) -> Vec<String> {
        let tallest = self.ratings.values().copied().max().unwrap_or(1);
        let row = |(&(label, whole), &count): (&(Label, Option<u8>), &u64)| {
            let span = whole.map(|whole| span(label, whole, messages)).unwrap_or_default();
            let bar = "█".repeat((count * BAR_WIDTH).div_ceil(tallest) as usize);
            format!(
                "{:<11}{span:9} {:>10} {bar}",
                messages.text(&format!("label-{}", label.id())),
                messages.number(count)
            )
        };
        self.ratings.iter().map(row).collect()
    }
}

/// The ratings that have this label and this whole part.
fn span(label: Label, whole: u8, messages: &Messages) -> String {
    let easier = Label::ALL.iter().rfind(|&&other| other < label);
    let least = easier.map_or(0, |other| u32::from(other.highest_tenths()) + 1);
    let tenths = [least.max(10 * u32::from(whole)), u32::from(label.highest_tenths()).min(10 * u32::from(whole) + 9)];
    let [low, high] = tenths.map(|tenths| messages.decimal(f64::from(tenths) / 10.0, 1));
    format!("{low:>4}–{high:<4}")
}
