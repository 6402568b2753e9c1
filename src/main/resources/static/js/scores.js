// Predict's table of scores: asks for it in place, so that no failure loses what was pasted.
import { find, parse } from "./dom.js";
import { save } from "./download.js";
import { dismiss, report, request, requestAs } from "./notice.js";

const form = find("#hand-ins", HTMLFormElement);
const box = find("textarea", HTMLTextAreaElement, form);
const csvButton = find("#csv", HTMLButtonElement);
const outcome = find("#outcome", HTMLElement);
let asking = new AbortController();

/** Scores of what was in the box before must not be taken for this paste's. */
function outdate() {
  asking.abort();
  outcome.inert = true;
}

/** @param {boolean} asked whether the user pressed Score, and so expects to be taken to the table */
async function score(asked) {
  outdate();
  dismiss();
  const { signal } = (asking = new AbortController());
  const answer = await request(form.action, { method: "POST", body: box.value, signal });
  if (signal.aborted) {
    return;
  }
  const fresh = parse(answer.body).querySelector("#outcome");
  if (fresh) {
    outcome.inert = false;
    outcome.replaceChildren(...fresh.childNodes);
    box.scrollLeft = 0;
    if (asked) {
      find("[tabindex]", HTMLElement, outcome).focus();
    }
  } else if (!answer.ok) {
    report(answer, () => void score(asked));
  }
}

async function downloadCsv() {
  dismiss();
  const answer = await requestAs(csvButton.formAction, { method: "POST", body: box.value }, (csv) => csv.blob());
  if (answer.ok) {
    save(new File([answer.body], "scores.csv", { type: "application/octet-stream" }));
  } else {
    report(answer, () => void downloadCsv());
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void (event.submitter === csvButton ? downloadCsv() : score(true));
});
box.addEventListener("input", outdate);
// Back from a student's review, the browser has refilled the box, but not the table.
window.addEventListener("pageshow", () => {
  if (outcome.childElementCount === 0 && box.value !== "") {
    void score(false);
  }
});
