//! The live camera's requests. They belong to the page, and are no part of the API.
//!
//! A body is a frame's RGBA pixels, whose `width` and `height` are in the query.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::Response;

use super::guard::parameters;
use super::queue::Pace;
use super::refusal::{Refusal, json_response};
use super::{App, api};
use crate::Control;
use crate::report::{Command, live};
use crate::vision::{Picture, Scanner};
use crate::wording::Lang;

/// A camera that is forgotten only starts afresh, so a few are enough.
const CAMERAS_REMEMBERED: usize = 16;

/// The scanners of the cameras seen last, by the number that each page drew for its own.
#[derive(Default)]
pub(super) struct Cameras(Mutex<VecDeque<(u32, Scanner)>>);

impl Cameras {
    fn with_scanner<T>(&self, camera: u32, work: impl FnOnce(&mut Scanner) -> T) -> T {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut scanners = lock();
        let place = scanners.iter().position(|&(known, _)| known == camera);
        let (_, mut scanner) = place.and_then(|place| scanners.remove(place)).unwrap_or_default();
        drop(scanners);
        let result = work(&mut scanner);
        let mut scanners = lock();
        scanners.push_front((camera, scanner));
        scanners.truncate(CAMERAS_REMEMBERED);
        result
    }
}

pub(super) async fn outline(State(app): State<Arc<App>>, uri: Uri, body: Body) -> Result<Response, Refusal> {
    let mut parameters = parameters(&uri);
    let (width, height) = (take(&mut parameters, "width")?, take(&mut parameters, "height")?);
    let upload = app.memory.receive(body).await?;
    let work = move |_: &Control| Some(live::outline(&Picture::from_rgba(width, height, upload.as_ref())?));
    Ok(json_response(StatusCode::OK, app.queue.run(Pace::MaybeQuick, work).await?.ok_or(Refusal::BrokenUpload)?))
}

pub(super) async fn scan(
    State(app): State<Arc<App>>,
    Extension(lang): Extension<Lang>,
    uri: Uri,
    body: Body,
) -> Result<Response, Refusal> {
    let mut parameters = parameters(&uri);
    let (width, height) = (take(&mut parameters, "width")?, take(&mut parameters, "height")?);
    let (camera, command): (u32, Command) = (take(&mut parameters, "camera")?, take(&mut parameters, "command")?);
    let options = api::options(&parameters, lang, &app.limits)?;
    let upload = app.memory.receive(body).await?;
    let cameras = app.cameras.clone();
    let work = move |control: &Control| {
        let frame = Picture::from_rgba(width, height, upload.as_ref())?;
        Some(cameras.with_scanner(camera, |scanner| live::scan(scanner, command, &frame, &options, control)))
    };
    Ok(json_response(StatusCode::OK, app.queue.run(Pace::MaybeQuick, work).await?.ok_or(Refusal::BrokenUpload)?))
}

fn take<T: std::str::FromStr>(parameters: &mut Vec<(String, String)>, name: &str) -> Result<T, Refusal> {
    let place = parameters.iter().position(|(given, _)| given == name);
    place.and_then(|place| parameters.remove(place).1.parse().ok()).ok_or(Refusal::BrokenUpload)
}
