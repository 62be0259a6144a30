// The camera's full-screen dialog.

import { showDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** @param {MediaStream} stream */
export function openView(stream) {
  const video = html("video", { autoplay: true, playsinline: true, "aria-hidden": "true" });
  Object.assign(video, { srcObject: stream, muted: true });
  const canvas = html("canvas", { "aria-hidden": "true" });
  const status = html("p", { role: "status" }, t("camera-searching"));
  const close = html("button", { type: "button", class: "button" }, t("camera-close"));
  const shutter = html("button", { type: "button", class: "button primary" }, t("camera-shutter"));
  const reveal = html("input", { type: "checkbox" });
  const dialog = html(
    "dialog",
    { class: "camera", "aria-label": t("camera-title") },
    html("div", { class: "camera-stage" }, video, canvas),
    html(
      "div",
      { class: "camera-controls" },
      status,
      html("label", {}, reveal, t("camera-reveal")),
      html("div", { class: "camera-buttons" }, close, shutter),
    ),
  );
  showDialog(dialog);
  const overlay = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  return { dialog, video, overlay, status, close, shutter, reveal };
}
