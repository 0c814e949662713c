/** The server's HTTP API. */

export const UNREACHABLE = "The server cannot be reached.…";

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
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @returns {Promise<import("./types.js").Me>} */
export const me = () => call("me");

/** @returns {Promise<import("./types.js").OnlineGame[]>} */
export const lobby = () => call("lobby");

/** @returns {Promise<import("./types.js").Rank[]>} */
export const leaderboard = () => call("leaderboard");

/** @returns {Promise<import("./types.js").FinishedGame[]>} */
export const recentGames = () => call("history");

/**
 * @param {string} name
 * @returns {Promise<import("./types.js").Me>}
 */
export const takeName = (name) => call("names", { name });

/** @param {string} code a sign-in code, or an invitation's secret */
export const signIn = (code) => call("sign-in", { code });

/** @returns {Promise<{ code: string, link: string }>} */
export const newSignInCode = () => call("sign-in-code", {});

export const signOut = () => call("sign-out", {});
