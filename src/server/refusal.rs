//! Why a request is turned down, and how that is told.

use axum::body::Body;
use axum::http::header::{ALLOW, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};

use super::SOURCE;
use crate::report::{ErrorKind, Failure, Record};
use crate::wording::{Messages, harmless};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// Already worded, by the option's parser.
    BadOption(String),
    BrokenUpload,
    Form,
    UnknownHost,
    OtherSite,
    NotFound,
    UnknownCommand(String),
    Method {
        allowed: &'static str,
    },
    SlowUpload,
    TooLarge {
        limit: usize,
    },
    Internal,
    Busy,
}

impl Refusal {
    /// An array of one error record, like any other answer of the API.
    pub(super) fn worded(&self, messages: Messages) -> Response {
        let (status, kind, message) = match self {
            Self::BadOption(message) => (StatusCode::BAD_REQUEST, ErrorKind::BadOption, message.clone()),
            Self::BrokenUpload => (StatusCode::BAD_REQUEST, ErrorKind::BadUpload, messages.text("http-broken-upload")),
            Self::Form => (StatusCode::BAD_REQUEST, ErrorKind::BadUpload, messages.text("http-form")),
            Self::UnknownHost => (StatusCode::FORBIDDEN, ErrorKind::UnknownHost, messages.text("http-unknown-host")),
            Self::OtherSite => (StatusCode::FORBIDDEN, ErrorKind::OtherSite, messages.text("http-other-site")),
            Self::NotFound => (StatusCode::NOT_FOUND, ErrorKind::NotFound, messages.text("http-not-found")),
            Self::UnknownCommand(name) => {
                let message = messages.say("http-unknown-command", &[("name", harmless(name).into())]);
                (StatusCode::NOT_FOUND, ErrorKind::NotFound, message)
            }
            Self::Method { allowed } => {
                let message = messages.say("http-method", &[("allowed", (*allowed).into())]);
                (StatusCode::METHOD_NOT_ALLOWED, ErrorKind::WrongMethod, message)
            }
            Self::SlowUpload => (StatusCode::REQUEST_TIMEOUT, ErrorKind::SlowUpload, messages.text("http-slow-upload")),
            Self::TooLarge { limit } => {
                let message = messages.say("http-too-large", &[("limit", (limit >> 20).into())]);
                (StatusCode::PAYLOAD_TOO_LARGE, ErrorKind::TooLarge, message)
            }
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, ErrorKind::Internal, messages.text("http-internal")),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, ErrorKind::Busy, messages.text("http-busy")),
        };
        let record = Record::failed(SOURCE, 1, Failure::new(kind, message), messages);
        let mut response = json_response(status, format!("[{}]\n", record.to_json()));
        response.headers_mut().extend(match self {
            Self::Method { allowed } => Some((ALLOW, HeaderValue::from_static(allowed))),
            Self::Busy => Some((RETRY_AFTER, HeaderValue::from(2))),
            _ => None,
        });
        response
    }
}

/// Hands the refusal to the guard, which knows the request's language and words it.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        axum::Extension(self).into_response()
    }
}

pub(super) fn json_response(status: StatusCode, json: impl Into<Body>) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], json.into()).into_response()
}
