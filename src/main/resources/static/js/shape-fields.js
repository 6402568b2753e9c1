// Keeps the form above a run to what the chosen shape and mask allow, and turns an uploaded picture into a mask.
// The style sheet hides the fields that do not apply.
import { find, on } from "./dom.js";
import { report, request } from "./notice.js";

const form = document.querySelector("form#run-form");

/** @param {string} name */
const input = (name) => find(`#run-form [name=${name}]`, HTMLInputElement);
/** @param {string} name */
const select = (name) => find(`#run-form [name=${name}]`, HTMLSelectElement);

/**
 * Withholds the options that do not run on these shapes, and leaves one of those if it was chosen.
 * @param {HTMLSelectElement} list
 * @param {string[]} shapes their keys, as in Offer.java
 * @returns {boolean} whether the choice changed
 */
export function offer(list, shapes) {
  for (const option of list.options) {
    option.hidden = option.disabled = (option.dataset.notOn ?? "").split(" ").some((key) => shapes.includes(key));
  }
  for (const group of list.querySelectorAll("optgroup")) {
    group.hidden = !group.querySelector("option:not([hidden])");
  }
  const unsuited = list.selectedOptions[0].disabled;
  if (unsuited) {
    list.value = list.name === "solver" ? "astar" : list.options[0].value;
  }
  return unsuited;
}

function offerAlgorithms() {
  const next = select("shape").value + (select("mask").value ? "-masked" : "");
  const shown = document.getElementById("current")?.dataset.shape ?? next;
  offer(select("generator"), [next]);
  const solvers = /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("#run-form [name=solver]"));
  // A solver applies at once, so the maze on screen is solved again by one that was put in another's place.
  [...solvers].filter((list) => offer(list, [next, shown]))[0]?.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Shrinks a size that only square cells can have. */
function limitSize() {
  const { value: shape, dataset } = select("shape");
  const [rows, cols] = [input("rows"), input("cols")];
  const scale = Math.sqrt(Number(dataset.maxCells) / (Number(rows.value) * Number(cols.value)));
  if (shape === "round" && Number(rows.value) > Number(dataset.maxRings)) {
    rows.value = String(dataset.maxRings);
  } else if (shape !== "round" && shape !== "square" && scale < 1) {
    [rows, cols].forEach((side) => (side.value = String(Math.max(1, Math.floor(Number(side.value) * scale)))));
  }
}

/** The size that Clew chose for the mask on screen is the one to start from. */
function takeSizeOnScreen() {
  const run = new URLSearchParams(location.search);
  if (run.has("mask-text") || run.has("mask-picture")) {
    [input("rows"), input("cols")].forEach((side) => (side.value = run.get(side.name) ?? side.value));
  }
}

/**
 * @param {HTMLInputElement} chooser
 * @param {() => void} use called once the form holds the picture as a mask
 */
export async function upload(chooser, use) {
  const file = chooser.files?.[0];
  if (!file) {
    return;
  }
  const answer = await request(String(chooser.dataset.api), { method: "POST", body: file });
  if (answer.ok) {
    find("form [name=mask-picture]", HTMLInputElement).value = JSON.parse(answer.body).picture;
    use();
  } else if (answer.status === 400) {
    chooser.value = "";
    chooser.closest("details")?.removeAttribute("open");
    find("#problem", HTMLElement).textContent = JSON.parse(answer.body).detail;
  } else {
    report(answer, () => void upload(chooser, use));
  }
}

form?.addEventListener("change", ({ target }) => {
  if (target === select("shape") || target === select("mask")) {
    input("rows").setAttribute("aria-label", select("shape").value === "round" ? "Rings" : "Rows");
    limitSize();
    offerAlgorithms();
  } else if (target === input("fit") && !input("fit").checked) {
    takeSizeOnScreen();
  } else if (target === input("file")) {
    void upload(input("file"), () => find("#generate", HTMLElement).click());
  }
});

on(document, "clew:load", ({ shown }) => form && shown && offerAlgorithms());
