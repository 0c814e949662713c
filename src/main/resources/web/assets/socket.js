/** The server's WebSocket. */

import { UNREACHABLE } from "./api.js";

/** @import { Notice, OnlineGame, Refusal } from "./types.js" */

const RETRY_MS = 700;
const CHECK_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6_000;

const connect = () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);

/**
 * Sends one message on a socket of its own, and waits for the game that it leads to.
 * @param {object} message
 * @returns {Promise<OnlineGame>}
 */
export function request(message) {
  const socket = connect();
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify(message));
    socket.onclose = () => reject(new Error(UNREACHABLE));
    socket.onmessage = (event) => {
      /** @type {OnlineGame | Refusal} */
      const answer = JSON.parse(event.data);
      if (answer.type === "game") resolve(answer);
      else reject(new Error(answer.error));
      socket.close();
    };
  });
}

/**
 * @typedef {object} Listener
 * @property {(game: OnlineGame, afterDrop: boolean) => void} onGame
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(notice: string) => void} onNotice
 */

/** Follows a game, and returns to it whenever the connection drops. */
export class GameSocket {
  #id;
  #listener;
  #socket;
  #dropped = false;
  #deadline = 0;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.#socket = this.#open();
    // A phone that slept or changed networks is not told that its socket is dead.
    setInterval(() => this.#watch(), CHECK_EVERY_MS);
    document.addEventListener("visibilitychange", () => this.#watch());
  }

  /** @param {object} message lost if the connection is down */
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#deadline ||= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  #watch() {
    this.send({ type: "watch", game: this.#id });
  }

  #open() {
    const socket = connect();
    socket.onopen = () => this.#watch();
    socket.onclose = () => this.#drop();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    return socket;
  }

  /** @param {OnlineGame | Refusal | Notice} message */
  #receive(message) {
    this.#stopWaiting();
    if (message.type === "notice") {
      this.#listener.onNotice(message.notice);
      return;
    }
    if (message.type === "error") {
      this.#listener.onRefusal(message);
      return;
    }
    const afterDrop = this.#dropped;
    this.#dropped = false;
    this.#id = message.id;
    this.#listener.onGame(message, afterDrop);
  }

  #drop() {
    this.#stopWaiting();
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#dropped = true;
    this.#listener.onNotice("The connection was lost. Reconnecting…");
    setTimeout(() => {
      this.#socket = this.#open();
    }, RETRY_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}
