// Makes requests, and tells the user when one is slow, has failed, or did less than was asked.
import { find, parse } from "./dom.js";

const SLOW_MS = 600;

const notice = find("#notice", HTMLElement);
const retryButton = find("[data-retry]", HTMLElement, notice);
const working = find("#working", HTMLElement);
let retry = () => {};
let retryTimer = 0;
let slowRequests = 0;

/**
 * @typedef {object} Failure
 * @property {number} status 0 if there was no answer
 * @property {string} body
 * @property {string | null} retryAfter
 */

/**
 * @param {XMLHttpRequest} xhr
 * @returns {Failure}
 */
export function failureOf(xhr) {
  return { status: xhr.status, body: xhr.responseText, retryAfter: xhr.getResponseHeader("Retry-After") };
}

/**
 * The server's own explanation of a failure, if it gave one.
 * @param {Failure} failure
 */
export function problemOf(failure) {
  return parse(failure.body).querySelector("#problem")?.textContent ?? "";
}

/**
 * Shows a failure. A busy server is asked again after the wait that it names; otherwise the user decides.
 * @param {Failure} failure
 * @param {() => void} again
 */
export function report(failure, again) {
  const wait = failure.status === 503 ? Number(failure.retryAfter) : 0;
  tell(
    wait ? "The server is busy. Trying again in a moment…" : problemOf(failure) || "Clew could not reach the server.",
  );
  retry = again;
  retryButton.hidden = false;
  if (wait) {
    // A whole class may be waiting, and should not all come back at once.
    retryTimer = setTimeout(() => retryButton.click(), wait * 1000 * (1 + Math.random() / 2));
  }
}

/** @param {string} text something that the user should know, and that trying again would not change */
export function tell(text) {
  dismiss();
  find("span", HTMLElement, notice).textContent = text;
  retryButton.hidden = true;
  notice.hidden = false;
}

export function dismiss() {
  clearTimeout(retryTimer);
  notice.hidden = true;
}

/**
 * Shows progress if the work that starts now takes long.
 * @returns {() => void} to be called when it ends
 */
export function beginWork() {
  let slow = false;
  const timer = setTimeout(() => {
    slow = true;
    working.hidden = ++slowRequests === 0;
  }, SLOW_MS);
  return () => {
    clearTimeout(timer);
    working.hidden = (slow ? --slowRequests : slowRequests) === 0;
    slow = false;
  };
}

/**
 * Fetches a text.
 * @param {string | URL} url
 * @param {RequestInit} options
 */
export function request(url, options) {
  return requestAs(url, options, (response) => response.text());
}

/**
 * @template Body
 * @param {string | URL} url
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<Body>} read
 * @returns {Promise<{ ok: true, url: string, headers: Headers, body: Body } | ({ ok: false } & Failure)>}
 */
export async function requestAs(url, options, read) {
  const endWork = beginWork();
  try {
    const response = await fetch(url, options);
    const { ok, status, headers } = response;
    return ok
      ? { ok, url: response.url, headers, body: await read(response) }
      : { ok, status, body: await response.text(), retryAfter: headers.get("Retry-After") };
  } catch {
    return { ok: false, status: 0, body: "", retryAfter: null };
  } finally {
    endWork();
  }
}

retryButton.addEventListener("click", () => {
  dismiss();
  retry();
});
find("[data-dismiss]", HTMLElement, notice).addEventListener("click", dismiss);
