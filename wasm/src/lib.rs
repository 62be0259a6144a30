//! The engine as a WebAssembly module: a thin shell over `sudokulens::report`.
//!
//! Results cross as JSON. `web/engine/wasm/sudokulens.js` is the API that people use.

use std::time::Duration;

use sudokulens::report::{self, Command, Options, Record, live};
use sudokulens::vision::{self, Picture};
use sudokulens::{Control, Progress};
use wasm_bindgen::prelude::*;

/// The same as the server's, so that both give the same records.
const SOURCE: &str = "upload";
const MAX_PUZZLES: usize = 1000;

#[wasm_bindgen]
extern "C" {
    /// A JavaScript object that hears of progress.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn progress(this: &Listener, done: f64, total: Option<f64>);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// A command with its options.
#[wasm_bindgen]
pub struct Request {
    command: Command,
    options: Options,
}

#[wasm_bindgen]
impl Request {
    /// Throws a worded string if the command, an option or a value is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(command: &str, names: Vec<String>, values: Vec<String>) -> Result<Self, String> {
        let mut options = Options::default();
        options.max_puzzles = MAX_PUZZLES;
        // Every option is tried first, because `lang` may come after the wrong one.
        let errors: Vec<_> =
            names.iter().zip(&values).filter_map(|(name, value)| options.set(name, value).err()).collect();
        match (command.parse(), errors.into_iter().next()) {
            (Ok(command), None) => Ok(Self { command, options }),
            (Err(error), _) | (_, Some(error)) => Err(error.message(options.lang)),
        }
    }

    /// The records of a file's bytes.
    #[wasm_bindgen(js_name = onBytes)]
    pub fn on_bytes(&self, bytes: &[u8], listener: &Listener) -> String {
        watched(listener, |control| report::run(self.command, SOURCE, bytes, &self.options, control))
    }

    /// The records of a picture.
    #[wasm_bindgen(js_name = onPixels)]
    pub fn on_pixels(&self, pixels: Pixels, listener: &Listener) -> String {
        watched(listener, |control| report::run_picture(self.command, SOURCE, &pixels.0, &self.options, control))
    }
}

/// A picture in the module's memory. The call that it is given to frees it.
#[wasm_bindgen]
pub struct Pixels(Picture);

#[wasm_bindgen]
impl Pixels {
    /// Takes the fields of an `ImageData`.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, rgba: &[u8]) -> Result<Self, JsError> {
        Picture::from_rgba(width, height, rgba).map(Self).ok_or_else(|| JsError::new("not four bytes a pixel"))
    }
}

/// The corners of the grid in a frame.
#[wasm_bindgen]
pub fn outline(frame: Pixels) -> String {
    live::outline(&frame.0)
}

/// Combines the frames of a video.
#[wasm_bindgen]
#[derive(Default)]
pub struct Scanner(vision::Scanner);

#[wasm_bindgen]
impl Scanner {
    /// A scanner that has seen nothing.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a frame, and runs the request on the reading so far.
    pub fn scan(&mut self, request: &Request, frame: Pixels) -> String {
        live::scan(&mut self.0, request.command, &frame.0, &request.options, &Control::new().with_clock(&clock))
    }
}

fn clock() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

fn watched(listener: &Listener, work: impl FnOnce(&Control) -> Vec<Record>) -> String {
    let tell = |progress: Progress| listener.progress(progress.done as f64, progress.total.map(|total| total as f64));
    let records = work(&Control::new().with_clock(&clock).with_progress(&tell));
    format!("[{}]", records.iter().map(Record::to_json).collect::<Vec<_>>().join(","))
}
