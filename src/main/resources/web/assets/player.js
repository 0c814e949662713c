/** A player's page: record, rating, opponents and games. */

import * as api from "./api.js";
import { fill, setText, show, showView } from "./dom.js";
import * as rows from "./rows.js";
import * as words from "./words.js";

/** @param {string} name */
export async function showPlayer(name) {
  const [stats, games] = await Promise.all([api.stats(name), api.gamesOf(name)]);
  document.title = `${stats.name} · Tic-tac-toe`;
  setText("player-name", stats.name);
  setText("record", words.record(stats));
  setText("rating", `Rating ${Math.round(stats.rating)} ± ${Math.round(stats.deviation)}`);
  drawChart(stats.ratings.map(Math.round));
  fill("opponents", stats.opponents.map(rows.opponent));
  fill("player-games", games.map(rows.finishedGame));
  showView("player");
}

/** @param {number[]} ratings oldest first */
function drawChart(ratings) {
  show("chart", ratings.length > 1);
  if (ratings.length < 2) return;
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, i) => [
    (100 * i) / (ratings.length - 1),
    96 - (92 * (rating - lowest)) / (highest - lowest || 1),
  ]);
  document.querySelector("#curve")?.setAttribute("points", points.join(" "));
  setText("lowest", String(lowest));
  setText("highest", String(highest));
  setText("chart-caption", `The rating went from ${ratings[0]} to ${ratings[ratings.length - 1]}.`);
}
