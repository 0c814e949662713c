/** The shapes that the server sends. See docs/api.md. */

/** @typedef {"X" | "O"} Side */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} x
 * @property {string | null} o
 * @property {number} size
 * @property {number} winLength
 * @property {string[]} moves
 * @property {Side | null} toMove
 * @property {Side | "draw" | null} result
 * @property {string[] | null} line
 * @property {"line" | "full" | "dead" | "resigned" | "forfeit" | null} ending
 * @property {boolean} counts
 * @property {boolean} dead
 */

/** @typedef {Game & { finishedAt: string }} FinishedGame */

/**
 * @typedef {object} Room
 * @property {"game"} type
 * @property {"waiting" | "playing" | "over" | "cancelled"} status
 * @property {Side | null} seat
 * @property {Side | null} awaited
 * @property {string | null} link
 * @property {number | null} claimIn
 * @property {boolean} away
 * @property {string | null} rematch
 * @property {{ idle: number, listed: boolean, side: Side | "random" | null, next: string | null }} details
 */

/** @typedef {Game & Room} OnlineGame */

/** @typedef {{ type: "notice", notice: string }} Notice */

/** @typedef {{ type: "error", error: string, status: number, plain?: string }} Refusal */

/**
 * @typedef {object} Me
 * @property {string | null} name
 * @property {boolean} inviteOnly
 * @property {{ size: number, maxSize: number, winLength: number | null,
 *   rankBy: "win-rate" | "points" | "rating" }} settings
 * @property {OnlineGame[]} games
 */

/** @typedef {{ name: string, wins: number, draws: number, losses: number }} Score */

/** @typedef {Score & { rank: number, winPercentage: number, points: number, rating?: number, deviation?: number }} Rank */

/** @typedef {Score & { rating: number, deviation: number, ratings: number[], opponents: Score[] }} Stats */

/** @typedef {{ number: number, move: string, better: string, reason: string }} Mistake */

/** @typedef {{ mistakes: Mistake[], unjudged: number[] }} Review */

export {};
