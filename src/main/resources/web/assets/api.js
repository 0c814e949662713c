/** The server's HTTP API. */

/** @import { FinishedGame, Me, OnlineGame, Rank, Refusal, Review, Stats } from "./types.js" */

export const UNREACHABLE = "The server cannot be reached.";

const ASK_AGAIN_MS = 700;

/** What the server would not do, in its words for visitors. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.plain ?? refusal.error);
    this.notFound = refusal.status === 404;
  }
}

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 */
async function call(path, body) {
  const options = body
    ? {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }
    : {};
  const response = await fetch(`/api/${path}`, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer) throw new Error(UNREACHABLE);
  if (answer.error) throw new Refused(answer);
  return answer;
}

/** @returns {Promise<Me>} */
export const me = () => call("me");

/** @returns {Promise<OnlineGame[]>} */
export const lobby = () => call("lobby");

/**
 * @param {string} by
 * @param {number} top
 * @param {string | null} name whose row is wanted wherever it stands
 * @returns {Promise<Rank[]>}
 */
export const leaderboard = (by, top, name) =>
  call(`leaderboard?${new URLSearchParams({ by, top: String(top), ...(name && { name }) })}`);

/** @returns {Promise<FinishedGame[]>} */
export const recentGames = () => call("history");

/**
 * @param {string} name
 * @returns {Promise<FinishedGame[]>}
 */
export const gamesOf = (name) => call(`history?${new URLSearchParams({ name })}`);

/**
 * @param {string} name
 * @returns {Promise<Stats>}
 */
export const stats = (name) => call(`stats?${new URLSearchParams({ name })}`);

/**
 * @param {string} id
 * @returns {Promise<Review>}
 */
export async function review(id) {
  for (;;) {
    const answer = await call(`games/${id}/review`);
    if (answer.type !== "notice") return answer;
    await new Promise((resume) => setTimeout(resume, ASK_AGAIN_MS));
  }
}

/**
 * @param {string} name
 * @param {string} key
 * @returns {Promise<Me>}
 */
export const takeName = (name, key) => call("names", { name, key });

/**
 * @param {string} code a sign-in code, or an invitation's secret
 * @returns {Promise<{ name: string }>}
 */
export const invitee = (code) => call("invitation", { code });

/** @param {string} code */
export const signIn = (code) => call("sign-in", { code });

/** @returns {Promise<{ code: string, link: string }>} */
export const newSignInCode = () => call("sign-in-code", {});

export const signOut = () => call("sign-out", {});
