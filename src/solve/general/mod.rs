//! The exact solver for any [`Rules`](crate::rules::Rules).
//!
//! The rules are compiled to a [`model`], to which [`implied`] adds the sums that follow from the stated ones. A
//! [`state`] holds the candidates and propagates each change, with the filters of [`sums`], and [`search`] guesses
//! where [`weights`] says.

mod bits;
mod combinations;
mod implied;
mod model;
mod search;
mod state;
mod sums;
mod weights;

pub(crate) use search::{Ending, GeneralSearch, Query};
pub(super) use sums::may_make_sum;
