/** Shows the view that the address asks for. */

import * as api from "./api.js";
import { complain, onSubmit, show } from "./dom.js";
import { GamePage } from "./game.js";
import { showHome } from "./home.js";
import { myName, offerSignInCode, offerSignOut, showIdentity } from "./identity.js";

const RETRY_MS = 2000;

/** It takes a click, so that a link preview cannot use the invitation up. */
function showInvitation() {
  show("invitation", true);
  onSubmit("accept", async () => {
    if (
      myName() !== null &&
      !confirm(
        `This signs ${myName()} out, who will need a sign-in code or a new link from the host. Go on?`,
      )
    )
      return;
    await api.signIn(location.hash.slice(1));
    location.replace("/");
  });
}

/** @param {import("./types.js").Me} me */
function start(me) {
  complain("");
  showIdentity(me);
  offerSignOut();
  offerSignInCode();
  const [, view, id] = location.pathname.split("/");
  if (view === "game" && id) return new GamePage(id);
  return view === "invite" ? showInvitation() : showHome(me);
}

function load() {
  api.me().then(start, (problem) => {
    complain(problem);
    setTimeout(load, RETRY_MS);
  });
}

load();
