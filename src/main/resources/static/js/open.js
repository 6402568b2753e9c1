// The Open page. The file stays here, and is posted again whenever it, or the way to read it, changes.
import "./graph/drag.js";
import "./graph/zoom.js";
import { cellAt } from "./board.js";
import { walk } from "./cells.js";
import { around, find, on, parse } from "./dom.js";
import { save } from "./download.js";
import { dismiss, report, request } from "./notice.js";
import * as choices from "./open/choices.js";

const TYPING_PAUSE_MS = 400;
/** A text file up to this size is shown in the box, where a faulty line can be mended. */
const SHOWN_BYTES = 300_000;
const MEGABYTE = 1 << 20;
const REMEMBERED_BYTES = 2 * MEGABYTE;

const root = find("#opener", HTMLElement);
const text = find("#text", HTMLTextAreaElement);
const chooser = find("#file", HTMLInputElement);
const fileName = find("#file-name", HTMLElement);
const reading = find("#reading", HTMLElement);
const showLine = find("#show-line", HTMLElement);

/** @type {File | undefined} what is read in place of the box, until the box is edited */
let file;
let fileIsShown = false;
let asking = new AbortController();
let typing = 0;
/** @type {string | undefined} the id of a link that was pressed while the page was out of date */
let waiting;

/** Marks what is on screen as out of date, and drops any answer on its way. */
function outdate() {
  clearTimeout(typing);
  asking.abort();
  reading.setAttribute("aria-busy", "true");
}

function readSoon() {
  outdate();
  typing = setTimeout(() => void read(), TYPING_PAUSE_MS);
}

const content = () => file ?? new Blob([text.value]);

/**
 * So that Back, from the player, finds the file and the choices as they were. The history cannot keep a File that was
 * pasted or dropped, so it keeps the bytes.
 */
async function remember() {
  const held = file;
  const small = content().size <= REMEMBERED_BYTES && text.value.length <= REMEMBERED_BYTES;
  const bytes = small ? await held?.arrayBuffer().catch(() => undefined) : undefined;
  const state = { name: held?.name, bytes, fileIsShown, typed: text.value, choices: choices.query() };
  history.replaceState(small ? state : null, "");
}

function recall() {
  // On a slow connection, the user may paste something new before this script arrives.
  const untouched = text.value === "" || text.value === history.state?.typed;
  const state = (untouched && history.state) || {};
  hold(state.bytes && new File([state.bytes], state.name), state.fileIsShown);
  text.value = state.typed ?? text.value;
  choices.reset(state.choices);
  if (file || text.value) {
    void read();
  }
}

function forget() {
  choices.reset();
  reading.replaceChildren();
}

async function read() {
  outdate();
  dismiss();
  const { signal } = (asking = new AbortController());
  const body = content();
  void remember();
  const limit = Number(root.dataset.limit);
  if (body.size > limit) {
    show("", `A file is at most ${limit / MEGABYTE} MB, and this one is larger.`);
  } else if (!file && text.value.trim() === "") {
    show("", "");
  } else {
    const answer = await request(`${root.dataset.target}&${choices.query()}`, {
      method: "POST",
      body,
      signal,
    });
    if (signal.aborted) {
      return;
    }
    if (answer.ok || answer.status === 400) {
      show(answer.body, "");
    } else {
      report(answer, () => void read());
    }
  }
}

/**
 * @param {string} fragment
 * @param {string} ownProblem one that was found without asking the server
 */
function show(fragment, ownProblem) {
  const { body } = parse(fragment);
  const problem = body.querySelector("#problem")?.textContent ?? ownProblem;
  const focused = reading.contains(document.activeElement) ? document.activeElement : null;
  reading.replaceChildren(...body.querySelectorAll(".preview, #choices"));
  reading.setAttribute("aria-busy", "false");
  const successor = document.getElementById(focused?.id ?? "");
  if (focused instanceof HTMLInputElement && focused.type === "text" && successor instanceof HTMLInputElement) {
    // The user may be typing in it.
    focused.placeholder = successor.placeholder;
    successor.replaceWith(focused);
  }
  document.getElementById(focused?.id ?? "")?.focus({ preventScroll: true });

  find("#problem", HTMLElement).textContent = problem;
  find("#problem", HTMLElement).classList.toggle("question", body.querySelector("#problem.question") !== null);
  find("#said", HTMLElement).textContent = reading.querySelector("#size")?.textContent ?? "";
  find("#empty", HTMLElement).hidden = fragment !== "" || problem !== "";
  showLine.dataset.line = /\bline (\d+)/i.exec(problem)?.[1] ?? "";
  showLine.textContent = `Go to line ${showLine.dataset.line}`;
  showLine.hidden = showLine.dataset.line === "" || (file !== undefined && !fileIsShown);
  document.getElementById(waiting ?? "")?.click();
  waiting = undefined;
}

