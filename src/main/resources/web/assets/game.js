/** A game's page: joining, playing and watching. */

import { ActionButton, mainAction, otherAction } from "./actions.js";
import { report } from "./banner.js";
import { Board } from "./board.js";
import { goTo, onPress } from "./buttons.js";
import { byId, showMissing, showView } from "./dom.js";
import { ensureName } from "./identity.js";
import { canJoin, offerCopy, showPanel } from "./panel.js";
import { Replay } from "./replay.js";
import { GameSocket, request } from "./socket.js";

/** @import { Action } from "./actions.js" */
/** @import { Refused } from "./api.js" */
/** @import { OnlineGame } from "./types.js" */

/** The computer can answer between the two halves of a double tap. */
const DOUBLE_TAP_MS = 400;

export class GamePage {
  #socket;
  #replay = new Replay(() => this.#draw());
  #main = new ActionButton("main-action", (action) => this.#act(action));
  #other = new ActionButton("other-action", (action) => this.#act(action));
  #justMoved = false;

  /** @type {{ game: OnlineGame, board: Board } | null} */
  #shown = null;

  /** @type {string | null} a small square that was tapped once */
  #selected = null;

  /** @type {{ type: "move", number: number, square: string } | null} kept until the server shows it played */
  #unsent = null;

  /** @type {Action | null} any other action, kept until the server answers */
  #awaited = null;

  /** @param {string} id */
  constructor(id) {
    this.#socket = new GameSocket(id, {
      onGame: (game, afterDrop) => this.#update(game, afterDrop),
      onRefusal: (refused) => this.#refused(refused),
      onNotice: (notice) => report("saving", notice),
      onDrop: () => report("connection", "The connection was lost. Reconnecting…"),
    });
    onPress(byId("join"), () => this.#join());
    offerCopy();
  }

  /** A socket only knows the cookie that it was opened with, so a new name needs new ones. */
  async #join() {
    await ensureName("join-name");
    const game = await request({ type: "join", game: this.#shown?.game.id });
    return goTo(`/game/${game.id}`);
  }

  /**
   * @param {OnlineGame} game
   * @param {boolean} afterDrop
   */
  #update(game, afterDrop) {
    const before = this.#shown?.game;
    const board =
      this.#shown?.board ??
      new Board(byId("board"), game.size, (square, unsure) => this.#press(square, unsure));
    const isNewStage = game.id !== before?.id || game.status !== before.status;
    this.#shown = { game, board };
    this.#replay.follow(game);
    if (game.id !== before?.id) history.replaceState(null, "", `/game/${game.id}`);
    if (isNewStage || game.moves.length !== before.moves.length) {
      this.#selected = null;
      report("action", null);
    }
    if (game.status !== "playing" || game.moves.length + 1 !== this.#unsent?.number)
      this.#unsent = null;
    if (afterDrop && this.#unsent) this.#socket.send(this.#unsent);
    if (afterDrop && this.#awaited && !isNewStage) this.#send(this.#awaited);
    else this.#awaited = null;
    report("connection", null);
    if (game.status !== "playing") report("saving", null);
    this.#draw();
    showPanel(game);
    showView("game");
    if (isNewStage) this.#focusNextStep(game, board);
  }

  /**
   * @param {OnlineGame} game
   * @param {Board} board
   */
  #focusNextStep(game, board) {
    if (canJoin(game)) byId(byId("join-name-field").hidden ? "join" : "join-name").focus();
    else if (game.status === "cancelled") this.#other.focus();
    else if (game.status !== "over" || !this.#main.focus()) board.focus();
  }

  /** @param {Refused} refused */
  #refused(refused) {
    report("connection", null);
    if (refused.notFound) {
      this.#socket.close();
      showMissing(refused.message);
      return;
    }
    report("action", refused);
    this.#awaited = null;
    this.#unsent = null;
    this.#draw();
  }

  /** @param {Action} action */
  #act(action) {
    if (action === "leave") goTo("/");
    else if (action === "follow") goTo(`/game/${this.#shown?.game.details.next}`);
    else if (action === "confirm") this.#press(this.#selected ?? "", false);
    else if (action !== "resign" || confirm("Resign this game?")) this.#send(action);
  }

  /** @param {Action} action */
  #send(action) {
    this.#awaited = action;
    this.#socket.send({ type: action === "accept" ? "rematch" : action });
    this.#draw();
  }

  /**
   * @param {string} square
   * @param {boolean} unsure
   */
  #press(square, unsure) {
    this.#selected = unsure && square !== this.#selected ? square : null;
    if (!this.#selected) {
      this.#unsent = { type: "move", number: (this.#shown?.game.moves.length ?? 0) + 1, square };
      this.#socket.send(this.#unsent);
      this.#justMoved = true;
      setTimeout(() => {
        this.#justMoved = false;
        this.#draw();
      }, DOUBLE_TAP_MS);
    }
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const { game, board } = this.#shown;
    const count = this.#replay.count();
    const isMyTurn = game.status === "playing" && game.seat !== null && game.toMove === game.seat;
    board.show({
      moves: game.moves.slice(0, count),
      line: (count === game.moves.length && game.line) || [],
      playable: isMyTurn && !this.#unsent && !this.#justMoved,
      unsent: this.#unsent?.square ?? null,
      selected: this.#selected,
      better: this.#replay.mistake()?.better ?? null,
    });
    this.#main.show(this.#selected ? "confirm" : mainAction(game), this.#awaited, this.#selected);
    this.#other.show(otherAction(game), this.#awaited);
    this.#replay.show();
  }
}
