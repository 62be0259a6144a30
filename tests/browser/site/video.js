// A video of the sample picture as an unsteady hand would film it, for Chromium's fake camera.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../support/chromium.js";

export const SAMPLE = new URL("../../../assets/sample.jpg", import.meta.url);
export const FRAME = { width: 640, height: 480 };
const FRAMES = 45;

/**
 * JPEG frames that shake, tilt and drift in and out of focus, and end where they began so that they can loop.
 * @param {import("playwright-core").Page} page any page, to draw in
 * @param {{ blur: [least: number, most: number], turn?: number, picture?: Buffer }} hand blur is in pixels, turn in radians
 */
export async function film(page, { blur, turn = 0, picture }) {
  const sample = (picture ?? (await readFile(SAMPLE))).toString("base64");
  const frames = await page.evaluate(
    async ({ sample, width, height, count, blur, turn }) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(sample), (it) => it.charCodeAt(0))]));
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      return Array.from({ length: count }, (_, index) => {
        const wave = (/** @type {number} */ cycles) => Math.sin((2 * Math.PI * cycles * index) / count);
        const scale = (0.5 + 0.02 * wave(2)) * (height / 480);
        pen.reset();
        pen.fillStyle = "#6b4f3a";
        pen.fillRect(0, 0, width, height);
        pen.filter = `blur(${blur[0] + ((blur[1] - blur[0]) * (1 + wave(3))) / 2}px)`;
        pen.translate(width / 2 + 45 * wave(1) + 5 * wave(11), height / 2 + 10 * wave(2) + 5 * wave(7));
        pen.rotate(turn + 0.08 * wave(1) + 0.015 * wave(9));
        pen.scale(scale, scale);
        pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
        return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
      });
    },
    { sample, ...FRAME, count: FRAMES, blur, turn },
  );
  return frames.map((frame) => Buffer.from(frame, "base64"));
}

/** A Chromium whose camera shows whatever was last given to `show`, from the next time that it is opened. */
export async function launchWithCamera() {
  const folder = await mkdtemp(join(tmpdir(), "sudokulens-camera-"));
  const file = join(folder, "video.mjpeg");
  const browser = await launchChromium([
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${file}`,
  ]);
  const studio = await browser.newPage();
  return {
    browser,
    /** @param {Parameters<typeof film>[1]} hand */
    show: async (hand) => writeFile(file, await film(studio, hand)),
    async close() {
      await browser.close();
      await rm(folder, { recursive: true });
    },
  };
}

/**
 * Opens the camera, and gives a handle on an object that gets its `stream`.
 * @param {import("playwright-core").Page} page
 * @param {boolean} withSolution asked for as the dialog opens, since on a slow machine a click could follow the capture
 */
export async function takesAPhoto(page, withSolution) {
  const opened = await page.evaluateHandle((withSolution) => {
    const opened = { stream: /** @type {MediaStream | null} */ (null) };
    new MutationObserver(() => {
      const video = document.querySelector("video");
      if (!video || opened.stream) return;
      opened.stream = /** @type {MediaStream} */ (video.srcObject);
      if (withSolution) /** @type {HTMLElement} */ (document.querySelector("dialog label")).click();
    }).observe(document.body, { childList: true });
    return opened;
  }, withSolution);
  await page.getByRole("button", { name: "Take a photo" }).click();
  return opened;
}
