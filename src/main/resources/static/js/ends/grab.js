// Notices that the user takes hold of a start or a goal, or presses S or F on the maze, and loads what moves them.
import { around, on } from "../dom.js";
import { tell } from "../notice.js";

/** @typedef {"start" | "goal"} Kind */

/** @type {Record<string, Kind>} */
const KEYS = { s: "start", f: "goal" };
/** Within so many pixels of its middle, an end is taken however small its cell is. */
const REACH = { touch: 22, other: 7 };

let holding = false;

const unreachable = () => tell("Clew could not reach the server.");

/** @param {HTMLElement} board */
const kindsOn = (board) => /** @type {Kind[]} */ (board.dataset.drags?.split(" ") ?? []);

on(document, "clew:player", () => {
  const board = document.getElementById("maze");
  const ends = new URLSearchParams(board?.closest("[data-ends]")?.getAttribute("data-ends") ?? "");
  const keys = Object.entries(KEYS).filter(([, kind]) => ends.has(kind));
  if (board && keys.length > 0) {
    board.dataset.drags = keys.map(([, kind]) => kind).join(" ");
    const help = keys.map(([key, kind]) => ` ${key.toUpperCase()} puts the ${kind} there.`).join("");
    board.setAttribute("aria-label", board.getAttribute("aria-label") + help);
    // A browser decides whether a touch may scroll before a script could load, so this listens from the start.
    board.closest(".boards")?.addEventListener("touchmove", (event) => holding && event.preventDefault(), {
      passive: false,
    });
  }
});

/**
 * The nearest end within reach. On a graph that is a node's badge, since dragging the node moves the node.
 * @param {HTMLElement} board
 * @param {PointerEvent} event
 */
function endAt(board, { clientX, clientY, pointerType }) {
  const graph = board.matches(".graph");
  const reach = (pointerType === "touch" ? REACH.touch : REACH.other) / (graph ? 2 : 1);
  return kindsOn(board)
    .flatMap((kind) =>
      [...board.querySelectorAll(graph ? `.${kind} .for-${kind}` : `[data-state].${kind}`)].map((handle) => {
        const { x, y, width, height } = handle.getBoundingClientRect();
        const [across, down] = [Math.abs(x + width / 2 - clientX), Math.abs(y + height / 2 - clientY)];
        const near = across <= Math.max(reach, width / 2) && down <= Math.max(reach, height / 2);
        return { kind, handle, away: near ? Math.hypot(across, down) : Infinity };
      }),
    )
    .sort((one, other) => one.away - other.away)
    .find(({ away }) => away < Infinity);
}

// On the window, so as to come before graph/drag.js.
addEventListener(
  "pointerdown",
  (down) => {
    const board = around(down, ".boards")?.querySelector("[data-drags]");
    const end = board instanceof HTMLElement && down.isPrimary && down.button === 0 && !holding && endAt(board, down);
    if (!end) {
      return;
    }
    if (board.matches(".graph")) {
      down.stopPropagation();
    }
    holding = true;
    // What the pointer does while the script is loading reaches it afterwards, in order.
    const drag = import("./drag.js").then(({ take }) => take(end.kind, board, end.handle, down), unreachable);
    const held = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel", "keydown"]) {
      const pass = (/** @type {Event} */ event) => {
        if (event instanceof KeyboardEvent) {
          event.stopPropagation(); // no shortcut may change the run under the pointer
        } else if (/** @type {PointerEvent} */ (event).pointerId !== down.pointerId) {
          return;
        } else if (type !== "pointermove") {
          holding = false;
          held.abort();
        }
        void drag.then((taken) => taken?.handle(event));
      };
      addEventListener(type, pass, { capture: true, signal: held.signal });
    }
  },
  { capture: true },
);

document.addEventListener("keydown", (event) => {
  const board = around(event, "[data-drags]");
  const kind = KEYS[event.key.toLowerCase()];
  const cell = board?.querySelector("[data-cursor]");
  if (board && cell && kindsOn(board).includes(kind) && !(event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    import("./move.js").then(({ putAt }) => putAt(kind, board, cell), unreachable);
  }
});
