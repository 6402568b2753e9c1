// Keeps the preview of a class set, and the address, in step with the form.
import { find, parse, queryOf } from "./dom.js";
import { dismiss, problemOf, report, request } from "./notice.js";
import { offer, upload } from "./shape-fields.js";

const TYPING_PAUSE_MS = 250;

const form = find("#print-form", HTMLFormElement);
const problem = find("#problem", HTMLElement);
const summary = find("#summary", HTMLElement);
let loading = new AbortController();
let timer = 0;

async function refresh() {
  const { signal } = (loading = new AbortController());
  dismiss();
  const answer = await request(`${form.action}?${queryOf(form)}`, { signal });
  if (signal.aborted) {
    return;
  }
  if (answer.ok) {
    await show(parse(answer.body), signal);
  } else if (answer.status === 400) {
    problem.textContent = problemOf(answer);
    summary.replaceChildren();
  } else {
    report(answer, () => void refresh());
  }
}

/**
 * @param {Document} page
 * @param {AbortSignal} signal
 */
async function show(page, signal) {
  const preview = document.importNode(find("#preview", HTMLElement, page), true);
  // The old pages stay until the new ones can be drawn, so that nothing flickers.
  const images = await Promise.allSettled([...preview.querySelectorAll("img")].map((image) => image.decode()));
  if (signal.aborted) {
    return;
  }
  if (images.some((image) => image.status === "rejected")) {
    report({ status: 0, body: "", retryAfter: null }, () => void refresh());
    return;
  }
  find("#preview", HTMLElement).replaceWith(preview);
  problem.replaceChildren();
  summary.textContent = find("#summary", HTMLElement, page).textContent;
  history.replaceState(null, "", preview.dataset.address);
}

/** @param {string} name */
const select = (name) => find(`[name=${name}]`, HTMLSelectElement, form);

form.addEventListener("input", ({ target }) => {
  loading.abort();
  clearTimeout(timer);
  offer(select("generator"), [select("shape").value + (select("mask").value ? "-masked" : "")]);
  if (target instanceof HTMLInputElement && target.type === "file") {
    void upload(target, () => void refresh());
  } else {
    timer = setTimeout(() => void refresh(), TYPING_PAUSE_MS);
  }
});
