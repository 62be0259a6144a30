//! The reader on real pictures. Add `-- --nocapture` to see the figures.

mod damage;
mod labels;
mod planted;
mod stress;
