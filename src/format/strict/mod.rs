//! The formats that announce themselves. Each has a file, and is read exactly or refused.
//!
//! `objects` finds the JSON objects in a text and `words` the links and strings; each asks the formats in turn.

mod cells;
mod coach;
mod fpuzzles;
mod json;
mod killer;
mod libresudoku;
mod lz;
mod objects;
mod opensudoku;
mod record;
mod rules;
mod site;
mod solo;
mod sudokupad;
mod sudokuwiki;
mod words;

pub(super) use killer::KillerString;
pub(super) use objects::Objects;
pub(super) use opensudoku::Games;
pub(super) use record::write as record;
#[cfg(feature = "report")]
pub(crate) use rules::RulesRecord;
pub use site::Site;
pub(super) use words::{Words, link};
