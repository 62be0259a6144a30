//! `POST /api/v1/COMMAND`: a thin shell over `report`.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::Response;

use super::guard::parameters;
use super::limits::Limits;
use super::phone_photo::is_phone_photo;
use super::refusal::{Refusal, json_response};
use super::{App, SOURCE};
use crate::report::{self, Command, Options, Record};
use crate::wording::Lang;

pub(super) async fn command(
    State(app): State<Arc<App>>,
    Extension(lang): Extension<Lang>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refusal> {
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let command: Command = name.parse().map_err(|_| Refusal::UnknownCommand(name.to_owned()))?;
    let mut options = options(&parameters(&uri), lang, &app.limits)?;
    if headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        return Err(Refusal::Form);
    }
    let upload = app.uploads.receive(body).await?;
    if is_phone_photo(upload.bytes()) {
        options.max_pixels = Options::default().max_pixels;
    }
    app.queue.run(move |control| answer(report::run(command, SOURCE, upload.bytes(), &options, control))).await
}

/// `Options` names no file, so no request can reach one.
pub(super) fn options(parameters: &[(String, String)], lang: Lang, limits: &Limits) -> Result<Options, Refusal> {
    let mut options = Options::default();
    options.lang = lang;
    options.max_puzzles = limits.puzzles;
    options.max_pixels = limits.pixels;
    for (name, value) in parameters {
        options.set(name, value).map_err(|error| Refusal::BadOption(error.message(lang)))?;
    }
    if let Some(events) = options.events {
        options.max_puzzles = limits.puzzles.min(limits.events / events);
    }
    Ok(options)
}

fn answer(records: Vec<Record>) -> Response {
    let nothing_read = records.iter().all(|record| record.error().is_some());
    let status = if nothing_read { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    // An answer can be large, so each record is dropped as soon as it is written.
    let mut json = String::from("[");
    for (index, record) in records.into_iter().enumerate() {
        json.extend([if index == 0 { "" } else { ",\n" }, &record.to_json()]);
    }
    json_response(status, json + "]\n")
}
