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

/** A finger cannot be sure of a smaller square. */
const TOUCH_TARGET_PX = 44;

/** @callback OnPress
 * @param {string} square
 * @param {boolean} unsure whether a finger may have meant a neighbour
 * @returns {void}
 */

/** @type {Record<string, string | undefined>} */
const SPOKEN = {
  winning: ", winning line",
  last: ", last move",
  unsent: ", sending",
  selected: ", selected",
  better: ", the better move",
};

/** @param {number} column */
const letter = (column) => String.fromCharCode("a".charCodeAt(0) + column);

export class Board {
  #size;
  #byFinger = false;

  /** @type {Map<string, HTMLButtonElement>} in reading order */
  #squares = new Map();

  /**
   * @param {HTMLElement} container
   * @param {number} size
   * @param {OnPress} onPress
   */
  constructor(container, size, onPress) {
    this.#size = size;
    const columns = Array.from({ length: size }, (_, column) => letter(column));
    const rows = Array.from({ length: size }, (_, row) => String(size - row));
    const lines = rows.map((row) =>
      element(
        "div",
        { class: "row", role: "row" },
        ...columns.map((column) => this.#cell(column + row, onPress)),
      ),
    );
    container.onpointerdown = (event) => {
      this.#byFinger = event.pointerType === "touch";
    };
    container.onkeydown = () => {
      this.#byFinger = false;
    };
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
   * @param {string | null} position.selected a move that the player has yet to confirm
   * @param {string | null} position.better where the last move should have gone
   */
  show({ moves, line, playable, unsent, selected, better }) {
    const sides = new Map([...moves, unsent].map((square, index) => [square, sideOfMove(index)]));
    const emphases = new Map([
      [moves[moves.length - 1], "last"],
      [unsent, "unsent"],
      [selected, "selected"],
      [better, "better"],
    ]);
    for (const square of line) emphases.set(square, "winning");
    for (const [name, button] of this.#squares) {
      const side = sides.get(name);
      const drawn = name === selected ? sideOfMove(moves.length) : side;
      const emphasis = emphases.get(name) ?? "";
      // The selected square's row and column show past the finger.
      const inLine = selected && (name[0] === selected[0] || name.slice(1) === selected.slice(1));
      button.className = `square mark ${drawn?.toLowerCase() ?? ""} ${emphasis || (inLine ? "in-line" : "")}`;
      button.setAttribute("aria-label", `${name}, ${side ?? "empty"}${SPOKEN[emphasis] ?? ""}`);
      button.setAttribute("aria-disabled", String(!playable || side !== undefined));
    }
  }

  focus() {
    [...this.#squares.values()]
      .find((button) => button.tabIndex === 0)
      ?.focus({ preventScroll: true });
  }

  /**
   * @param {string} name
   * @param {OnPress} onPress
   */
  #cell(name, onPress) {
    const index = this.#squares.size;
    const button = element("button", { type: "button", tabindex: "-1", "data-square": name });
    button.addEventListener("focus", () => this.#enterAt(button));
    button.addEventListener(
      "click",
      () =>
        button.getAttribute("aria-disabled") === "false" &&
        onPress(name, this.#byFinger && button.offsetWidth < TOUCH_TARGET_PX),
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
