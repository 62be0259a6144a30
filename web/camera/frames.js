/** Copies a video's frames, reduced to a size that the engine is quick at. */
export class FrameGrabber {
  #video;
  #longestSide;
  #context;

  /**
   * @param {HTMLVideoElement} video
   * @param {number} longestSide
   */
  constructor(video, longestSide) {
    this.#video = video;
    this.#longestSide = longestSide;
    const canvas = document.createElement("canvas");
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  }

  /** The video's next frame, and the scale from its pixels to the video's. The canvas shows it until the next. */
  async next() {
    await nextFrame(this.#video);
    const scale = this.grab();
    const { canvas } = this.#context;
    return { frame: this.#context.getImageData(0, 0, canvas.width, canvas.height), scale, canvas };
  }

  /** Keeps the frame now showing, and gives its scale. */
  grab() {
    const { videoWidth, videoHeight } = this.#video;
    const scale = Math.max(1, Math.max(videoWidth, videoHeight) / this.#longestSide);
    const { canvas } = this.#context;
    resize(canvas, Math.round(videoWidth / scale), Math.round(videoHeight / scale));
    this.#context.drawImage(this.#video, 0, 0, canvas.width, canvas.height);
    return scale;
  }

  /** @returns {Promise<Blob>} the frame that was kept last */
  photo() {
    return new Promise((resolve, reject) => {
      const settle = (/** @type {Blob | null} */ blob) => (blob ? resolve(blob) : reject(new Error("no frame")));
      this.#context.canvas.toBlob(settle, "image/jpeg", 0.92);
    });
  }
}

/** @param {HTMLVideoElement} video */
export async function nextFrame(video) {
  do {
    await new Promise((resolve) =>
      video.requestVideoFrameCallback ? video.requestVideoFrameCallback(resolve) : requestAnimationFrame(resolve),
    );
  } while (video.videoWidth === 0);
}

/**
 * Setting a canvas's size reallocates it, even to the size that it has.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => void}
 */
export const resize = (canvas, width, height) => {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
};
