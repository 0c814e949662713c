/** The leaderboard, in each order. */

import * as api from "./api.js";
import { byId, fill, setText, show, showView } from "./dom.js";
import { myName } from "./identity.js";
import * as rows from "./rows.js";

/** @import { Rank } from "./types.js" */

/** The most that the server sends. */
const MOST_ROWS = 1000;

const FIGURES = {
  "win-rate": (/** @type {Rank} */ rank) => `${Math.round(rank.winPercentage)}%`,
  points: (/** @type {Rank} */ rank) => String(rank.points),
  rating: (/** @type {Rank} */ rank) =>
    String(Math.round((rank.rating ?? 0) - 2 * (rank.deviation ?? 0))),
};

/**
 * The leaders' rows, followed by the player's own if it is further down.
 * @param {keyof typeof FIGURES} order
 * @param {number} top
 */
export async function leaderRows(order, top) {
  const ranks = await api.leaderboard(order, top, myName());
  return ranks.map((rank) => rows.rank(rank, FIGURES[order](rank)));
}

/** @param {string} by */
export async function showLeaderboard(by) {
  const order = by === "points" || by === "rating" ? by : "win-rate";
  const ranks = await leaderRows(order, MOST_ROWS);
  document.title = "Leaderboard · Tic-tac-toe";
  byId("orders").querySelector(`[href$="${order}"]`)?.setAttribute("aria-current", "page");
  show("at-least", order === "rating");
  fill("ranks", ranks);
  setText("more-ranks", ranks.length < MOST_ROWS ? "" : "Only the first 1,000 are listed.");
  showView("leaderboard");
}
