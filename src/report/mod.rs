//! One function per command: input and options in, records out.

pub use crate::wording::Lang;
