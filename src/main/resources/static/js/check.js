// Keeps what is in the output box through a reload or a failed request, and checks it on Ctrl+Enter.
// Scrolls the marked output to the line that matters.
import "./graph/drag.js";
import "./graph/zoom.js";
import { find } from "./dom.js";

const DRAFT = "clew.output";
const output = find("#output", HTMLTextAreaElement);

output.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    find("#submit", HTMLElement).click();
  }
});

/** The page's maze and checked cells: a draft belongs to the page that it was typed on. */
function place() {
  return `${output.form?.action} ${document.getElementById("transport")?.dataset.page}`;
}

function save() {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify({ place: place(), text: output.value }));
  } catch {
    // Storage is blocked or full. The server still sends the text back with every answer.
  }
}

try {
  const draft = JSON.parse(sessionStorage.getItem(DRAFT) ?? "{}");
  const refused = document.getElementById("problem")?.textContent && output.value;
  // On a slow connection, the student may paste before this script arrives.
  const untouched = output.value === output.defaultValue;
  if (draft.place === place() && !refused && untouched) {
    output.value = draft.text;
  }
} catch {
  // As above.
}
if (output.value) {
  save();
}
output.addEventListener("input", save);

// The first tick replaces Clew's choice of lines. Later ticks add to it.
const choices = [...document.querySelectorAll("input[name=lines]")].filter((box) => box instanceof HTMLInputElement);
document.getElementById("reading")?.addEventListener(
  "change",
  ({ target }) => {
    if (target instanceof HTMLInputElement && target.checked) {
      for (const box of choices) {
        box.checked = box === target;
      }
    }
  },
  { once: true },
);

const marked = document.getElementById("marked");
const line = marked?.querySelector(".wrong") ?? marked?.querySelector(".taken");
if (marked && line instanceof HTMLElement) {
  // By whole lines, so that none is cut in half at the top.
  marked.scrollTop = line.offsetTop - 4 * line.offsetHeight;
}
