/** Who is using this browser. */

import * as api from "./api.js";
import { byId, complain, setText, show, typed } from "./dom.js";

/** @import { Me } from "./types.js" */

/** @type {string | null} */
let name = null;

export const myName = () => name;

/** @param {Me} me */
export function showIdentity(me) {
  name = me.name;
  setText("my-name", name ?? "");
  show("identity", name !== null);
  show("by-invitation", name === null && me.inviteOnly);
  for (const field of ["name", "join-name"]) {
    show(`${field}-field`, name === null && !me.inviteOnly);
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
  showIdentity(await api.takeName(input.value));
}

export function offerSignOut() {
  byId("sign-out").addEventListener("click", () => {
    if (confirm(`Sign out? To play as ${name} again, you will need a link from the host.`)) {
      api.signOut().then(() => location.assign("/"), complain);
    }
  });
}
