/** The front page: a new game, the lobby, the player's games, the leaders and recent games. */

import * as api from "./api.js";
import { report } from "./banner.js";
import { goTo, onPress } from "./buttons.js";
import { element, fill, show, showView } from "./dom.js";
import { myName, showIdentity } from "./identity.js";
import { leaderRows } from "./leaderboard.js";
import { offerBoards, offerNewGame } from "./new-game.js";
import { keepOffersOpen } from "./offers.js";
import * as rows from "./rows.js";
import { request } from "./socket.js";
import * as words from "./words.js";

/** @import { OnlineGame } from "./types.js" */

const REFRESH_MS = 1500;
const LEADERS = 10;
const RECENT_GAMES = 8;

export async function showHome() {
  await refresh();
  offerNewGame();
  showView("home");
  setTimeout(keepFresh, REFRESH_MS);
}

async function keepFresh() {
  // A row whose button is busy stays as it is.
  if (!document.hidden && !document.querySelector("[aria-busy]")) {
    report(
      "connection",
      await refresh().then(
        () => null,
        (problem) => problem,
      ),
    );
  }
  setTimeout(keepFresh, REFRESH_MS);
}

async function refresh() {
  const [me, lobby, recent] = await Promise.all([api.me(), api.lobby(), api.recentGames()]);
  const leaders = await leaderRows(me.settings.rankBy, LEADERS);
  showIdentity(me);
  offerBoards(me.settings);
  keepOffersOpen(me.games);
  if (me.games.length > 0) show("mine", true);
  fill("my-games", me.games.map(myGame));
  fill("lobby", lobby.filter((game) => !game.seat).map(offer));
  fill("leaders", leaders);
  fill("recent", recent.slice(0, RECENT_GAMES).map(rows.finishedGame));
}

/**
 * @param {string} label
 * @param {string} subject
 * @param {OnlineGame} game
 * @param {() => unknown} action
 */
function button(label, subject, game, action) {
  const made = element(
    "button",
    { type: "button", "aria-label": `${label}: ${subject}`, "data-key": game.id },
    label,
  );
  onPress(made, action);
  return made;
}

/** @param {OnlineGame} game */
function myGame(game) {
  const title = words.kind(game);
  const detail = `${words.status(game)} · ${words.variant(game)} · ${words.age(game.details.idle)}`;
  const row = rows.linkRow(`/game/${game.id}`, rows.caption(title, detail));
  const [label, type] = !game.seat
    ? ["Decline", "decline"]
    : words.hasBegun(game)
      ? ["Resign", "resign"]
      : ["Call off", "cancel"];
  const end = async () => {
    if (type === "resign" && !confirm("Resign this game?")) return;
    await request({ type: "watch", game: game.id }, { type });
    await refresh();
  };
  row.append(button(label, title, game, end));
  return row;
}

/**
 * A visitor gives a name on the game's own page.
 * @param {OnlineGame} game
 */
function offer(game) {
  const join = async () => {
    if (myName() !== null) await request({ type: "join", game: game.id });
    return goTo(`/game/${game.id}`);
  };
  const play = button("Play", game.x, game, join);
  play.className = "primary";
  return element(
    "li",
    {},
    rows.caption(game.x, `${words.variant(game)} · ${words.sideOnOffer(game)}`),
    play,
  );
}
