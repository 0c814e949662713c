/** A game's page: joining, playing, watching and replaying. */

import { Board } from "./board.js";
import { byId, complain, onSubmit, show } from "./dom.js";
import { ensureName } from "./identity.js";
import { offerCopy, showPanel } from "./panel.js";
import { GameSocket, request } from "./socket.js";

/** @import { OnlineGame, Refusal } from "./types.js" */

const NOT_FOUND = 404;

export class GamePage {
  #socket;

  /** @type {{ game: OnlineGame, board: Board } | null} */
  #shown = null;

  /** @type {{ type: "move", number: number, square: string } | null} kept until the server shows it played */
  #unsent = null;

  /** @type {{ type: string } | null} any other action, kept until the server answers */
  #action = null;

  /** @type {number | null} how many moves a replay shows; null for all */
  #step = null;

  /** @param {string} id */
  constructor(id) {
    this.#socket = new GameSocket(id, {
      onGame: (game, afterDrop) => this.#update(game, afterDrop),
      onRefusal: (refusal) => this.#refused(refusal),
      onNotice: complain,
    });
    onSubmit("join", () => this.#join());
    offerCopy();
    for (const type of ["cancel", "draw", "claim", "rematch"])
      byId(type).addEventListener("click", () => this.#act(type));
    byId("resign").addEventListener("click", () => {
      if (confirm("Resign this game?")) this.#act("resign");
    });
    for (const [button, moves] of Object.entries({
      first: -Infinity,
      previous: -1,
      next: 1,
      last: Infinity,
    })) {
      byId(button).addEventListener("click", () => this.#replay(moves));
    }
  }

  /** A socket only knows the cookie that it was opened with, so a new name needs new ones. */
  async #join() {
    await ensureName("join-name");
    await request({ type: "join", game: this.#shown?.game.id });
    location.reload();
  }

  /**
   * @param {OnlineGame} game
   * @param {boolean} afterDrop
   */
  #update(game, afterDrop) {
    const before = this.#shown;
    const board =
      before?.board ?? new Board(byId("board"), game.size, (square) => this.#play(square));
    this.#shown = { game, board };
    if (game.id !== before?.game.id) {
      history.replaceState(null, "", `/game/${game.id}`);
      this.#step = null;
    }
    if (game.status !== "playing" || game.moves.length + 1 !== this.#unsent?.number)
      this.#unsent = null;
    if (afterDrop && this.#unsent) this.#socket.send(this.#unsent);
    if (afterDrop && this.#action) this.#socket.send(this.#action);
    this.#action = null;
    complain("");
    this.#draw();
    show("game", true);
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    complain(refusal.error);
    this.#action = null;
    this.#unsent = null;
    this.#draw();
    if (refusal.status === NOT_FOUND) {
      show("game", false);
      show("gone", true);
    }
  }

  /** @param {string} type */
  #act(type) {
    this.#action = { type };
    this.#socket.send(this.#action);
  }

  /** @param {string} square */
  #play(square) {
    this.#unsent = { type: "move", number: (this.#shown?.game.moves.length ?? 0) + 1, square };
    this.#socket.send(this.#unsent);
    this.#draw();
  }

  /** @param {number} moves forwards, or back if negative */
  #replay(moves) {
    const length = this.#shown?.game.moves.length ?? 0;
    this.#step = Math.max(0, Math.min((this.#step ?? length) + moves, length));
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const { game, board } = this.#shown;
    const count = this.#step ?? game.moves.length;
    board.show({
      moves: game.moves.slice(0, count),
      line: (count === game.moves.length && game.line) || [],
      playable: game.seat !== null && game.toMove === game.seat && !this.#unsent,
      unsent: this.#unsent?.square ?? null,
    });
    showPanel(game, count);
  }
}
