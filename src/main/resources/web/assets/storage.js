/** Site storage, or else a stand-in that lasts as long as the page, since a browser may block it. */

/**
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {Pick<Storage, "getItem" | "setItem" | "removeItem">}
 */
function storage(name) {
  try {
    return window[name];
  } catch {
    /** @type {Map<string, string>} */
    const items = new Map();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
  }
}

export const local = storage("localStorage");
export const session = storage("sessionStorage");
