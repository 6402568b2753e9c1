// Sends a prediction without leaving the page, and plays the run on to the next question. The server does the judging.
import { locate, paint, slotOf } from "./board.js";
import { around, find, on, queryOf } from "./dom.js";
import { loadRun } from "./navigation.js";

const FRAME_MS = 110;
const CHEER = "✓ Right";
const CHEER_MS = 1200;
const DOUBLE_CLICK_MS = 500;

let lastChoice = { cell: "", at: 0 };
/** The id of the control that the last answer came from, for the focus to return to. */
let answeredFrom = "";

/** @param {string} selector */
function textOf(selector) {
  return document.querySelector(selector)?.textContent?.replace(/\s+/g, " ").trim() ?? "";
}

/** Brings the cell that matters most to the middle of a board that scrolls, without moving the page. */
function centreBoard() {
  const frame = find(".boards", HTMLElement);
  const cell = [".taken", ".here", "[data-state=frontier]"]
    .map((kind) => frame.querySelector(kind)?.getBoundingClientRect())
    .find(Boolean);
  if (cell) {
    const { left, top, width, height } = frame.getBoundingClientRect();
    frame.scrollBy(cell.left - left - width / 2, cell.top - top - height / 2);
  }
}

/** Marks the current node's row in a graph's table, and scrolls to it. */
function showRow() {
  const node = document.querySelector("#maze.graph .here");
  const table = document.getElementById("nodes");
  const row = node && table?.querySelectorAll("tbody tr")[slotOf(node)];
  if (table && row instanceof HTMLElement) {
    row.ariaCurrent = "true";
    table.scrollTop = row.offsetTop - table.clientHeight / 2;
  }
}

/** Points out the current cell and line. The listing has no buttons here, so it takes the focus itself to be scrolled. */
function showPlace() {
  locate(find("#maze", HTMLElement));
  centreBoard();
  showRow();
  const listing = document.getElementById("listing");
  const line = listing?.querySelector("[aria-current]");
  if (listing && line instanceof HTMLElement) {
    listing.tabIndex = 0;
    listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
  }
}

/** Says so over the maze, where the student is looking: on a phone the score is out of view. */
function cheer() {
  const note = find("#note", HTMLElement);
  if (document.getElementById("praise") && !note.textContent) {
    note.textContent = CHEER;
    setTimeout(() => note.textContent === CHEER && note.replaceChildren(), CHEER_MS);
  }
}

async function playLeadIn() {
  const board = find("#maze", HTMLElement);
  for (const changes of find("#lead-in", HTMLTemplateElement).content.querySelectorAll("data")) {
    paint(board, changes.dataset);
    locate(board);
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
}

/** @param {string} url */
async function turnTo(url) {
  const before = find("#quiz", HTMLElement);
  const progress = textOf("#progress");
  // A round is one entry in the history. Its review keeps that entry, so that Back returns to the finished homework.
  await loadRun(url, { replace: !before.classList.contains("reviewing") });
  if (before.isConnected) {
    return;
  }
  showPlace();
  const onward = document.getElementById("onward");
  const asking = document.getElementById("cell") !== null;
  const next = onward ?? document.getElementById(asking ? answeredFrom : "progress");
  if (!document.activeElement?.closest("#code")) {
    next?.focus({ preventScroll: asking });
  }
  const news = onward ? [] : ["#praise", "#progress", asking ? "#caption" : "#score"];
  find("#announcement", HTMLElement).textContent = news.map(textOf).join(" ");
  if (progress !== textOf("#progress")) {
    cheer();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      await playLeadIn();
    }
  }
}

/** @param {Record<string, string>} added */
function send(added) {
  const form = find("#transport", HTMLFormElement);
  const fields = [...queryOf(form)].filter(([name]) => name !== "cell");
  void turnTo(`${form.action}?${new URLSearchParams([...fields, ...Object.entries(added)])}`);
}

on(document, "clew:cell", ({ id }, event) => {
  event.preventDefault();
  const choice = { cell: id, at: performance.now() };
  const doubled = choice.cell === lastChoice.cell && choice.at - lastChoice.at < DOUBLE_CLICK_MS;
  lastChoice = choice;
  if (!document.getElementById("cell")) {
    document.getElementById("onward")?.focus();
  } else if (!doubled) {
    answeredFrom = document.activeElement?.id ?? "";
    send({ cell: choice.cell });
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key.startsWith("Arrow") && around(event, "#maze")) {
    document.querySelector("[data-cursor]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});

document.addEventListener("submit", (event) => {
  if (around(event, "#transport")) {
    event.preventDefault();
    if (event.submitter instanceof HTMLButtonElement && event.submitter.name === "lang") {
      send({ lang: event.submitter.value });
    } else {
      answeredFrom = "cell";
      send({ cell: find("#cell", HTMLInputElement).value });
    }
  }
});

document.addEventListener("click", (event) => {
  const link = around(event, "a[data-turn]");
  if (link instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    lastChoice = { cell: "", at: 0 };
    void turnTo(link.href);
  }
});

showPlace();
