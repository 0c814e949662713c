/** The banner for problems. Each source's message stays until that source takes it back. */

import { setText } from "./dom.js";

/** @type {Map<string, string>} */
const messages = new Map();

/**
 * @param {"action" | "connection" | "saving"} source
 * @param {unknown} problem an error or a message; null once it is over
 */
export function report(source, problem) {
  if (problem === null) {
    // An action that failed for want of a connection has the connection's message.
    const over = messages.get(source);
    for (const [other, message] of messages) if (message === over) messages.delete(other);
  } else {
    messages.set(source, problem instanceof Error ? problem.message : String(problem));
  }
  setText("problem", [...new Set(messages.values())].join(" "));
}

/** @param {unknown} problem */
export const reportFailure = (problem) => report("action", problem);
