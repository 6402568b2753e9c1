// The problems' page: answers a paste in place, so that no box on the page loses what is in it.
import { find, parse } from "./dom.js";
import { dismiss, report, request } from "./notice.js";

const TYPING_PAUSE_MS = 500;

/** @param {HTMLFormElement} form */
function follow(form) {
  const box = find("textarea", HTMLTextAreaElement, form);
  const outcome = find(".outcome", HTMLElement, form);
  let asking = new AbortController();
  let typing = 0;

  /** An answer to what was in the box before must not be taken for this input's. */
  function outdate() {
    clearTimeout(typing);
    asking.abort();
    outcome.inert = true;
  }

  /** @param {Iterable<Node>} parts */
  function show(parts) {
    outcome.inert = false;
    outcome.replaceChildren(...parts);
  }

  async function solve() {
    outdate();
    dismiss();
    if (box.value.trim() === "") {
      show([]);
      return;
    }
    const { signal } = (asking = new AbortController());
    const answer = await request(form.action, { method: "POST", body: box.value, signal });
    if (signal.aborted) {
      return;
    }
    const fresh = parse(answer.body).querySelector(`#${form.id} .outcome`);
    if (fresh) {
      show(fresh.childNodes);
    } else if (!answer.ok) {
      report(answer, () => void solve());
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void solve();
  });
  box.addEventListener("input", () => {
    outdate();
    typing = setTimeout(() => void solve(), TYPING_PAUSE_MS);
  });
  // Back from the player, the browser has refilled the box, but not its answer.
  window.addEventListener("pageshow", () => {
    if (outcome.childElementCount === 0 && box.value !== "") {
      void solve();
    }
  });
}

document.querySelectorAll("article form").forEach((form) => form instanceof HTMLFormElement && follow(form));
