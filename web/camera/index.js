export function cameraAvailable() {
  return false;
}

/**
 * @param {{ t: import("../engine/messages.js").Translate, options?: import("../engine/options.js").Options }} _setup
 * @returns {Promise<{ photo: Blob, records: any[] | null } | null>}
 */
export async function openCamera(_setup) {
  throw new DOMException("no live camera", "NotSupportedError");
}
