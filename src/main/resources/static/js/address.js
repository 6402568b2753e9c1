// Keeps the address bar on what is shown, and makes the addresses that are handed to other people.

/** @typedef {{ lang: string, tab: string, layer: string, window: string, step: string, weight?: string, hide?: string }} View */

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

/**
 * A query with these values in place of its own. The rest is left as it is written: escaping would lengthen it.
 * @param {string} query
 * @param {Partial<View>} view
 */
export function withView(query, view) {
  const kept = query.split("&").filter((pair) => pair && !Object.hasOwn(view, pair.split("=")[0]));
  const added = Object.entries(view).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
  return [...kept, ...added].join("&");
}

/**
 * One of Clew's addresses as other people reach it. With CLEW_PUBLIC_URL set, that may not be where this page is.
 * @param {string} address
 */
export function publicAddress(address) {
  const setting = document.querySelector("meta[name=clew-public-url]");
  if (!(setting instanceof HTMLMetaElement)) {
    return address;
  }
  const { pathname, search, hash } = new URL(address);
  return `${setting.content}/${pathname.slice(String(setting.dataset.root).length)}${search}${hash}`;
}
