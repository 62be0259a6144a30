// Formats the messages of `messages/LANG.json`, which are made from the same Fluent files as the command line's.

/**
 * @typedef {string | Part[]} Pattern
 * @typedef {string | { var: string } | Choice} Part
 * @typedef {{ select: string, variants: Record<string, Pattern>, default: string }} Choice
 * @typedef {Record<string, string | number>} Variables
 * @typedef {(id: string, variables?: Variables) => string} Translate
 */

/**
 * @param {string} lang
 * @returns {Promise<Translate>} a function that gives the id itself for a message that does not exist
 */
export async function loadMessages(lang) {
  const response = await fetch(new URL(`../messages/${lang}.json`, import.meta.url));
  /** @type {Record<string, Pattern>} */
  const patterns = await response.json();
  const plurals = new Intl.PluralRules(lang);

  /** @type {(pattern: Pattern, variables: Variables) => string} */
  const format = (pattern, variables) =>
    typeof pattern === "string" ? pattern : pattern.map((part) => formatPart(part, variables)).join("");

  /** @type {(part: Part, variables: Variables) => string} */
  const formatPart = (part, variables) => {
    if (typeof part === "string") return part;
    if ("var" in part) return String(variables[part.var] ?? `{${part.var}}`);
    const value = variables[part.select];
    const keys = [String(value), typeof value === "number" ? plurals.select(value) : part.default];
    const key = keys.find((candidate) => Object.hasOwn(part.variants, candidate)) ?? part.default;
    return format(part.variants[key] ?? "", variables);
  };

  return (id, variables = {}) => format(patterns[id] ?? id, variables);
}
