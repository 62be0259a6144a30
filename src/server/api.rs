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
use super::memory::{Held, Memory};
use super::phone_photo::is_phone_photo;
use super::queue::Pace;
use super::refusal::{Refusal, json_response};
use super::{App, SOURCE};
use crate::Control;
use crate::report::{self, Command, ErrorKind, Failure, Options, Record};
use crate::wording::{Lang, Messages};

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
    let upload = app.memory.receive(body).await?;
    if is_phone_photo(upload.as_ref()) {
        options.max_pixels = Options::default().max_pixels;
    }
    let seeks_long = options.richter || options.limit > Options::default().limit;
    let (memory, most_bytes) = (app.memory.clone(), app.limits.answer_bytes);
    let work = move |control: &Control| {
        answer(report::run(command, SOURCE, upload.as_ref(), &options, control), &memory, most_bytes, lang)
    };
    let (status, json) = app.queue.run(if seeks_long { Pace::Slow } else { Pace::MaybeQuick }, work).await??;
    Ok(json_response(status, json))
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
    if let Some(events) = options.wanted_events() {
        options.max_puzzles = limits.puzzles.min(limits.events / events);
    }
    Ok(options)
}

fn answer(records: Vec<Record>, memory: &Memory, most_bytes: usize, lang: Lang) -> Result<(StatusCode, Held), Refusal> {
    let nothing_read = !records.is_empty() && records.iter().all(|record| record.error().is_some());
    let status = if nothing_read { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    let mut json = Held::default();
    memory.append_answer(&mut json, "[")?;
    // An answer can be large, so each record is dropped as soon as it is written.
    for (place, mut record) in records.into_iter().enumerate() {
        let is_full = json.as_ref().len() >= most_bytes;
        if is_full {
            let messages = Messages::new(lang);
            let message = messages.say("http-answer-too-large", &[("limit", (most_bytes >> 20).into())]);
            record = Record::failed(SOURCE, record.index(), Failure::new(ErrorKind::TooLarge, message), messages);
        }
        memory.append_answer(&mut json, if place == 0 { "" } else { ",\n" })?;
        memory.append_answer(&mut json, &record.to_json())?;
        if is_full {
            break;
        }
    }
    memory.append_answer(&mut json, "]\n")?;
    Ok((status, json))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_that_grows_too_long_ends_with_an_error() {
        let list = format!("{}\n", "0".repeat(81)).repeat(3);
        let records = report::run(Command::Read, SOURCE, list.as_bytes(), &Options::default(), &Control::new());
        let (_, json) = answer(records, &Memory::new(Limits::DEFAULT), 100, Lang::English).unwrap();
        let records: Vec<serde_json::Value> = serde_json::from_slice(json.as_ref()).unwrap();
        assert_eq!((records.len(), &records[1]["error"]["kind"]), (2, &"too-large".into()));
    }
}
