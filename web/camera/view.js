/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Node[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {Promise<unknown> | undefined} */
let styled;

function loadStyle() {
  styled ??= new Promise((resolve) => {
    const href = new URL("./camera.css", import.meta.url).href;
    document.head.append(make("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
  });
  return styled;
}

/**
 * Opens the camera's full-screen dialog.
 * @param {import("../engine/messages.js").Translate} t
 * @param {MediaStream} stream
 */
export async function openView(t, stream) {
  await loadStyle();
  /** @type {(id: string, className: string) => HTMLButtonElement} */
  const button = (id, className) => make("button", { type: "button", className, textContent: t(id) });
  const video = make("video", {
    srcObject: stream,
    autoplay: true,
    muted: true,
    playsInline: true,
    ariaHidden: "true",
  });
  const canvas = make("canvas", { ariaHidden: "true" });
  const status = make("p", { role: "status", textContent: t("camera-searching") });
  const close = button("camera-close", "button");
  const shutter = button("camera-shutter", "button primary");
  const reveal = make("input", { type: "checkbox" });
  const dialog = make(
    "dialog",
    { className: "camera", ariaLabel: t("camera-title") },
    make("div", { className: "camera-stage" }, video, canvas),
    make(
      "div",
      { className: "camera-controls" },
      status,
      make("label", {}, reveal, new Text(t("camera-reveal"))),
      make("div", { className: "camera-buttons" }, close, shutter),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  const overlay = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  return { dialog, video, overlay, status, close, shutter, reveal };
}
