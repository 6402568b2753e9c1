/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`The page has no ${selector}`);
  }
  return element;
}

/**
 * The element at or around an event's target that matches, if any.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Listens for an event that carries a detail, as htmx's and Clew's own do.
 * @param {EventTarget} target
 * @param {string} name
 * @param {(detail: any, event: Event) => void} listener
 * @param {AbortSignal} [signal]
 */
export function on(target, name, listener, signal) {
  target.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail, event), { signal });
}

/**
 * @param {string} html
 * @returns {Document}
 */
export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/**
 * What a form would send.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button] the one that sends it
 */
export function queryOf(form, button) {
  return new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
}
