/** What stands around the board: the players, the state of the game, and what can be done next. */

import { byId, setText, show, typed } from "./dom.js";
import { myName } from "./identity.js";
import * as words from "./words.js";

/** @import { OnlineGame } from "./types.js" */

let countdown = 0;

/**
 * @param {OnlineGame} game
 * @param {number} movesShown
 */
export function showPanel(game, movesShown) {
  document.title = `${words.status(game)} · Tic-tac-toe`;
  byId("game").dataset.status = game.status;
  for (const side of /** @type {const} */ (["X", "O"])) {
    setText(`name-${side.toLowerCase()}`, words.nameOf(game, side));
    byId(`player-${side.toLowerCase()}`).setAttribute("aria-current", String(game.toMove === side));
  }
  setText("status", words.status(game));
  setText("last-move", words.lastMove(game, movesShown));
  setText("note", words.note(game));
  setText("rule", words.rule(game));
  showInvitation(game);
  showActions(game);
  showCountdown(game);
}

export function offerCopy() {
  byId("copy").addEventListener("click", async () => {
    const link = typed("link", HTMLInputElement);
    link.select();
    // Browsers keep the clipboard API from pages on plain HTTP, which is how a home network serves this one.
    if (isSecureContext) await navigator.clipboard.writeText(link.value);
    else document.execCommand("copy");
    setText("copy", "Copied");
  });
}

/** @param {OnlineGame} game */
function showInvitation(game) {
  const waiting = game.status === "waiting";
  const inviting = waiting && game.seat !== null && game.o === null;
  show("share", inviting && game.link !== null);
  show("local-only", inviting && game.link === null);
  show(
    "join",
    waiting &&
      !game.seat &&
      (game.o === null || (game.awaited !== null && words.nameOf(game, game.awaited) === myName())),
  );
  if (inviting && game.link && typed("link", HTMLInputElement).value !== game.link) {
    typed("link", HTMLInputElement).value = game.link;
    typed("qr", HTMLImageElement).src = `/api/games/${game.id}/qr.svg`;
  }
}

/** @param {OnlineGame} game */
function showActions(game) {
  const seated = game.seat !== null;
  const open = seated && (game.status === "playing" || game.status === "waiting");
  const begun = game.moves.length >= 2;
  show("cancel", open && !begun);
  show("resign", open && begun);
  show("draw", seated && game.status === "playing" && game.dead);
  show("claim", open && begun && game.claimIn === 0);
  show("rematch", seated && game.status === "over");
  setText("rematch", game.rematch ? "Accept the rematch" : "Rematch");
  show("replay", game.status === "over" && game.moves.length > 0);
}

/** @param {OnlineGame} game */
function showCountdown(game) {
  clearInterval(countdown);
  const end = performance.now() + 1000 * (game.claimIn ?? 0);
  const tick = () => {
    const seconds = Math.ceil((end - performance.now()) / 1000);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    setText("countdown", seconds > 0 ? `The game can be claimed in ${clock}.` : "");
  };
  tick();
  if (game.claimIn) countdown = setInterval(tick, 250);
}
