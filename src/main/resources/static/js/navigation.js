// Loads another run in place: the parts marked data-renewed are replaced, and the form stays as it was filled.
// The event "clew:load" tells how it ended.
import { flushAddress } from "./address.js";
import { around, parse } from "./dom.js";
import { dismiss, problemOf, report, request } from "./notice.js";
import { openPlayer, player } from "./player.js";

let loading = new AbortController();

/**
 * @param {string | URL} url a page like this one, or an address that redirects to one
 * @param {{ play?: boolean, replace?: boolean, unless?: () => boolean }} [how] whether to start playing, to replace the
 *   history's entry, and to drop the answer because the user has gone on meanwhile
 */
export async function loadRun(url, how = {}) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  dismiss();
  player()?.pause();
  const answer = await request(url, { signal });
  if (signal.aborted || how.unless?.()) {
    return;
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
}

/**
 * @param {Document} page
 * @param {string} url
 * @param {{ play?: boolean, replace?: boolean }} how
 */
function renew(page, url, { play, replace }) {
  const focused = document.activeElement?.id ?? "";
  const tab = player()?.screen.side.preference;
  flushAddress();
  history[replace ? "replaceState" : "pushState"](null, "", url);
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
  if (play && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    player()?.play();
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
