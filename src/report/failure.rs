//! An error, worded.

use crate::error_kind::ErrorKind;
use crate::wording::Messages;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub(crate) kind: ErrorKind,
    pub(crate) message: String,
}

impl Failure {
    pub(crate) fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message }
    }

    pub(super) fn stopped(messages: &Messages) -> Self {
        Self::new(ErrorKind::Stopped, messages.text("stopped"))
    }
}
