// Joins the controls of /walk to the game.
import { publicAddress } from "../address.js";
import { copy } from "../clipboard.js";
import { around, find } from "../dom.js";
import { arrowOf } from "./arrows.js";
import { followFinger } from "./finger.js";
import { Game } from "./game.js";
import { Maze } from "./maze.js";

const root = find(".walk", HTMLElement);
const query = String(root.dataset.query);
const game = new Game(new Maze(String(root.dataset.table)), query);
const { view } = game.camera;
const fogSwitch = find("#fog-switch", HTMLElement);
const hasDiagonalArrows = document.querySelector("[data-way=up-left]") !== null;

followFinger(
  game.camera,
  () => game.journey,
  (way) => game.go(way),
  (bearing) => game.bump(bearing),
);

/** The puzzle's address, which says nothing of any walk. */
const puzzle = () => new URL(`?${query}${root.classList.contains("fogged") ? "&fog=true" : ""}`, location.href).href;

function switchFog() {
  const fogged = root.classList.toggle("fogged");
  fogSwitch.setAttribute("aria-pressed", String(fogged));
  history.replaceState(null, "", puzzle());
  root.querySelectorAll("input[name=fog]").forEach((field) => field.toggleAttribute("disabled", !fogged));
  for (const link of document.querySelectorAll("a[data-keeps-fog]")) {
    if (link instanceof HTMLAnchorElement) {
      link.search = link.search.replace("&fog=true", "") + (fogged ? "&fog=true" : "");
    }
  }
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const BUTTONS = {
  hint: () => game.hint(),
  undo: () => game.undo(),
  restart: () => {
    game.restart();
    view.focus({ preventScroll: true });
  },
  "fog-switch": switchFog,
  "share-maze": (button) => void copy(publicAddress(puzzle()), button),
};

root.addEventListener("click", (event) => {
  const button = around(event, "button");
  if (button?.dataset.way) {
    game.press(button.dataset.way);
  } else if (button) {
    BUTTONS[button.id]?.(button);
  }
});

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const arrow = arrowOf(event);
  if (arrow && (hasDiagonalArrows || !arrow.includes("-"))) {
    return () => game.press(arrow);
  }
  if ([" ", "Escape"].includes(event.key) && event.target === view) {
    return () => game.describe();
  }
  return { backspace: () => game.undo(), h: () => game.hint() }[event.key.toLowerCase()];
}

document.addEventListener("keydown", (event) => {
  // Letters work only while the focus is on this page's own controls, so that they cannot be pressed by accident.
  const elsewhere = around(event, "input, textarea, dialog") || (event.key.length === 1 && !around(event, ".walk"));
  const action = elsewhere || event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event);
  if (action && !game.journey.finished) {
    event.preventDefault();
    action();
  }
});

// The ring is for those who came by Tab. Everyone else can see where the keys go.
view.addEventListener("blur", () => view.classList.add("tabbed"));
view.addEventListener("pointerdown", () => view.classList.remove("tabbed"));
view.focus({ preventScroll: true });
root.classList.add("ready");
