//! Forcing chains: suppose a candidate true or false, and follow what that implies.

mod proof;

pub(crate) use proof::{Argument, Branch, Fact, Group, Inference, Pattern, Proof, Reason};
