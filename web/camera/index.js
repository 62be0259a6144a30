// The live camera: outlines the grid, and captures by itself once the reading is sure.

import { EngineError, engine } from "../engine/index.js";
import { removeDialog } from "../ui/dialog.js";
import { setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { FrameGrabber, nextFrame, resize } from "./frames.js";
import { drawOutline, drawSolution } from "./overlay.js";
import { Tracker } from "./tracker.js";
import { openView } from "./view.js";

/**
 * @typedef {import("../engine/index.js").Options} Options
 * @typedef {{ photo: Blob, records: any[] | null }} Capture `records` is `null` after the manual shutter
 * @typedef {object} Session
 * @property {ReturnType<typeof openView>} view
 * @property {import("../engine/index.js").Live} live
 * @property {Tracker} tracker
 */

const OUTLINE_SIDE = 640;
const SCAN_SIDE = 1280;
/** Time to see what the camera does, and to ask for the solution instead, before it may capture. */
const FIRST_CAPTURE_MS = 1500;
const VIDEO = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 960 } };

/** Browsers offer the camera only over HTTPS and on localhost. */
export function cameraAvailable() {
  return navigator.mediaDevices?.getUserMedia !== undefined;
}

/**
 * Rejects if the camera is missing or refused, or if the engine fails.
 * @param {Options} options those of `read`
 * @returns {Promise<Capture | null>} `null` if the user closes it
 */
export async function openCamera(options) {
  const stream = await navigator.mediaDevices.getUserMedia({ video: VIDEO });
  const live = engine.live();
  const view = openView(stream);
  const session = { view, live, tracker: new Tracker() };
  try {
    return await Promise.race([
      followOutline(session),
      scanUntilSure(session, options),
      manualCapture(session),
      next(view.close, "click"),
      next(view.dialog, "close"),
      ...stream.getTracks().map((track) => next(track, "ended")),
    ]);
  } finally {
    live.close();
    for (const track of stream.getTracks()) track.stop();
    removeDialog(view.dialog);
  }
}

/** @type {(target: EventTarget, event: string) => Promise<null>} */
const next = (target, event) =>
  new Promise((resolve) => target.addEventListener(event, () => resolve(null), { once: true }));

/** A busy server costs one frame, not the session. @param {unknown} error */
function skipIfBusy(error) {
  if (error instanceof EngineError && error.kind === "busy") return null;
  throw error;
}

/** Ends when the engine is closed. @param {Session} session @returns {Promise<never>} */
async function followOutline({ view, live, tracker }) {
  const grabbers = [0, 1].map(() => new FrameGrabber(view.video, OUTLINE_SIDE));
  let upcoming = grabbers[0].next();
  for (let turn = 1; ; turn++) {
    const { frame, scale, canvas } = await upcoming;
    // Waiting for a frame while the engine works keeps the engine from ever waiting for one.
    upcoming = grabbers[turn % 2].next();
    const corners = await live.outline(frame).catch(skipIfBusy);
    tracker.outlined(corners?.map(([x, y]) => [x * scale, y * scale]) ?? null, performance.now());

    if (!view.reveal.checked) tracker.solved = null;
    resize(view.overlay.canvas, view.video.videoWidth, view.video.videoHeight);
    if (!tracker.solved) drawOutline(view.overlay, tracker.corners);
    // A frame in which the grid was lost would put the digits in the wrong cells, so the one before it stays.
    else if (corners && tracker.corners) drawSolution(view.overlay, canvas, tracker.corners, tracker.solved.answers);
    setText(view.status, t(`camera-${tracker.state(performance.now())}`));
  }
}

/** @param {Session} session @param {Options} options @returns {Promise<Capture>} */
async function scanUntilSure({ view, live, tracker }, options) {
  const grabber = new FrameGrabber(view.video, SCAN_SIDE);
  const opened = performance.now();
  for (;;) {
    while (!tracker.corners) await nextFrame(view.video);
    const { frame } = await grabber.next();
    const mayCapture = !view.reveal.checked && performance.now() - opened > FIRST_CAPTURE_MS;
    const scanning = live.scan(mayCapture ? "read" : "solve", frame, { ...options, straightened: mayCapture });
    const scan = await scanning.catch(skipIfBusy);
    if (!scan) continue;
    if (view.reveal.checked) tracker.scanned(scan);
    else if (mayCapture && scan.sure) return { photo: await grabber.photo(), records: [scan.record] };
  }
}

/** @param {Session} session @returns {Promise<Capture>} */
async function manualCapture({ view }) {
  do await next(view.shutter, "click");
  while (view.video.videoWidth === 0);
  const grabber = new FrameGrabber(view.video, Number.POSITIVE_INFINITY);
  grabber.grab();
  return { photo: await grabber.photo(), records: null };
}
