/** The two buttons under a game's status. Each keeps its place, whatever it stands for. */

import { typed } from "./dom.js";
import { hasBegun } from "./words.js";

/** @import { OnlineGame } from "./types.js" */

/** @typedef {keyof typeof LABELS} Action */

const LABELS = {
  confirm: "Confirm",
  rematch: "Rematch",
  accept: "Accept rematch",
  decline: "Decline",
  follow: "Go to the rematch",
  claim: "Claim the win",
  draw: "End as a draw",
  cancel: "Call it off",
  resign: "Resign",
  leave: "New game",
};

/** A press this soon after a button changed was meant for the one before. */
const SETTLE_MS = 500;

/**
 * @param {OnlineGame} game
 * @returns {Action | null}
 */
export function mainAction(game) {
  if (game.status === "over" && game.details.next) return "follow";
  if (!game.seat) return null;
  if (game.status === "over") return game.rematch ? "accept" : "rematch";
  if (game.status !== "playing") return null;
  if (hasBegun(game) && game.claimIn === 0) return "claim";
  return game.dead ? "draw" : null;
}

/**
 * @param {OnlineGame} game
 * @returns {Action | null}
 */
export function otherAction(game) {
  if (game.rematch) return "decline";
  if (game.status === "over" || game.status === "cancelled") return "leave";
  if (!game.seat) return null;
  return hasBegun(game) ? "resign" : "cancel";
}

export class ActionButton {
  #button;
  #settling = 0;

  /** @type {Action | null} */
  #action = null;

  /**
   * @param {string} id
   * @param {(action: Action) => void} onAction
   */
  constructor(id, onAction) {
    this.#button = typed(id, HTMLButtonElement);
    this.#button.addEventListener("click", () => {
      if (this.#action && !this.#button.matches("[aria-disabled], [aria-busy]"))
        onAction(this.#action);
    });
  }

  /**
   * @param {Action | null} action
   * @param {Action | null} awaited the action that the server has yet to answer
   * @param {string | null} [square] the move to confirm
   */
  show(action, awaited, square) {
    const button = this.#button;
    button.hidden = action === null;
    if (action) button.textContent = square ? `${LABELS[action]} ${square}` : LABELS[action];
    if (action && action === awaited) button.setAttribute("aria-busy", "true");
    else button.removeAttribute("aria-busy");
    if (action === this.#action) return;
    this.#action = action;
    clearTimeout(this.#settling);
    button.setAttribute("aria-disabled", "true");
    this.#settling = setTimeout(
      () => button.removeAttribute("aria-disabled"),
      action === "confirm" ? 0 : SETTLE_MS,
    );
  }

  /** @returns {boolean} whether there was a button to take the focus */
  focus() {
    this.#button.focus({ preventScroll: true });
    return this.#action !== null;
  }
}
