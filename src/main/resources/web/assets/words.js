/** The sentences said about a game. */

/** @import { Game, OnlineGame, Side } from "./types.js" */

/**
 * @param {Game} game
 * @param {Side} side
 */
export const nameOf = (game, side) =>
  ((side === "X" ? game.x : game.o) ?? "Empty seat").replace(/^computer:(\w+)$/, "Computer ($1)");

/**
 * @param {Side} side
 * @returns {Side}
 */
export const other = (side) => (side === "X" ? "O" : "X");

/** @param {number} index of a move, from 0 */
export const sideOfMove = (index) => (index % 2 === 0 ? "X" : "O");

/** @param {Game} game */
export const variant = (game) => `${game.size}×${game.size}, ${game.winLength} in a row`;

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
  if (count === 0) return game.result ? "Before the first move" : "";
  const move = `${nameOf(game, sideOfMove(count - 1))} played ${game.moves[count - 1]}`;
  return game.result ? `Move ${count} of ${game.moves.length}: ${move}` : move;
}

/** @param {OnlineGame} game */
export function status(game) {
  if (game.status === "cancelled") return "The game was called off";
  if (game.awaited) {
    if (!game.seat) return `${nameOf(game, other(game.awaited))} wants to play`;
    return game.o === null
      ? "Waiting for an opponent"
      : `Waiting for ${nameOf(game, game.awaited)}`;
  }
  if (game.toMove)
    return game.toMove === game.seat ? "Your turn" : `${nameOf(game, game.toMove)} to move`;
  if (game.result !== "X" && game.result !== "O") return "Draw";
  return game.result === game.seat ? "You won!" : `${nameOf(game, game.result)} won`;
}

/** @param {OnlineGame} game */
export function note(game) {
  if (game.seat && game.rematch) return `${nameOf(game, other(game.seat))} would like a rematch.`;
  if ((game.result === "X" || game.result === "O") && !game.line) {
    return `${nameOf(game, other(game.result))} ${game.ending === "resigned" ? "resigned" : "left the game"}.`;
  }
  if (game.line) return `The winning line is ${game.line.join(" ")}.`;
  if (game.status !== "playing")
    return game.seat && game.link && game.o === null
      ? "Send this link, or let them scan the code."
      : "";
  if (game.claimIn !== null && game.toMove)
    return `${nameOf(game, game.toMove)} ${game.away ? "is away" : "is taking a long time"}.`;
  if (game.dead) return "Nobody can win any more.";
  return game.seat ? "" : "You are watching.";
}

/** @param {OnlineGame} game */
export function rule(game) {
  if (game.o === null) return `${variant(game)}.`;
  return `${variant(game)}. ${game.counts ? "Counts" : "Does not count"} for the leaderboard.`;
}
