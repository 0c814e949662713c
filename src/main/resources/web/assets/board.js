/** The board: a grid that is played by touch, mouse, keyboard or screen reader. */

import { element } from "./dom.js";
import { sideOfMove } from "./words.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** @param {number} column */
const letter = (column) => String.fromCharCode("a".charCodeAt(0) + column);

export class Board {
  #size;

  /** @type {Map<string, HTMLButtonElement>} in reading order */
  #squares = new Map();

  /**
   * @param {HTMLElement} container
   * @param {number} size
   * @param {(square: string) => void} onPlay
   */
  constructor(container, size, onPlay) {
    this.#size = size;
    const columns = Array.from({ length: size }, (_, column) => letter(column));
    const rows = Array.from({ length: size }, (_, row) => String(size - row));
    const lines = rows.map((row) =>
      element(
        "div",
        { class: "row", role: "row" },
        ...columns.map((column) => this.#cell(column + row, onPlay)),
      ),
    );
    container.style.setProperty("--size", String(size));
    container.replaceChildren(
      labels("numbers", rows),
      element("div", { class: "squares", role: "grid", "aria-label": "Board" }, ...lines),
      labels("letters", columns),
    );
    this.#enterAt(this.#at(size >> 1, size >> 1));
  }

  /**
   * @param {object} position
   * @param {string[]} position.moves
   * @param {string[]} position.line the winning squares
   * @param {boolean} position.playable
   * @param {string | null} position.unsent a move that the server has yet to confirm
   */
  show({ moves, line, playable, unsent }) {
    const sides = new Map([...moves, unsent].map((square, index) => [square, sideOfMove(index)]));
    for (const [name, button] of this.#squares) {
      const side = sides.get(name);
      const emphasis = line.includes(name)
        ? "winning"
        : name === moves.at(-1)
          ? "last"
          : name === unsent
            ? "unsent"
            : "";
      const spoken = {
        winning: ", winning line",
        last: ", last move",
        unsent: ", sending",
        "": "",
      }[emphasis];
      button.className = `square mark ${side?.toLowerCase() ?? ""} ${emphasis}`;
      button.setAttribute("aria-label", `${name}, ${side ?? "empty"}${spoken}`);
      button.setAttribute("aria-disabled", String(!playable || side !== undefined));
    }
  }

  /**
   * @param {string} name
   * @param {(square: string) => void} onPlay
   */
  #cell(name, onPlay) {
    const index = this.#squares.size;
    const button = element("button", { type: "button", tabindex: "-1", "data-square": name });
    button.addEventListener("focus", () => this.#enterAt(button));
    button.addEventListener(
      "click",
      () => button.getAttribute("aria-disabled") === "false" && onPlay(name),
    );
    button.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#at((index % this.#size) + step[0], Math.floor(index / this.#size) + step[1])?.focus();
    });
    this.#squares.set(name, button);
    return element("div", { role: "gridcell" }, button);
  }

  /**
   * The nearest square on the board.
   * @param {number} column
   * @param {number} row from the top
   */
  #at(column, row) {
    const clamp = (/** @type {number} */ value) => Math.max(0, Math.min(value, this.#size - 1));
    return this.#squares.get(letter(clamp(column)) + (this.#size - clamp(row)));
  }

  /**
   * The whole board is one stop for the Tab key.
   * @param {HTMLButtonElement | undefined} entry
   */
  #enterAt(entry) {
    for (const button of this.#squares.values()) button.tabIndex = button === entry ? 0 : -1;
  }
}

/**
 * @param {string} className
 * @param {string[]} texts
 */
function labels(className, texts) {
  return element(
    "div",
    { class: className, "aria-hidden": "true" },
    ...texts.map((text) => element("span", {}, text)),
  );
}
