/** Who is using this browser. */

import * as api from "./api.js";
import { setText, show, typed } from "./dom.js";
import { session } from "./storage.js";

/** @import { Me } from "./types.js" */

/** @type {string | null} */
let name = null;

export const myName = () => name;

/** @param {Me} me */
export function showIdentity(me) {
  name = me.name;
  setText("my-name", name ?? "Sign in");
  show("join-sign-in", name === null);
  for (const field of ["name", "join-name"]) {
    show(`${field}-field`, name === null && !me.inviteOnly);
    show(`${field}-refused`, name === null && me.inviteOnly);
    typed(field, HTMLInputElement).disabled = name !== null || me.inviteOnly;
  }
}

/**
 * Takes the name typed into a field, unless this browser has one.
 * @param {string} field
 */
export async function ensureName(field) {
  const input = typed(field, HTMLInputElement);
  if (name !== null) return;
  if (input.disabled) throw new Error("This club is by invitation. Ask the host for a link.");
  if (!input.reportValidity()) throw new Error("Type your name first.");
  // If the answer is lost, the same key gets the name on the next try.
  const item = `key:${input.value.trim().toLowerCase()}`;
  const key = session.getItem(item) ?? newKey();
  session.setItem(item, key);
  showIdentity(await api.takeName(input.value, key));
  session.removeItem(item);
}

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
