/** The sentences said about a game. */

/** @import { Game, Mistake, OnlineGame, Review, Score, Side } from "./types.js" */

/** What fits the status line of a small phone. */
const SHORT_NAME = 12;

/** @param {string} name */
export const isComputer = (name) => /^computer:\w+$/.test(name);

/** @param {string} name */
export const playerName = (name) => (isComputer(name) ? `Computer (${name.split(":")[1]})` : name);

/**
 * @param {Game} game
 * @param {Side} side
 */
export const nameOf = (game, side) => playerName((side === "X" ? game.x : game.o) ?? "Empty seat");

/**
 * @param {Game} game
 * @param {Side} side
 */
export function shortName(game, side) {
  const name = (side === "X" ? game.x : game.o) ?? "";
  const letters = [...(isComputer(name) ? "Computer" : name)];
  return letters.length > SHORT_NAME
    ? `${letters.slice(0, SHORT_NAME - 1).join("")}…`
    : letters.join("");
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export const other = (side) => (side === "X" ? "O" : "X");

/** @param {number} index of a move, from 0 */
export const sideOfMove = (index) => (index % 2 === 0 ? "X" : "O");

/**
 * Until both sides have moved, a game can be called off.
 * @param {Game} game
 */
export const hasBegun = (game) => game.moves.length >= 2;

/** @param {Game} game */
export const variant = (game) => `${game.size}×${game.size}, ${game.winLength} in a row`;

/** @param {Score} score */
export const record = (score) => `${score.wins} won, ${score.draws} drawn, ${score.losses} lost`;

/** @param {number} seconds */
export function age(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return "just now";
  return minutes < 60 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} h ago`;
}

/** @param {OnlineGame} game one of the player's own */
export function kind(game) {
  if (game.o === null)
    return game.details.listed ? "On offer in the lobby" : "Invitation to a friend";
  const opponent = nameOf(game, other(game.seat ?? game.awaited ?? "X"));
  return game.awaited ? `Rematch with ${opponent}` : `Against ${opponent}`;
}

/** @param {OnlineGame} game one with a free seat */
export function sideOnOffer(game) {
  const opener = game.details.side ?? "X";
  return opener === "random" ? "sides by lot" : `you play ${game.seat ? opener : other(opener)}`;
}

/** @param {Game} game a finished one */
export function summary(game) {
  if (game.result !== "X" && game.result !== "O")
    return `${nameOf(game, "X")} drew with ${nameOf(game, "O")}`;
  return `${nameOf(game, game.result)} beat ${nameOf(game, other(game.result))}`;
}

/**
 * @param {Game} game
 * @param {number} count how many moves are shown
 */
export function lastMove(game, count) {
  if (count === 0) return game.result && game.moves.length > 0 ? "Before the first move" : "";
  const move = `${shortName(game, sideOfMove(count - 1))} played ${game.moves[count - 1]}`;
  return game.result ? `Move ${count} of ${game.moves.length}: ${move}` : move;
}

/** @param {Mistake} mistake */
export const mistake = (mistake) => `It ${mistake.reason}; ${mistake.better} was better.`;

/** @param {Review} review */
export function verdict({ mistakes, unjudged }) {
  const count = (/** @type {unknown[]} */ items, /** @type {string} */ noun) =>
    `${items.length || "No"} ${noun}${items.length === 1 ? "" : "s"}`;
  const rest =
    unjudged.length > 0 ? ` ${count(unjudged, "move")} could not be judged in time.` : "";
  return `${count(mistakes, "mistake")} found.${rest}`;
}

/** @param {OnlineGame} game */
export function status(game) {
  if (game.status === "cancelled") return "Called off";
  if (game.awaited) {
    if (!game.seat) return `${shortName(game, other(game.awaited))} wants to play`;
    return game.o === null
      ? "Waiting for an opponent"
      : `Waiting for ${shortName(game, game.awaited)}`;
  }
  if (game.toMove)
    return game.toMove === game.seat ? "Your turn" : `${shortName(game, game.toMove)} to move`;
  if (game.result !== "X" && game.result !== "O") return "Draw";
  return game.result === game.seat ? "You won!" : `${shortName(game, game.result)} won`;
}

/** @param {OnlineGame} game */
export function note(game) {
  if (game.status === "cancelled") return "Nobody wins or loses.";
  if (game.status === "over")
    return `${ending(game)} ${game.rematch ? "A rematch is offered." : ""}`.trim();
  if (game.o === null) return `${variant(game)}, ${sideOnOffer(game)}.`;
  if (game.awaited) return "A rematch is offered.";
  if (game.claimIn !== null && game.toMove)
    return `${shortName(game, game.toMove)} ${game.away ? "is away" : "is taking a long time"}.`;
  if (game.dead) return "Nobody can win any more.";
  const last = game.moves.length > 0 ? `Last move: ${game.moves[game.moves.length - 1]}.` : "";
  return game.seat ? last : `You are watching. ${last}`;
}

/** @param {Game} game */
function ending(game) {
  if (game.line) return `The line is ${game.line[0]} to ${game.line[game.line.length - 1]}.`;
  if (game.result !== "X" && game.result !== "O")
    return game.ending === "full" ? "The board is full." : "";
  if (game.ending !== "resigned" && game.ending !== "forfeit") return "";
  return `${shortName(game, other(game.result))} ${game.ending === "resigned" ? "resigned" : "left the game"}.`;
}

/** @param {OnlineGame} game */
export function rule(game) {
  if (game.o === null) return "";
  const counts = `${game.counts ? "Counts" : "Does not count"} for the leaderboard.`;
  return `${nameOf(game, "X")} against ${nameOf(game, "O")}. ${variant(game)}. ${counts}`;
}
