/** The server's WebSocket. */

import { Refused, UNREACHABLE } from "./api.js";

/** @import { Notice, OnlineGame, Refusal } from "./types.js" */

const RETRY_MS = 700;
const CHECK_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6_000;

const connect = () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);

/**
 * Sends messages on a socket of their own, each after the answer to the last.
 * @param {...object} messages
 * @returns {Promise<OnlineGame>} the game that they lead to
 */
export function request(...messages) {
  const socket = connect();
  const sendNext = () => socket.send(JSON.stringify(messages.shift()));
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(UNREACHABLE));
    setTimeout(fail, ANSWER_WITHIN_MS);
    socket.onopen = sendNext;
    socket.onclose = fail;
    socket.onmessage = (event) => {
      /** @type {OnlineGame | Refusal | Notice} */
      const answer = JSON.parse(event.data);
      if (answer.type === "error") reject(new Refused(answer));
      else if (answer.type === "notice") reject(new Error(answer.notice));
      else if (messages.length > 0) sendNext();
      else resolve(answer);
    };
  }).finally(() => socket.close());
}

/**
 * @typedef {object} Listener
 * @property {(game: OnlineGame, afterDrop: boolean) => void} onGame
 * @property {(refused: Refused) => void} [onRefusal]
 * @property {(notice: string) => void} [onNotice]
 * @property {() => void} [onDrop]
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

  /** Closes the connection without returning. */
  close() {
    this.#stopWaiting();
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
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
      this.#listener.onNotice?.(message.notice);
      return;
    }
    if (message.type === "error") {
      this.#listener.onRefusal?.(new Refused(message));
      return;
    }
    const afterDrop = this.#dropped;
    this.#dropped = false;
    this.#id = message.id;
    this.#listener.onGame(message, afterDrop);
  }

  #drop() {
    this.close();
    this.#dropped = true;
    this.#listener.onDrop?.();
    setTimeout(() => {
      this.#socket = this.#open();
    }, RETRY_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}
