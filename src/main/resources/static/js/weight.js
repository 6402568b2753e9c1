// The weight of the heuristic. Each change runs the search again and shows its last step, where the effect is seen.
import { pageAddress, withView } from "./address.js";
import { find, on } from "./dom.js";
import { loadRun } from "./navigation.js";

/** The server takes a step past the end as the last. */
const LAST_STEP = "999999999";

/** The weight that waits for the run before it to arrive. A drag passes many, and only the newest matters. */
let waiting = "";
let loading = false;

/** @param {string} weight */
async function rerun(weight) {
  waiting = weight;
  if (loading) {
    return;
  }
  loading = true;
  while (waiting) {
    const { pathname, search } = new URL(pageAddress());
    const query = withView(search.slice(1), { weight: encodeURIComponent(waiting), step: LAST_STEP });
    waiting = "";
    await loadRun(`${pathname}?${query}`, { replace: true });
  }
  loading = false;
  follow();
}

/** Sets the controls to the run on screen, also after a weight was refused. */
function follow() {
  const number = document.getElementById("weight-number");
  find("#weight", HTMLElement).hidden = !number;
  if (number instanceof HTMLInputElement) {
    find("#weight-slider", HTMLInputElement).value = number.value = number.defaultValue;
  }
}

const controls = document.getElementById("weight");

controls?.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "range") {
    void rerun(target.value);
  }
});
controls?.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type !== "range") {
    void rerun(target.value.trim() || "1");
  }
});
// Enter in the number would send the whole form, which asks for a new maze.
controls?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
    event.preventDefault();
    void rerun(event.target.value.trim() || "1");
  }
});

on(document, "clew:load", () => controls && !loading && follow());
