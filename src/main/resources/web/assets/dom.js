/** Small helpers for the page. Text only ever enters it as text, never as markup. */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Leaves the same text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
export function show(id, shown) {
  byId(id).hidden = !shown;
}

/**
 * Shows one view of the page, and no other.
 * @param {string} id
 */
export function showView(id) {
  for (const view of document.querySelectorAll("main")) view.hidden = view.id !== id;
  document.body.dataset.view = id;
}

/** @param {string} reason */
export function showMissing(reason) {
  document.title = "Not found · Tic-tac-toe";
  setText("missing-reason", reason);
  showView("missing");
}

/**
 * Replaces a list's rows if they differ. The focus stays on the control with the same key, or else goes to the list's heading.
 * @param {string} id
 * @param {HTMLElement[]} rows
 */
export function fill(id, rows) {
  const list = byId(id);
  if (
    rows.length === list.children.length &&
    rows.every((row, i) => row.isEqualNode(list.children.item(i)))
  )
    return;
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  list.replaceChildren(...rows);
  if (!focused) return;
  const same = [...list.querySelectorAll("[data-key]")].find(
    (control) => control.getAttribute("data-key") === focused.getAttribute("data-key"),
  );
  const next = same ?? list.previousElementSibling;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
