// Modal dialogs, which the phone's Back button closes.

import { actions, button } from "./controls.js";
import { html } from "./dom.js";
import { t } from "./language.js";
import { keepShieldsOnTop } from "./taps.js";

/** One entry in the history lets Back close a dialog or go up a screen, instead of leaving the page. */
export function catchBackButton() {
  if (!history.state) history.pushState("inside", "");
}

/** @param {HTMLDialogElement} dialog */
export function showDialog(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  keepShieldsOnTop();
  catchBackButton();
}

/** @param {HTMLDialogElement} dialog */
export function removeDialog(dialog) {
  dialog.close();
  keepShieldsOnTop();
  dialog.remove();
}

/**
 * @template {string} Answer
 * @param {string} question
 * @param {[Answer, label: string][]} answers
 * @returns {Promise<Answer | null>} Null if the user backs out.
 */
export function ask(question, answers) {
  return new Promise((resolve) => {
    /** @param {Answer | null} answer */
    const end = (answer) => {
      resolve(answer);
      removeDialog(dialog);
    };
    const cancel = button(t("web-cancel"), () => end(null));
    cancel.autofocus = true;
    const dialog = html(
      "dialog",
      { class: "question", role: "alertdialog", "aria-labelledby": "question", close: () => end(null) },
      html("p", { id: "question" }, question),
      actions(...answers.map(([answer, label]) => button(label, () => end(answer), { kind: "primary" })), cancel),
    );
    showDialog(dialog);
  });
}
