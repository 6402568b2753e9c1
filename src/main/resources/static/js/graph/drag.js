// Moves a graph's nodes, by pointer or with Shift and an arrow key. While a node moves, its edges are straight lines.
// When it comes to rest, its place goes into the address, and the server draws the graph again at the same step.
import { pageAddress } from "../address.js";
import { slotOf } from "../board.js";
import { cursorSlot, walk } from "../cells.js";
import { around, find, on } from "../dom.js";
import { loadRun } from "../navigation.js";
import { player } from "../player.js";
import { WAYS } from "../cell-cursor.js";
import { edgesOf, endsOf, nodesOf, placeOfNode, reveal } from "./nodes.js";

/** The SVG's units in one of the graph's. */
const SCALE = 100;
/** As clew.run.address.NodePlace allows. */
const FARTHEST = 10_000 * SCALE;
const KEY_STRIDE = 50;
const KEY_PAUSE_MS = 500;
/** A pointer that moves fewer pixels than this has only clicked. */
const SLOP = 5;

/** @type {Map<number, { x: number, y: number }>} the places that are shown, but not yet drawn by the server */
const moved = new Map();
let timer = 0;
let dragging = false;

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
function placeOf(board, slot) {
  return moved.get(slot) ?? placeOfNode(nodesOf(board)[slot]);
}

/**
 * @param {HTMLElement} board
 * @param {number} slot
 * @param {number} x
 * @param {number} y
 */
function move(board, slot, x, y) {
  const within = (/** @type {number} */ value) => Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, value)));
  const place = { x: within(x), y: within(y) };
  const node = nodesOf(board)[slot];
  const drawn = placeOfNode(node);
  moved.set(slot, place);
  node.setAttribute("transform", `translate(${place.x - drawn.x} ${place.y - drawn.y})`);
  const costs = find(".weights", SVGElement, board).children;
  [...edgesOf(board)].forEach((edge, index) => {
    if (endsOf(edge).includes(slot)) {
      const [from, to] = endsOf(edge).map((end) => placeOf(board, end));
      edge.innerHTML = `<path d="M${from.x} ${from.y}L${to.x} ${to.y}"/>`;
      costs[index].replaceChildren();
    }
  });
}

/** @param {HTMLElement} board */
async function keep(board) {
  const url = new URL(pageAddress());
  const others = url.searchParams.getAll("place").filter((place) => !moved.has(parseInt(place)));
  url.searchParams.delete("place");
  for (const place of [...others, ...[...moved].map(([slot, { x, y }]) => `${slot},${x / SCALE},${y / SCALE}`)]) {
    url.searchParams.append("place", place);
  }
  const walked = document.activeElement === board ? cursorSlot(board) : undefined;
  const { scrollLeft, scrollTop } = board;
  const { width, height } = find("svg", SVGElement, board).style;
  await loadRun(url, { replace: true, unless: () => dragging || timer !== 0 });
  const next = document.getElementById(board.id);
  if (next && next !== board) {
    Object.assign(find("svg", SVGElement, next).style, { width, height });
    next.scrollTo(scrollLeft, scrollTop);
    if (walked !== undefined) {
      walk(next, walked);
    }
  }
}

// Nodes can be moved where the page's address holds the graph.
on(document, "clew:player", () => {
  moved.clear();
  const screen = player()?.screen;
  const page = new URLSearchParams(screen?.transport.dataset.page);
  if (screen?.root.closest("[data-renewed]") && (page.has("maze") || page.has("kept"))) {
    for (const board of screen.root.querySelectorAll(".board.graph")) {
      board.classList.add("movable");
      board.setAttribute("aria-label", `${board.getAttribute("aria-label")} With Shift they move the node.`);
    }
  }
});

document.addEventListener("pointerdown", (down) => {
  const board = around(down, ".board.movable");
  const node = around(down, "[data-state]");
  if (!board || !node || down.button !== 0 || !down.isPrimary) {
    return;
  }
  const slot = slotOf(node);
  const from = placeOf(board, slot);
  const scale = find("svg", SVGSVGElement, board).getScreenCTM()?.a ?? 1;
  const held = new AbortController();
  const { signal } = held;
  const follow = (/** @type {PointerEvent} */ event) => {
    const [right, lower] = [event.clientX - down.clientX, event.clientY - down.clientY];
    dragging ||= Math.hypot(right, lower) >= SLOP;
    if (dragging && event.isPrimary) {
      player()?.pause();
      move(board, slot, from.x + right / scale, from.y + lower / scale);
    }
  };
  const release = () => {
    held.abort();
    if (dragging) {
      dragging = false;
      // The click that ends a drag chooses nothing.
      const swallow = (/** @type {Event} */ click) => click.stopPropagation();
      addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(50) });
      void keep(board);
    }
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
});

// On the window, so as to come before cells.js.
addEventListener(
  "keydown",
  (event) => {
    const board = around(event, ".board.movable");
    if (!board || !event.shiftKey || !(event.key in WAYS)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    const slot = cursorSlot(board);
    const { x, y } = placeOf(board, slot);
    const [down, right] = WAYS[event.key];
    player()?.pause();
    move(board, slot, x + KEY_STRIDE * right, y + KEY_STRIDE * down);
    reveal(board, nodesOf(board)[slot]);
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      void keep(board);
    }, KEY_PAUSE_MS);
  },
  { capture: true },
);
