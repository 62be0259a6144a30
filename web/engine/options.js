/**
 * @typedef {"solve" | "read" | "count" | "explain" | "hint" | "check" | "rate" | "generate"
 *   | "canonical" | "filter" | "minimise" | "candidates"} Command
 */
/** @typedef {Record<string, string | number | boolean | (string | number)[] | null | undefined>} Options */

/**
 * Options as the command line would get them: a list repeats its name, and `false` is left out.
 * @param {Options} options
 * @returns {[string, string][]}
 */
export function optionPairs(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || value === null || value === false) return [];
    const values = Array.isArray(value) ? value : [value];
    // Only `set` can be repeated; other lists are written with commas.
    const texts = name === "set" ? values.map(String) : [values.join(",")];
    return texts.map((text) => /** @type {[string, string]} */ ([name, text]));
  });
}
