/** Stepping through a finished game, and its mistakes. */

import * as api from "./api.js";
import { onPress } from "./buttons.js";
import { byId, element, fill, setText, show } from "./dom.js";
import { caption } from "./rows.js";
import * as words from "./words.js";

/** @import { Mistake, OnlineGame } from "./types.js" */

const BUTTONS = { first: -Infinity, previous: -1, next: 1, last: Infinity };

/** @type {Record<string, number | undefined>} */
const KEYS = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };

export class Replay {
  #onStep;

  /** @type {OnlineGame | null} */
  #game = null;

  /** @type {number | null} how many moves are shown; null for all */
  #step = null;

  /** @type {Mistake[] | null} null until they are asked for */
  #mistakes = null;

  /** @param {() => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
    for (const [id, moves] of Object.entries(BUTTONS))
      byId(id).addEventListener("click", () => this.#goTo(this.count() + moves));
    // Before the board, whose own use of the keys is over with the game.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    onPress(byId("review"), () => this.#review());
  }

  /** @param {OnlineGame} game */
  follow(game) {
    if (game.id !== this.#game?.id) {
      this.#step = null;
      this.#mistakes = null;
      setText("verdict", "");
      fill("mistakes", []);
    }
    this.#game = game;
  }

  /** How many moves the board shows. */
  count() {
    return this.#step ?? this.#game?.moves.length ?? 0;
  }

  /** The last move shown, if it is a known mistake. */
  mistake() {
    return this.#mistakes?.find((mistake) => mistake.number === this.count());
  }

  show() {
    const move = this.#game ? words.lastMove(this.#game, this.count()) : "";
    const mistake = this.mistake();
    show("replay", this.#isOn());
    show("review", this.#isOn() && this.#mistakes === null);
    show("last-move", this.#isOn());
    setText("last-move", mistake ? `${move}. ${words.mistake(mistake)}` : move);
    setText("spoken-move", this.#isOn() ? move : "");
  }

  #isOn() {
    return this.#game?.status === "over" && this.#game.moves.length > 0;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const moves = KEYS[event.key];
    if (!moves || !this.#isOn() || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#goTo(this.count() + moves);
  }

  /** @param {number} count */
  #goTo(count) {
    this.#step = Math.max(0, Math.min(count, this.#game?.moves.length ?? 0));
    this.#onStep();
  }

  async #review() {
    const game = this.#game;
    if (!game) return;
    const review = await api.review(game.id);
    if (game.id !== this.#game?.id) return;
    this.#mistakes = review.mistakes;
    setText("verdict", words.verdict(review));
    fill(
      "mistakes",
      review.mistakes.map((mistake) => this.#row(game, mistake)),
    );
    byId("verdict").focus();
    this.#onStep();
  }

  /**
   * @param {OnlineGame} game
   * @param {Mistake} mistake
   */
  #row(game, mistake) {
    const button = element(
      "button",
      { type: "button", class: "entry" },
      caption(words.lastMove(game, mistake.number), words.mistake(mistake)),
    );
    button.addEventListener("click", () => {
      this.#goTo(mistake.number);
      byId("board").scrollIntoView({ block: "nearest" });
    });
    return element("li", {}, button);
  }
}
