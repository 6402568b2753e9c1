// What the browser remembers: this tab's walks, and the walker's name and best times. A walk works without any of it.

const KEY = "clew.walk.";
/** The most mazes that either store holds. The oldest goes first. */
const MAZES = 20;

/** @typedef {"sessionStorage" | "localStorage"} Store */

/**
 * @param {Store} store
 * @param {string} list
 * @returns {[string, unknown][]}
 */
function entriesOf(store, list) {
  try {
    return JSON.parse(window[store].getItem(KEY + list) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * @param {Store} store
 * @param {string} list
 * @param {string} name
 * @returns {any}
 */
export function recall(store, list, name) {
  return entriesOf(store, list).find(([each]) => each === name)?.[1];
}

/**
 * @param {Store} store
 * @param {string} list
 * @param {string} name
 * @param {unknown} value
 */
export function remember(store, list, name, value) {
  const entries = [...entriesOf(store, list).filter(([each]) => each !== name), [name, value]];
  try {
    window[store].setItem(KEY + list, JSON.stringify(entries.slice(-MAZES)));
  } catch {
    // Storage is blocked or full.
  }
}
