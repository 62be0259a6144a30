//! A batch's results, packed so that numpy and Arrow can take them as they are.

use super::row::Form;
use crate::logic::Technique;
use crate::report::{Record, Status};
use crate::rules::Grid;

/// In the order of their codes in [`Outcomes`].
pub const STATUSES: [Status; 5] = Status::ALL;

/// How each row ended.
#[derive(Default)]
pub struct Outcomes {
    /// Places in [`STATUSES`].
    pub statuses: Vec<u8>,
    /// The row, kind and message of each failure.
    pub failures: Vec<(usize, &'static str, String)>,
}

/// A grid for each row, in the row's own form. Where there is none, a text is empty and numbers are zeros.
#[derive(Default)]
pub struct Grids {
    /// All of them, end to end.
    pub bytes: Vec<u8>,
    /// Where each starts, and where the last ends.
    pub offsets: Vec<i64>,
}

impl Outcomes {
    pub(super) fn push(&mut self, status: Status) {
        self.statuses.push(STATUSES.iter().position(|&known| known == status).unwrap_or(0) as u8);
    }

    pub(super) fn note(&mut self, record: &Record) {
        self.push(record.status());
        if let Err(failure) = &record.outcome {
            self.failures.push((record.index - 1, failure.kind.id(), failure.message.clone()));
        }
    }

    pub(super) fn append(&mut self, more: Self) {
        self.statuses.extend(more.statuses);
        self.failures.extend(more.failures);
    }
}

impl Grids {
    pub(super) fn push(&mut self, grid: Option<&Grid>, form: Form) {
        match (form, grid) {
            (Form::Text, grid) => self.bytes.extend(grid.map(Grid::to_string).unwrap_or_default().bytes()),
            (Form::Values(_), Some(grid)) => self.bytes.extend(grid.values()),
            (Form::Values(count), None) => self.bytes.resize(self.bytes.len() + count, 0),
        }
        self.offsets.push(self.bytes.len() as i64);
    }

    pub(super) fn push_classic(&mut self, grid: &crate::Grid, form: Form) {
        let zero = if let Form::Text = form { b'0' } else { 0 };
        self.bytes.extend(grid.values().iter().map(|value| zero + value));
        self.offsets.push(self.bytes.len() as i64);
    }

    pub(super) fn append(&mut self, more: Self) {
        self.offsets.extend(more.offsets.iter().map(|end| end + self.bytes.len() as i64));
        self.bytes.extend(more.bytes);
    }
}

/// Each is its row (four bytes), step (two), technique, cell (two), digit, and 1 if it is placed; least byte first.
pub(super) fn push_moves(record: &Record, moves: &mut Vec<u8>) {
    let Some(lesson) = record.report().and_then(|report| report.lesson()) else { return };
    for (number, step) in (0u16..).zip(&lesson.steps) {
        let technique = Technique::ALL.iter().position(|&one| one == step.technique).unwrap_or(0);
        let effects = step.place.iter().map(|one| (one, true)).chain(step.eliminate.iter().map(|one| (one, false)));
        for (candidate, placed) in effects {
            moves.extend((record.index as u32 - 1).to_le_bytes());
            moves.extend(number.to_le_bytes());
            moves.push(technique as u8);
            moves.extend((lesson.start.rules().index(candidate.cell).unwrap_or(0) as u16).to_le_bytes());
            moves.extend([candidate.digit.get(), placed.into()]);
        }
    }
}
