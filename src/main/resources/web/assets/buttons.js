/** Buttons that show that they are busy, and act once. */

import { report, reportFailure } from "./banner.js";

/**
 * A form's first button is also pressed by Enter in its fields.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
export function onPress(button, action) {
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    report("action", null);
    try {
      await action();
    } catch (problem) {
      reportFailure(problem);
    }
    button.removeAttribute("aria-busy");
  });
}

/**
 * Never ends, so that the button stays busy until the next page is there.
 * @param {string} path
 * @returns {Promise<never>}
 */
export const goTo = (path) => new Promise(() => location.assign(path));
