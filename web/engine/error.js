/** The engine could not take a request. A puzzle that fails is not one of these: it gets an error record. */
export class EngineError extends Error {
  /**
   * @param {string} kind `offline`, `too-large`, `busy`, `bad-option`, `internal`...
   * @param {string} message in the request's language, except for `offline` and `internal`
   */
  constructor(kind, message) {
    super(message);
    this.name = "EngineError";
    this.kind = kind;
  }
}
