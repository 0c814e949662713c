/** The form for a new game, which remembers the last choices. */

import { goTo, onPress } from "./buttons.js";
import { byId, typed } from "./dom.js";
import { ensureName } from "./identity.js";
import { request } from "./socket.js";
import { local } from "./storage.js";

/** @typedef {import("./types.js").Me["settings"]} Settings */

const MIN_SIZE = 3;
const LARGEST_LEARNED = 4;
const LEVELS = { easy: "Easy", medium: "Medium", tricky: "Tricky", hard: "Hard" };

/** @param {string} id */
const select = (id) => typed(id, HTMLSelectElement);

/** @param {number} last */
const upTo = (last) => Array.from({ length: last - MIN_SIZE + 1 }, (_, i) => MIN_SIZE + i);

/**
 * The longest line that leaves a game worth playing: longer ones are drawn by anyone.
 * @param {number} size
 */
const usualLength = (size) => Math.min(size, size < 7 ? 4 : 5);

/** The settings that the form was last filled from. */
let offered = "";

/** @param {Settings} settings the club's, which may change while the page is open */
export function offerBoards(settings) {
  if (offered === JSON.stringify(settings)) return;
  offered = JSON.stringify(settings);
  const sizes = upTo(settings.maxSize).map((size) => [String(size), `${size} × ${size}`]);
  offer("size", sizes, String(settings.size));
  offerForSize(settings);
  select("size").onchange = () => offerForSize(settings);
}

export function offerNewGame() {
  choose("side", local.getItem("side"));
  for (const id of ["size", "win-length", "side", "level"]) {
    select(id).addEventListener("change", () => local.setItem(itemFor(id), select(id).value));
  }
  onPress(byId("invite"), () => open("friend"));
  onPress(byId("offer"), () => open("anyone"));
  onPress(byId("computer"), () => open(`computer:${select("level").value}`));
}

/**
 * Each size has a length of its own.
 * @param {string} id
 */
const itemFor = (id) => (id === "win-length" ? `${id}:${select("size").value}` : id);

/** @param {Settings} settings */
function offerForSize(settings) {
  const size = Number(select("size").value);
  const lengths = upTo(size).map((length) => [String(length), String(length)]);
  offer("win-length", lengths, String(Math.min(settings.winLength ?? usualLength(size), size)));
  const levels = size > LARGEST_LEARNED ? LEVELS : { ...LEVELS, trained: "Self-taught" };
  offer("level", Object.entries(levels), "medium");
}

/**
 * @param {string} id
 * @param {string[][]} options each one's value and label
 * @param {string} usual chosen unless an earlier choice is among the options
 */
function offer(id, options, usual) {
  select(id).replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  choose(id, usual);
  choose(id, local.getItem(itemFor(id)));
}

/**
 * @param {string} id
 * @param {string | null} value
 */
function choose(id, value) {
  for (const option of select(id).options) if (option.value === value) option.selected = true;
}

/** @param {string} opponent */
async function open(opponent) {
  await ensureName("name");
  const game = await request({
    type: "open",
    size: Number(select("size").value),
    winLength: Number(select("win-length").value),
    side: select("side").value,
    opponent,
  });
  return goTo(`/game/${game.id}`);
}
