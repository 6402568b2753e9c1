// Loads another run in place: the parts marked data-renewed are replaced, and the form stays as it was filled.
// The event "clew:load" tells how it ended.
import { flushAddress } from "./address.js";
import { around, parse } from "./dom.js";
import { dismiss, problemOf, report, request } from "./notice.js";
import { openPlayer, player } from "./player.js";

let loading = new AbortController();

/**
 * @typedef {object} How
 * @property {boolean} [play] whether to start playing
 * @property {boolean} [replace] whether to replace the history's entry
 * @property {boolean} [preview] whether it is one of many in quick succession, which make no entry and fail in silence
 * @property {() => boolean} [unless] whether to drop the answer, because the user has gone on meanwhile
 */

/**
 * @param {string | URL} url a page like this one, or an address that redirects to one
 * @param {How} [how]
 * @returns {Promise<boolean>} whether the run is on screen
 */
export async function loadRun(url, how = {}) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  dismiss();
  player()?.pause();
  const answer = await request(url, { signal });
  if (signal.aborted || how.unless?.() || (how.preview && !answer.ok)) {
    return false;
  }
  const problem = document.getElementById("problem");
  if (answer.ok) {
    problem?.replaceChildren();
    renew(parse(answer.body), answer.url, how);
  } else if (problem && answer.status === 400) {
    problem.textContent = problemOf(answer);
  } else {
    report(answer, () => void loadRun(url, how));
  }
  const detail = { url, shown: answer.ok, refused: !answer.ok && answer.status === 400 };
  document.dispatchEvent(new CustomEvent("clew:load", { detail }));
  return answer.ok;
}

/**
 * @param {Document} page
 * @param {string} url
 * @param {How} how
 */
function renew(page, url, { play, replace, preview }) {
  const focused = document.activeElement?.id ?? "";
  const tab = player()?.screen.side.preference;
  // The player writes a preview's address, at a pace that browsers allow.
  if (!preview) {
    flushAddress();
    history[replace ? "replaceState" : "pushState"](null, "", url);
  }
  document.title = page.title;
  // A parsed page has no scripting, so what it holds for browsers without would come alive here.
  page.querySelectorAll("noscript").forEach((element) => element.remove());
  for (const part of page.querySelectorAll("[data-renewed]")) {
    document.getElementById(part.id)?.replaceWith(part);
    htmx.process(part);
  }
  openPlayer();
  if (tab && !new URL(url).searchParams.has("tab")) {
    player()?.showTab(tab);
  }
  document.getElementById(play ? "play" : focused)?.focus({ preventScroll: true });
  if (play && mayMove()) {
    player()?.play();
  }
}

function mayMove() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Plays an example from its start. The request leaves the address, so that a reload or a shared link stays on its step. */
export function autoplay() {
  if (location.hash === "#autoplay") {
    history.replaceState(null, "", location.search);
    if (mayMove()) {
      player()?.go("first");
      player()?.play();
    }
  }
}

document.addEventListener("click", (event) => {
  const link = around(event, "a[data-run]");
  if (link instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    void loadRun(link.href, { play: link.dataset.run === "play" });
  }
});

// Back and Forward load the page afresh, form and all. A link within the page changes only the hash.
let hash = location.hash;
addEventListener("popstate", () => {
  if (location.hash === hash || location.hash === "") {
    player()?.close();
    location.reload();
  }
  hash = location.hash;
});
