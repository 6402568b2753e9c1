// Keeps the address bar on the step shown.

/** Browsers refuse an address that is written too often. The strictest, Safari 16, allows 100 in 30 seconds. */
const PAUSE_MS = 350;

let timer = 0;
let pending = "";

/** @param {string} query */
export function writeAddress(query) {
  pending = query;
  if (timer === 0) {
    flushAddress();
    timer = setTimeout(() => {
      timer = 0;
      if (pending) {
        writeAddress(pending);
      }
    }, PAUSE_MS);
  }
}

/** Writes at once what is waiting to be written. */
export function flushAddress() {
  try {
    if (pending) {
      history.replaceState(null, "", pageAddress());
      pending = "";
    }
  } catch {
    // Safari and Firefox throw when they refuse. The address stays pending, and is tried again after the pause.
  }
}

/** The page's address, which the address bar may not have caught up with. */
export function pageAddress() {
  return pending ? new URL(`?${pending}${location.hash}`, location.href).href : location.href;
}
