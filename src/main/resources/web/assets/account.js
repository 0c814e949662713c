/** Signing in and out, sign-in codes and invitations. */

import * as api from "./api.js";
import { goTo, onPress } from "./buttons.js";
import { byId, setText, show, showView, typed } from "./dom.js";
import { myName } from "./identity.js";
import { playerPath } from "./rows.js";

export function showAccount() {
  const name = myName();
  show("signed-in", name !== null);
  if (name === null) offerCodeEntry();
  else offerSignOut(name);
  showView("account");
}

/** Signing in takes a click, so that a link preview cannot use the invitation up. */
export async function showInvitation() {
  const code = location.hash.slice(1);
  addEventListener("hashchange", () => location.reload());
  if (!code) return showAccount();
  try {
    const { name } = await api.invitee(code);
    const current = myName();
    setText("invitee", `This link is for ${name}`);
    setText(
      "invitation-note",
      current === null || current === name
        ? "It signs this browser in to the club."
        : `It signs ${current} out, who will then need a sign-in code or a new link from the host.`,
    );
    onPress(byId("accept"), () => signIn(code));
  } catch (problem) {
    if (!(problem instanceof api.Refused)) throw problem;
    setText("invitee", "This link does not work");
    setText("invitation-note", problem.message);
    show("accept", false);
    if (myName() === null) offerCodeEntry();
  }
  show("invitation", true);
  showView("account");
}

/** @param {string} code */
const signIn = (code) => api.signIn(code).then(() => goTo("/"));

function offerCodeEntry() {
  const field = typed("code", HTMLInputElement);
  // A pasted link has the code after its #.
  onPress(byId("use-code"), () => field.reportValidity() && signIn(field.value.replace(/.*#/, "")));
  show("enter-code", true);
}

/** @param {string} name */
function offerSignOut(name) {
  setText("account-name", name);
  typed("my-page", HTMLAnchorElement).href = playerPath(name);
  onPress(byId("get-code"), async () => {
    const { code, link } = await api.newSignInCode();
    setText("my-code", code);
    typed("code-link", HTMLAnchorElement).href = link;
    show("code-shown", true);
  });
  onPress(
    byId("sign-out"),
    () =>
      confirm(
        `Sign out? To play as ${name} again, you will need your sign-in code or a link from the host.`,
      ) && api.signOut().then(() => goTo("/")),
  );
}
