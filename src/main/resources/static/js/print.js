// Keeps the preview of a class set, and the address, in step with the form.
import { find, parse, queryOf } from "./dom.js";
import { dismiss, problemOf, report, request } from "./notice.js";
import { offer, upload } from "./shape-fields.js";

const TYPING_PAUSE_MS = 250;

const form = find("#print-form", HTMLFormElement);
const problem = find("#problem", HTMLElement);
const summary = find("#summary", HTMLElement);
const previewCard = find(".print-preview", HTMLElement);
let loading = new AbortController();
let timer = 0;
let cellsChosen = false;

async function refresh() {
  const { signal } = (loading = new AbortController());
  dismiss();
  previewCard.setAttribute("aria-busy", String(!awaited()));
  if (awaited()) {
    problem.replaceChildren();
    summary.textContent = awaited();
    find("#preview", HTMLElement).toggleAttribute("data-outdated", true);
    return;
  }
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
  previewCard.setAttribute("aria-busy", String(signal.aborted));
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

/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name));

/** Offers only the generators that suit the shape, and only harder levels to grow to. */
function narrowChoices() {
  const plain = [...select("shape").options].some((option) => option.value === chosen("figure"));
  if (plain) {
    select("shape").value = chosen("figure");
  }
  offer(select("generator"), [select("shape").value + (plain ? "" : "-masked")]);
  const last = select("up-to");
  const level = [...last.options].findIndex((option) => option.value === chosen("level"));
  [...last.options].forEach((option, index) => (option.hidden = option.disabled = index > 0 && index <= level));
  if (last.selectedOptions[0].disabled) {
    last.value = "";
  }
}

/** What the chosen shape still needs. That is no mistake, so the preview waits for it. */
function awaited() {
  if (chosen("figure") === "word" && !chosen("mask-text").trim()) {
    return "Type a word, and its mazes will appear here.";
  }
  return chosen("figure") === "picture" && !chosen("mask-picture")
    ? "Choose a picture, and its mazes will appear here."
    : "";
}

// Arrow keys pass through the shapes, so only a pointer takes the focus on to the word.
find("[name=figure][value=word]", HTMLInputElement, form).addEventListener("click", ({ detail }) => {
  if (detail > 0) {
    find("[name=mask-text]", HTMLInputElement, form).focus();
  }
});

form.addEventListener("input", ({ target }) => {
  loading.abort();
  clearTimeout(timer);
  // A mask begins with square cells, whichever picture was chosen before it.
  if (target instanceof HTMLInputElement && target.name === "figure" && !cellsChosen) {
    select("shape").value = "square";
  }
  cellsChosen ||= target === select("shape");
  narrowChoices();
  if (target instanceof HTMLInputElement && target.type === "file") {
    void upload(target, () => void refresh());
  } else {
    const typed = target instanceof HTMLInputElement && target.type === "text";
    timer = setTimeout(() => void refresh(), typed ? TYPING_PAUSE_MS : 0);
  }
});

narrowChoices();
// On a phone the shapes are one row that slides, and the chosen one may lie past its end.
const shapes = find(".figures", HTMLElement);
const shape = shapes.querySelector("label:has(:checked)");
if (shape) {
  shapes.scrollLeft = shape.getBoundingClientRect().right - 0.75 * shapes.clientWidth;
}
