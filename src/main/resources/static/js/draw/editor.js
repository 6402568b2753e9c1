// The drawing page: joins the tools, the history and the server's results to one sketch.
import { flushAddress, writeAddress } from "../address.js";
import { around, find, queryOf } from "../dom.js";
import { save } from "../download.js";
import { Canvas } from "./canvas.js";
import { followKeys, followPointer } from "./input.js";
import { Results } from "./results.js";
import { Sketch } from "./sketch.js";
import { Stroke } from "./strokes.js";

const UNDO_STEPS = 500;
const RULES = ["moves", "breaks", "turn", "facing", "goals", "climb"];
const ZOOMS = [1, 2, 4, 8];

const root = find("#editor", HTMLElement);
const canvas = new Canvas(find("#maze", HTMLElement));
const rules = find("#rules", HTMLFormElement);
const blank = find("#blank", HTMLFormElement);
const cost = find("#cost", HTMLSelectElement);
const lock = find("#lock", HTMLSelectElement);
const starts = find("#starts", HTMLSelectElement);
const note = find("#note", HTMLElement);
const brushes = [...find("#brushes", HTMLElement).querySelectorAll("button")];
const results = new Results(String(root.dataset.results), showResult);

let sketch = Sketch.read(String(root.dataset.file));
const original = sketch.write();
/** Every drawing so far as a save file, and the place of the one on screen. */
const drawings = { files: [original], at: 0 };
/** @type {Stroke | undefined} */
let stroke;
/** @type {import("./results.js").Result["figures"]} the figures on screen, and those from before the last change */
let figures = {};
let earlierFigures = figures;
/** @type {HTMLElement | null} a link or button that was pressed before the drawing had its address */
let waiting = null;
let zoom = 0;
/** @type {Record<string, string>} the rules in force, for the save file */
let savedRules = {};
/** Whether the drawing on screen has no address, since the server could not keep it. */
let unkept = false;

/** @type {(id: string, unavailable: boolean) => void} */
const dim = (id, unavailable) => find(`#${id}`, HTMLElement).setAttribute("aria-disabled", String(unavailable));

function showStaleness() {
  canvas.board.setAttribute("aria-busy", String(results.stale));
  for (const id of ["#caption", "#figures"]) {
    find(id, HTMLElement).classList.toggle("stale", results.stale);
  }
}

function redraw() {
  canvas.show(sketch);
  results.want(sketch.write(), String(queryOf(rules)));
  showStaleness();
  root.toggleAttribute("data-heights", sketch.heights.length > 0);
  dim("undo", drawings.at === 0);
  dim("redo", drawings.at === drawings.files.length - 1);
}

/** @param {import("./results.js").Result} result */
function showResult(result) {
  canvas.show(sketch, result);
  showStaleness();
  find("#caption", HTMLElement).textContent = result.summary;
  figures = result.figures;
  for (const [name, value] of Object.entries(figures)) {
    const change = document.createElement("small");
    const by = value === null ? 0 : Number((value - (earlierFigures[name] ?? value)).toFixed(2));
    change.textContent = by === 0 ? "" : ` ${by > 0 ? "+" : "−"}${Math.abs(by)}`;
    find(`[data-figure=${name}]`, HTMLElement).replaceChildren(String(value ?? "–"), change);
  }
  // A generated maze keeps its seed, and with it its short link, until it is changed.
  const maze = sketch.write() === original ? String(root.dataset.maze) : result.maze;
  unkept = maze === "";
  find("#unkept", HTMLElement).textContent = unkept
    ? `${result.unkept} Download the save file, so as not to lose it.`
    : "";
  for (const needsAddress of ["#to-player", "#ways-out [data-copy-link]"]) {
    find(needsAddress, HTMLElement).hidden = unkept;
  }
  if (!unkept) {
    writeAddress(`${maze}&${result.rules}`);
  }
  find("#to-player", HTMLAnchorElement).search = `${maze}&${result.playable}`;
  Object.assign(find("#to-walk", HTMLAnchorElement), { search: maze, hidden: unkept || sketch.goals.length === 0 });
  savedRules = Object.fromEntries([...new URLSearchParams(result.playable)].filter(([name]) => RULES.includes(name)));
  find("#save", HTMLAnchorElement).search = [maze, new URLSearchParams(savedRules)].join("&").replace(/&$/, "");
  find("#kept", HTMLElement).hidden = !maze.startsWith("kept=");
  waiting?.click();
}

function beginChange() {
  earlierFigures = results.stale ? {} : figures;
  waiting = null;
  note.textContent = "";
}

/** Makes what is on screen one step of the history, unless nothing has changed. */
function commit() {
  const file = sketch.write();
  if (file !== drawings.files[drawings.at]) {
    drawings.files = [...drawings.files.slice(0, drawings.at + 1), file].slice(-UNDO_STEPS);
    drawings.at = drawings.files.length - 1;
  }
  redraw();
}

/** @param {-1 | 0 | 1} steps through the history; a stroke under way is the first thing to be undone */
function travel(steps) {
  beginChange();
  drawings.at = Math.max(0, Math.min(drawings.files.length - 1, drawings.at + (stroke ? 0 : steps)));
  stroke = undefined;
  sketch = Sketch.read(drawings.files[drawings.at]);
  redraw();
}

/** @param {string} tool */
function takeUp(tool) {
  root.dataset.tool = tool;
  brushes.forEach((button) => button.setAttribute("aria-pressed", String(button.value === tool)));
}

