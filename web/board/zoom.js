// Magnifies the board within its frame, by a button or a pinch. The browser's own scrolling pans it.

import { iconButton, relabel } from "../ui/controls.js";
import { t } from "../ui/language.js";

/** A cell of this many pixels is easy to hit, and its pencil marks can be read. */
const COMFORTABLE_CELL = 46;
const LARGEST_CELL = 90;
/** The button always makes a difference, even to a board that is comfortable already. */
const LEAST_ZOOM = 1.6;

export class Zoom {
  #frame;
  #factor = 1;
  #side = 9;
  /** The distance between two fingers, at the last move of a pinch. */
  #span = 0;

  /**
   * @param {HTMLElement} frame It scrolls, and its content is `--zoom` times as wide.
   * @param {() => Element} centre The cell to keep in view.
   */
  constructor(frame, centre) {
    this.#frame = frame;
    this.button = iconButton("", "zoomIn", () => {
      const wanted = Math.max(this.#factorFor(COMFORTABLE_CELL), LEAST_ZOOM);
      this.#zoomTo(this.#factor > 1 ? 1 : wanted);
      const [cell, view] = [centre().getBoundingClientRect(), frame.getBoundingClientRect()];
      frame.scrollBy(
        cell.left - view.left - (view.width - cell.width) / 2,
        cell.top - view.top - (view.height - cell.height) / 2,
      );
    });
    this.button.id = "zoom";
    frame.addEventListener("touchstart", ({ touches }) => (this.#span = spanOf(touches)), { passive: true });
    frame.addEventListener("touchmove", (event) => this.#pinch(event), { passive: false });
  }

  /**
   * @param {number} side In cells.
   * @param {boolean} crowded Whether this board can do with magnifying.
   */
  fit(side, crowded) {
    if (side !== this.#side || !crowded) this.#factor = 1;
    this.#side = side;
    this.button.hidden = !crowded;
    this.#frame.classList.toggle("zoomable", crowded);
    this.#zoomTo(this.#factor);
  }

  reset() {
    this.#factor = 1;
  }

  /** @param {number} cellPixels */
  #factorFor(cellPixels) {
    return (cellPixels * this.#side) / this.#frame.clientWidth;
  }

  /** @param {number} factor */
  #zoomTo(factor) {
    this.#factor = factor;
    this.#frame.style.setProperty("--zoom", String(factor));
    this.#frame.classList.toggle("zoomed", factor > 1);
    this.button.title = t(factor > 1 ? "web-zoom-out" : "web-zoom-in");
    relabel(this.button, this.button.title, factor > 1 ? "zoomOut" : "zoomIn");
  }

  /** @param {TouchEvent} event */
  #pinch(event) {
    const span = spanOf(event.touches);
    if (!span || !this.#span || this.button.hidden) return;
    if (event.cancelable) event.preventDefault();
    const frame = this.#frame;
    const [before, { scrollLeft, scrollTop }] = [this.#factor, frame];
    this.#zoomTo(Math.max(Math.min((before * span) / this.#span, this.#factorFor(LARGEST_CELL)), 1));
    this.#span = span;
    // What lies between the fingers stays there.
    const [{ left, top }, [a, b]] = [frame.getBoundingClientRect(), [...event.touches]];
    const [x, y] = [(a.clientX + b.clientX) / 2 - left, (a.clientY + b.clientY) / 2 - top];
    const growth = this.#factor / before;
    frame.scrollTo((scrollLeft + x) * growth - x, (scrollTop + y) * growth - y);
  }
}

/** @param {TouchList} touches */
const spanOf = (touches) =>
  touches.length === 2
    ? Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY)
    : 0;
