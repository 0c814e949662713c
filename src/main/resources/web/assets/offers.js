/** The player's waiting games. The lobby lists one only while they follow it, so every view does. */

import { byId, element } from "./dom.js";
import { GameSocket } from "./socket.js";
import * as words from "./words.js";

/** @type {Set<string>} */
const followed = new Set();

/** @param {import("./types.js").OnlineGame[]} games */
export function keepOffersOpen(games) {
  for (const { id, status, seat } of games) {
    if (status !== "waiting" || !seat || followed.has(id)) continue;
    followed.add(id);
    const socket = new GameSocket(id, {
      onGame(game) {
        if (game.status === "waiting") return;
        socket.close();
        if (game.status !== "playing" || !game.seat) return;
        const news = `${words.shortName(game, words.other(game.seat))} joined your game`;
        document.title = `${news} · Tic-tac-toe`;
        byId("news").replaceChildren(
          element("a", { class: "button primary", href: `/game/${id}` }, `${news}. Play`),
        );
      },
    });
  }
}
