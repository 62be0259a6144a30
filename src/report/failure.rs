//! An error, worded.

use crate::error_kind::ErrorKind;
use crate::format::ParseError;
use crate::rules::RulesError;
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

    pub(super) fn bad_rules(error: &RulesError, messages: &Messages) -> Self {
        let message = messages.say("rules-refused", &[("problem", messages.rules_error(error).into())]);
        Self::new(ErrorKind::BadOption, message)
    }

    pub(super) fn unparsed(error: &ParseError, messages: &Messages) -> Self {
        Self::new(error.kind(), messages.parse_error(error))
    }

    pub(super) fn stopped(messages: &Messages) -> Self {
        Self::new(ErrorKind::Stopped, messages.text("stopped"))
    }
}
