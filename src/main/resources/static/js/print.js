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
  previewCard.setAttribute("aria-busy", "true");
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

/** @param {string} figure the picture that has just been chosen */
function suitFigure(figure) {
  // A mask begins with square cells, whichever picture was chosen before it.
  if (!cellsChosen) {
    select("shape").value = "square";
  }
  // A word needs more cells than these levels have, so it takes the size that suits it.
  if (figure === "word" && ["easy", "medium"].includes(chosen("level"))) {
    find("[name=level][value=own]", HTMLInputElement, form).checked = true;
  }
}

form.addEventListener("input", ({ target }) => {
  loading.abort();
  clearTimeout(timer);
  if (target instanceof HTMLInputElement && target.name === "figure") {
    suitFigure(target.value);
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
