//! What the page's live camera is told about each frame, by the server and by the WebAssembly module alike.

use serde_json::json;

use super::photo::{on_reading, read_options};
use super::task::Task;
use super::{Command, Options};
use crate::Control;
use crate::vision::{self, Picture, Scanner};

/// What records give as their `source`.
const SOURCE: &str = "camera";

/// The grid's four corners as JSON, `[[x, y], ...]` clockwise, or `null`.
pub fn outline(frame: &Picture) -> String {
    json!(vision::outline(frame)).to_string()
}

/// Adds a frame to the scanner, and runs the command on the reading so far: `{"sure": bool, "record": {...}}`,
/// or `null` if the frame shows no puzzle.
pub fn scan(scanner: &mut Scanner, command: Command, frame: &Picture, options: &Options, control: &Control) -> String {
    let Ok(Some(scan)) = scanner.push_any(frame, &read_options(options), control) else { return "null".to_owned() };
    let mut options = options.clone();
    // Only a sure frame is kept, so the others need no picture.
    options.straightened &= scan.sure;
    let record = on_reading(&Task { command, source: SOURCE, options: &options, control }, 1, &scan.reading, frame);
    format!(r#"{{"sure":{},"record":{}}}"#, scan.sure, record.to_json())
}