/**
 * What follows a tool's name, when it is announced.
 * @param {string} tool
 */
function setting(tool) {
  /** @type {Record<string, string>} */
  const settings = {
    terrain: `, cost ${cost.value}`,
    start: starts.value === "add" ? ", one more" : "",
    key: ` ${lock.value}`,
    door: ` ${lock.value.toUpperCase()}`,
  };
  return settings[tool] ?? "";
}

/** @param {-1 | 1} way */
function changeZoom(way) {
  const room = find(".board-room", HTMLElement);
  const across = (room.scrollLeft + room.clientWidth / 2) / room.scrollWidth;
  const down = (room.scrollTop + room.clientHeight / 2) / room.scrollHeight;
  zoom = Math.max(0, Math.min(ZOOMS.length - 1, zoom + way));
  root.style.setProperty("--zoom", String(ZOOMS[zoom]));
  room.style.setProperty("--scrolling", zoom === 0 ? "hidden" : "scroll");
  room.scrollTo(across * room.scrollWidth - room.clientWidth / 2, down * room.scrollHeight - room.clientHeight / 2);
  dim("zoom-out", zoom === 0);
  dim("zoom-in", zoom === ZOOMS.length - 1);
}

/** @type {import("./input.js").Hand} */
const hand = {
  press(point) {
    beginChange();
    const brush = {
      tool: String(root.dataset.tool),
      cost: Number(cost.value),
      lock: lock.value,
      addsStarts: starts.value === "add",
      maxStarts: Number(root.dataset.maxStarts),
      maxGoals: Number(root.dataset.maxGoals),
      refuse: (/** @type {string} */ reason) => note.textContent === reason || (note.textContent = reason),
    };
    stroke = new Stroke(sketch, brush, point);
    redraw();
  },
  drag(point) {
    stroke?.drag(point);
    redraw();
  },
  release() {
    stroke?.release();
    stroke = undefined;
    commit();
  },
  cancel: () => travel(0),
  switchesEdges: () => sketch.thin && root.dataset.tool === "wall",
  choose(key) {
    const isCost = /^[1-9]$/.test(key);
    const initial = isCost ? "t" : key === "a" ? "s" : key;
    const button = brushes.find(({ value }) => value[0] === initial);
    if (button) {
      const tool = button.value;
      cost.value = isCost ? key : cost.value;
      if (tool === "start") {
        starts.value = key === "a" ? "add" : "one";
      } else if ((tool === "key" || tool === "door") && tool === root.dataset.tool) {
        lock.selectedIndex = (lock.selectedIndex + 1) % lock.length;
      }
      takeUp(tool);
      note.textContent = `${button.textContent?.trim()}${setting(tool)}`;
    }
    return button !== undefined;
  },
};

followPointer(canvas, hand);
followKeys(canvas.board, hand);
brushes.forEach((button) => button.addEventListener("click", () => takeUp(button.value)));
cost.addEventListener("change", () => takeUp("terrain"));
find("#undo", HTMLElement).addEventListener("click", () => travel(-1));
find("#redo", HTMLElement).addEventListener("click", () => travel(1));
find("#zoom-out", HTMLElement).addEventListener("click", () => changeZoom(-1));
find("#zoom-in", HTMLElement).addEventListener("click", () => changeZoom(1));

/**
 * The maze takes the tools' keys while it has the focus. They work elsewhere too, for those who draw with a pointer.
 * @param {KeyboardEvent} event
 */
function choosesTool(event) {
  const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  return !taken && !around(event, "input, select, dialog") && find("#single-keys", HTMLInputElement).checked;
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (
    (event.ctrlKey || event.metaKey) &&
    (key === "z" || key === "y") &&
    !around(event, "[type=number], [inputmode]")
  ) {
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? 1 : -1);
  } else if (key === "escape" && stroke) {
    hand.cancel();
  } else if (choosesTool(event)) {
    hand.choose(key);
  }
});

rules.addEventListener("change", (event) => {
  if (around(event, "[name=diagonals]")) {
    // The default heuristic depends on the moves, and one chosen for the others could overestimate.
    rules.querySelector("[name=heuristic]")?.remove();
  }
  beginChange();
  redraw();
});

rules.addEventListener("submit", (event) => event.preventDefault());

blank.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(blank);
  beginChange();
  earlierFigures = {};
  find("#problem", HTMLElement).textContent = "";
  sketch = new Sketch(Number(fields.get("rows")), Number(fields.get("cols")), fields.get("walls") === "thin");
  commit();
});

// Every way out carries the drawing's address, so it waits until the last stroke is in it.
find("#ways-out", HTMLElement).addEventListener("click", (event) => {
  waiting = results.stale ? around(event, "a, button") : null;
  if (waiting) {
    event.preventDefault();
    event.stopPropagation();
    void results.ask();
  } else if (unkept && around(event, "#save")) {
    event.preventDefault();
    save(new File([sketch.write(savedRules)], "maze.json"));
  } else {
    results.spare();
    flushAddress();
  }
});

addEventListener("beforeunload", (event) => {
  flushAddress();
  if ((results.stale || unkept) && drawings.files.length > 1) {
    event.preventDefault();
  }
});

results.spare(new URLSearchParams(root.dataset.maze).get("kept") ?? "");
takeUp("wall");
redraw();