/**
 * @param {File | undefined} chosen
 * @param {boolean} [shown] whether its text is in the box
 */
function hold(chosen, shown = false) {
  file = chosen;
  fileIsShown = shown;
  fileName.textContent = chosen ? chosen.name : String(fileName.dataset.idle);
  root.classList.toggle("beside-file", chosen !== undefined && !shown);
}

/** @param {File | undefined} chosen */
async function take(chosen) {
  if (!chosen) {
    return;
  }
  hold(chosen);
  // What was said of the last file is not true of this one.
  forget();
  outdate();
  const shown = chosen.size <= SHOWN_BYTES ? await chosen.text().catch(() => "\0") : "\0";
  if (file === chosen) {
    hold(chosen, !shown.includes("\0") && !shown.includes("\uFFFD"));
    text.value = fileIsShown ? shown : text.value;
    await read();
  }
}

text.addEventListener("input", () => {
  if ((file && !fileIsShown) || text.value === "") {
    forget();
  }
  hold(undefined);
  readSoon();
});

find("#choose", HTMLElement).addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  void take(chooser.files?.[0]);
  // So that the same file, once mended, can be chosen again.
  chooser.value = "";
});

document.addEventListener("paste", (event) => {
  // A spreadsheet copies its cells as both a picture and text, and the text is what is meant.
  if (event.clipboardData?.files.length && !event.clipboardData.types.includes("text/plain")) {
    event.preventDefault();
    void take(event.clipboardData.files[0]);
  } else if (event.target === text && text.selectionEnd - text.selectionStart === text.value.length) {
    forget();
  }
});

for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      root.classList.toggle("dropping", name === "dragover");
      void take(name === "drop" ? event.dataTransfer.files[0] : undefined);
    }
  });
}

/** @param {string} url gives the maze as a save file, without keeping it */
async function saveUnkept(url) {
  const answer = await request(`${url}?${choices.query()}`, { method: "POST", body: content() });
  if (answer.ok) {
    save(new File([answer.body], "maze.json"));
  } else {
    report(answer, () => void saveUnkept(url));
  }
}

reading.addEventListener("click", (event) => {
  const url = around(event, "#save-file")?.dataset.target;
  if (url) {
    void saveUnkept(url);
  }
});

reading.addEventListener("submit", (event) => event.preventDefault());
choices.follow(reading, () => void read(), readSoon);

find("#empty", HTMLElement).addEventListener("click", async (event) => {
  const example = around(event, "button")?.firstElementChild;
  if (example instanceof HTMLImageElement) {
    await take(new File([await (await fetch(example.src)).blob()], "example.png"));
  } else if (example) {
    forget();
    text.value = example.textContent ?? "";
    await read();
  }
  if (example) {
    document.getElementById("to-player")?.focus({ preventScroll: true });
  }
});

reading.addEventListener("click", (event) => {
  const link = around(event, "a");
  if (link && reading.getAttribute("aria-busy") === "true") {
    event.preventDefault();
    waiting = link.id;
  }
});

on(reading, "clew:cell", ({ id, name, slot }) => {
  const board = find("#maze", HTMLElement);
  const byKeyboard = document.activeElement === board;
  const end = find("[name=picks]:checked", HTMLInputElement).value;
  if (cellAt(board, slot).matches("[data-state=wall]")) {
    find("#note", HTMLElement).textContent = `${name} is a wall.`;
    return;
  }
  Object.assign(find(`#${end}`, HTMLElement), { value: id });
  choices.choose(end, id);
  void read().then(() => {
    const next = document.getElementById("maze");
    return byKeyboard && next && walk(next, slot);
  });
});

showLine.addEventListener("click", () => {
  const lines = text.value.split("\n");
  const index = Number(showLine.dataset.line) - 1;
  const from = lines.slice(0, index).reduce((length, line) => length + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(from, from + (lines[index]?.length ?? 0));
  text.scrollTop = (text.scrollHeight * index) / lines.length - text.clientHeight / 2;
});

hold(undefined);
// A text too long to remember is put back in the box by the browser, just after this event. By then the
// user may have opened something else, which is not to be replaced.
addEventListener(
  "pageshow",
  ({ persisted }) => persisted || setTimeout(() => reading.hasAttribute("aria-busy") || recall()),
);
