/** The front page: a new game, the lobby, the leaderboard and recent games. */

import * as api from "./api.js";
import { byId, complain, element, onSubmit, show, typed } from "./dom.js";
import { ensureName, myName, showIdentity } from "./identity.js";
import { request } from "./socket.js";
import * as words from "./words.js";

/** @import { FinishedGame, Me, OnlineGame, Rank } from "./types.js" */

const MIN_SIZE = 3;
const REFRESH_MS = 1500;
const RECENT_GAMES = 8;

/** @param {Me} me */
export async function showHome(me) {
  offerBoards(me.settings);
  onSubmit("new-game", (submitter) => {
    const choice = submitter?.getAttribute("value") ?? "friend";
    const opponent = choice === "computer" ? select("level").value : choice;
    return enter({
      type: "open",
      size: Number(select("size").value),
      winLength: Number(select("win-length").value),
      opponent,
    });
  });
  await keepFresh();
  show("home", true);
}

/** @param {string} id */
const select = (id) => typed(id, HTMLSelectElement);

/** @param {object} message one that opens or joins a game */
async function enter(message) {
  await ensureName("name");
  location.assign(`/game/${(await request(message)).id}`);
}

/** @param {Me["settings"]} settings */
function offerBoards(settings) {
  const upTo = (/** @type {number} */ last) =>
    Array.from({ length: last - MIN_SIZE + 1 }, (_, i) => MIN_SIZE + i);
  select("size").replaceChildren(
    ...upTo(settings.maxSize).map(
      (n) => new Option(`${n} × ${n}`, String(n), false, n === settings.size),
    ),
  );
  const offerLengths = () => {
    const size = Number(select("size").value);
    const usual = Math.min(settings.winLength ?? size, size);
    select("win-length").replaceChildren(
      ...upTo(size).map((k) => new Option(`${k} in a row`, String(k), false, k === usual)),
    );
  };
  select("size").onchange = offerLengths;
  offerLengths();
}

async function keepFresh() {
  if (!document.hidden) await refresh().catch(complain);
  setTimeout(keepFresh, REFRESH_MS);
}

async function refresh() {
  const [me, lobby, ranks, recent] = await Promise.all([
    api.me(),
    api.lobby(),
    api.leaderboard(),
    api.recentGames(),
  ]);
  if (byId("problem").textContent === api.UNREACHABLE) complain("");
  showIdentity(me);
  if (select("size").length !== me.settings.maxSize - MIN_SIZE + 1) offerBoards(me.settings);
  show("mine", me.games.length > 0);
  fill("my-games", me.games.map(myGame));
  fill("lobby", lobby.filter((game) => !game.seat).map(offer));
  fill("leaderboard", ranks.map(rankRow));
  fill("recent", recent.slice(0, RECENT_GAMES).map(recentGame));
}

/**
 * Leaves a list that has not changed alone, so that it keeps the keyboard's focus.
 * @param {string} id
 * @param {HTMLElement[]} rows
 */
function fill(id, rows) {
  const shown = byId(id).children;
  if (rows.length !== shown.length || rows.some((row, i) => !row.isEqualNode(shown.item(i))))
    byId(id).replaceChildren(...rows);
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {HTMLElement} action
 */
function row(title, detail, action) {
  action.setAttribute("aria-label", `${action.textContent}: ${title}`);
  return element("li", {}, element("span", {}, title, element("small", {}, detail)), action);
}

/** @param {OnlineGame} game */
function myGame(game) {
  return row(
    words.status(game),
    words.variant(game),
    element("a", { href: `/game/${game.id}` }, game.seat ? "Return" : "Open"),
  );
}

/** @param {OnlineGame} game */
function offer(game) {
  const button = element(
    "button",
    { type: "button", class: "primary", "data-game": game.id },
    "Play",
  );
  button.addEventListener("click", () => enter({ type: "join", game: game.id }).catch(complain));
  return row(game.x, words.variant(game), button);
}

/** @param {FinishedGame} game */
function recentGame(game) {
  const time = new Date(game.finishedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return row(
    words.summary(game),
    `${words.variant(game)} · ${time}`,
    element("a", { href: `/game/${game.id}` }, "Replay"),
  );
}

/** @param {Rank} rank */
function rankRow(rank) {
  const cells = [
    rank.rank,
    rank.name,
    rank.wins,
    rank.draws,
    rank.losses,
    rank.winPercentage.toFixed(2),
  ];
  return element(
    "tr",
    rank.name === myName() ? { class: "me" } : {},
    ...cells.map((cell) => element("td", {}, element("bdi", {}, String(cell)))),
  );
}
