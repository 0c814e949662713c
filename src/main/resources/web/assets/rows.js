/** The rows of lists that several views show. */

import { element } from "./dom.js";
import { myName } from "./identity.js";
import * as words from "./words.js";

/** @import { FinishedGame, Rank, Score } from "./types.js" */

/** @param {string} name */
export const playerPath = (name) => `/player?${new URLSearchParams({ name })}`;

/**
 * @param {string} title
 * @param {string} detail
 */
export const caption = (title, detail) =>
  element("span", { class: "caption" }, element("bdi", {}, title), element("small", {}, detail));

/**
 * A row that is all one link.
 * @param {string} href
 * @param {...HTMLElement} parts
 */
export const linkRow = (href, ...parts) =>
  element("li", {}, element("a", { href, class: "entry", "data-key": href }, ...parts));

/** @param {FinishedGame} game */
export function finishedGame(game) {
  const time = new Date(game.finishedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return linkRow(
    `/game/${game.id}`,
    caption(words.summary(game), `${words.variant(game)} · ${time}`),
  );
}

/** @param {Score} opponent */
export function opponent(opponent) {
  const text = caption(words.playerName(opponent.name), words.record(opponent));
  return words.isComputer(opponent.name)
    ? element("li", {}, text)
    : linkRow(playerPath(opponent.name), text);
}

/**
 * @param {Rank} rank
 * @param {string} figure what the list is ordered by
 */
export function rank(rank, figure) {
  const row = linkRow(
    playerPath(rank.name),
    element("span", { class: "rank" }, String(rank.rank)),
    caption(rank.name, words.record(rank)),
    element("span", { class: "figure" }, figure),
  );
  row.classList.toggle("me", rank.name === myName());
  return row;
}
