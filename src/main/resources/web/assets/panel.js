/** What stands around the board: the players, the state of the game, and the invitation to it. */

import { onPress } from "./buttons.js";
import { byId, setText, show, typed } from "./dom.js";
import { myName } from "./identity.js";
import * as words from "./words.js";

/** @import { OnlineGame } from "./types.js" */

let countdown = 0;

/** @param {OnlineGame} game */
export function showPanel(game) {
  document.title = `${words.status(game)} · Tic-tac-toe`;
  // Whoever opens a game holds X's seat until it begins, whichever side they chose.
  const swapped = game.details.side === "O";
  for (const side of /** @type {const} */ (["X", "O"])) {
    setText(`name-${side.toLowerCase()}`, words.nameOf(game, swapped ? words.other(side) : side));
    byId(`player-${side.toLowerCase()}`).setAttribute(
      "aria-current",
      String(game.status === "playing" && game.toMove === side),
    );
  }
  setText("status", words.status(game));
  setText("note", words.note(game));
  setText("rule", words.rule(game));
  showInvitation(game);
  showCountdown(game);
}

export function offerCopy() {
  onPress(byId("copy"), async () => {
    const link = typed("link", HTMLInputElement);
    link.select();
    // Browsers keep the clipboard API from pages on plain HTTP, which is how a home network serves this one.
    if (isSecureContext) await navigator.clipboard.writeText(link.value);
    else document.execCommand("copy");
    setText("copy", "Copied");
  });
}

/** @param {OnlineGame} game */
export const canJoin = (game) =>
  game.status === "waiting" &&
  !game.seat &&
  (game.o === null || (game.awaited !== null && words.nameOf(game, game.awaited) === myName()));

/** @param {OnlineGame} game */
function showInvitation(game) {
  const inviting = game.status === "waiting" && game.seat !== null && game.o === null;
  show("share", inviting && game.link !== null);
  show("local-only", inviting && game.link === null);
  show("join-form", canJoin(game));
  if (inviting && game.link && typed("link", HTMLInputElement).value !== game.link) {
    typed("link", HTMLInputElement).value = game.link;
    typed("qr", HTMLImageElement).src = `/api/games/${game.id}/qr.svg`;
  }
}

/** @param {OnlineGame} game */
function showCountdown(game) {
  clearInterval(countdown);
  const end = performance.now() + 1000 * (game.claimIn ?? 0);
  const tick = () => {
    const seconds = Math.ceil((end - performance.now()) / 1000);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    setText("countdown", seconds > 0 ? `It can be claimed in ${clock}.` : "");
  };
  tick();
  if (game.claimIn) countdown = setInterval(tick, 250);
}
