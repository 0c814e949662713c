/** Who is using this browser. */

import * as api from "./api.js";
import { byId, complain, onSubmit, setText, show, typed } from "./dom.js";

/** @import { Me } from "./types.js" */

/** @type {string | null} */
let name = null;

export const myName = () => name;

/** @param {Me} me */
export function showIdentity(me) {
  name = me.name;
  setText("my-name", name ?? "");
  show("identity", name !== null);
  show("get-code", name !== null);
  show("enter-code", name === null);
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
    if (
      confirm(
        `Sign out? To play as ${name} again, you will need your sign-in code or a link from the host.`,
      )
    ) {
      api.signOut().then(() => location.assign("/"), complain);
    }
  });
}

export function offerSignInCode() {
  onSubmit("get-code", async () => {
    const { code, link } = await api.newSignInCode();
    setText("my-code", code);
    typed("code-link", HTMLAnchorElement).href = link;
    show("code-shown", true);
  });
  onSubmit("enter-code", async () => {
    // A pasted link has the code after its #.
    await api.signIn(typed("code", HTMLInputElement).value.replace(/.*#/, ""));
    location.reload();
  });
}
