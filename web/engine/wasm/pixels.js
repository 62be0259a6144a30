// Lets the browser decode pictures, so that the module needs no decoder.

/** More cost time and add nothing: the command line too reads a 12-megapixel photo at half its width, at most. */
const MOST_PIXELS = 5_000_000;

/**
 * @typedef {object} Decoded
 * @property {ImageData} pixels
 * @property {[number, number]} size the picture's own width and height, which may be more than the pixels'
 */

/**
 * @param {Blob} file
 * @returns {Promise<Decoded | null>} `null` if it is no picture that this browser knows
 */
export async function decode(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  try {
    const reduction = Math.max(1, Math.sqrt((bitmap.width * bitmap.height) / MOST_PIXELS));
    const [width, height] = [Math.ceil(bitmap.width / reduction), Math.ceil(bitmap.height / reduction)];
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!context) return null;
    // The default quality skips pixels, and thin lines with them.
    context.imageSmoothingQuality = "medium";
    context.drawImage(bitmap, 0, 0, width, height);
    return { pixels: context.getImageData(0, 0, width, height), size: [bitmap.width, bitmap.height] };
  } finally {
    bitmap.close();
  }
}

/**
 * Runs `read` on the pixels, with the `corners` option and the records' coordinates in the picture's own size.
 * @param {Decoded} decoded
 * @param {import("../options.js").Options} options
 * @param {(pixels: ImageData, options: import("../options.js").Options) => any[]} read
 */
export function atFullSize({ pixels, size }, options, read) {
  if (size[0] === pixels.width && size[1] === pixels.height) return read(pixels, options);
  const scale = [size[0] / pixels.width, size[1] / pixels.height];
  const corners = options.corners ? String(options.corners).split(",") : undefined;
  const reduced = corners?.map((value, index) => Number(value) / scale[index % 2]);
  const records = read(pixels, { ...options, corners: reduced });
  /** @param {number[][]} points */
  const enlarged = (points) => points.map((point) => point.map((value, axis) => Math.round(value * scale[axis])));
  for (const { reading } of records) {
    if (reading) Object.assign(reading, { size, corners: enlarged(reading.corners), mesh: enlarged(reading.mesh) });
  }
  return records;
}

/**
 * The module has no encoder either, so its straightened pictures come uncompressed.
 * @template {{ reading?: { straightened?: string } }} Record
 * @param {Record[]} records
 */
export async function compressStraightened(records) {
  for (const { reading } of records) {
    if (!reading?.straightened) continue;
    const binary = atob(reading.straightened.slice(reading.straightened.indexOf(",") + 1));
    const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
    reading.straightened = await dataUrl(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 }));
  }
  return records;
}

/** @type {(blob: Blob) => Promise<string>} */
const dataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(blob);
  });
