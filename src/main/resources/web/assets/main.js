/** Shows the view that the address asks for. */

import { showAccount, showInvitation } from "./account.js";
import * as api from "./api.js";
import { report } from "./banner.js";
import { showMissing } from "./dom.js";
import { GamePage } from "./game.js";
import { showHome } from "./home.js";
import { showIdentity } from "./identity.js";
import { showLeaderboard } from "./leaderboard.js";
import { keepOffersOpen } from "./offers.js";
import { showPlayer } from "./player.js";

const RETRY_MS = 2000;

async function start() {
  const me = await api.me();
  const [, view, id] = location.pathname.split("/");
  const query = new URLSearchParams(location.search);
  showIdentity(me);
  keepOffersOpen(me.games.filter((game) => game.id !== id));
  if (view === "game" && id) return new GamePage(id);
  if (view === "" || view === "index.html") return showHome();
  if (view === "invite") return showInvitation();
  if (view === "account") return showAccount();
  if (view === "leaderboard") return showLeaderboard(query.get("by") ?? me.settings.rankBy);
  if (view === "player") return showPlayer(query.get("name") ?? "");
  return showMissing("There is no page at this address.");
}

async function load() {
  try {
    await start();
    report("connection", null);
  } catch (problem) {
    if (problem instanceof api.Refused && problem.notFound) return showMissing(problem.message);
    report("connection", problem);
    setTimeout(load, RETRY_MS);
  }
}

// A page that Back restores has lost its sockets, and its buttons may still be busy.
addEventListener("pageshow", (event) => event.persisted && location.reload());
load();
