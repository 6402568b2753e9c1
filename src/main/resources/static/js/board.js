// Reads and sets the cells of a board, whichever way it is drawn. A cell's place in reading order is its slot.
import { renumber } from "./board/axes.js";
import { begin, fadeFrom, glide } from "./board/motion.js";
import { find } from "./dom.js";
import { edgesOf, nameOf, reveal } from "./graph/nodes.js";
import { centreOf, redraw, tableOf } from "./tiles.js";

/** @typedef {HTMLElement | SVGElement} Cell */

/** @type {WeakMap<HTMLElement, Element | null>} each board's current cell, which saves a search among all its cells */
const current = new WeakMap();

// At a zoom such as 110%, lines snap to the screen's pixels. The style sheet must know their size, which the thinnest
// line that the browser will draw gives away.
function measureScreen() {
  const root = document.documentElement;
  const isZoomed = !Number.isInteger(devicePixelRatio);
  root.style.columnRule = isZoomed ? "0.1px solid" : "";
  const pixel = isZoomed ? `${1.001 * parseFloat(getComputedStyle(root).columnRuleWidth)}px` : "";
  root.style.setProperty("--screen-pixel", pixel);
}
measureScreen();
addEventListener("resize", measureScreen);

/** @param {HTMLElement} board */
export const isGraph = (board) => board.classList.contains("graph");

/** @param {HTMLElement} board */
export const isTiles = (board) => board.classList.contains("tiles");

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
export function cellAt(board, slot) {
  const cols = Number(board.dataset.cols);
  return /** @type {Cell} */ (
    isGraph(board) || isTiles(board)
      ? find(".cells", SVGElement, board).children[slot]
      : board.children[Math.floor(slot / cols)].children[slot % cols]
  );
}

/** @param {Element} cell */
export function slotOf(cell) {
  const row = /** @type {HTMLElement} */ (cell.parentElement);
  const board = /** @type {HTMLElement} */ (row.parentElement);
  const before = cell instanceof SVGElement ? 0 : [...board.children].indexOf(row) * row.children.length;
  return before + [...row.children].indexOf(cell);
}

/**
 * How many slots each row has.
 * @param {HTMLElement} board
 * @returns {number[]}
 */
export function rowLengths(board) {
  return isTiles(board) ? tableOf(board).lengths : Array(Number(board.dataset.rows)).fill(Number(board.dataset.cols));
}

/**
 * A slot's row and column on the board.
 * @param {HTMLElement} board
 * @param {number} slot
 */
export function placeOf(board, slot) {
  const lengths = rowLengths(board);
  const place = { row: 0, col: slot };
  while (place.col >= lengths[place.row]) {
    place.col -= lengths[place.row++];
  }
  return place;
}

/**
 * A slot's cell as an address writes it and as users read it. The board may be a window on a larger maze.
 * @param {HTMLElement} board
 * @param {number} slot
 */
export function identify(board, slot) {
  if (isGraph(board)) {
    const name = nameOf(cellAt(board, slot));
    return { id: name, name };
  }
  const [top, left] = String(board.dataset.corner).split(",").map(Number);
  const { row, col } = placeOf(board, slot);
  return { id: `${top + row},${left + col}`, name: `(${top + row}, ${left + col})` };
}

/** @param {Cell} cell */
export function labelOf(cell) {
  return (
    (cell instanceof SVGPathElement ? cell.dataset.label : (cell.querySelector(".label") ?? cell).textContent) ?? ""
  );
}

/**
 * Points out the current cell: with a ring or the mouse, and in a graph by scrolling to it.
 * @param {HTMLElement} board
 */
export function locate(board) {
  const legend = board.id === "maze" && !isGraph(board) ? board.closest(".player")?.querySelector(".legend") : null;
  // The start looks different once it is on the route, and so must its key.
  legend
    ?.querySelector(".start")
    ?.setAttribute("data-state", board.querySelector(".start")?.matches("[data-state=route]") ? "route" : "open");
  if (!current.has(board)) {
    current.set(board, board.querySelector(".here"));
    if (board.classList.contains("dense")) {
      // If the script cannot be fetched, the cells go on painting themselves.
      import("./board/canvas.js").then(({ paintOnCanvas }) => paintOnCanvas(board)).catch(() => {});
    }
    if (legend?.querySelector(".detail, i:not(:empty)")) {
      import("./board/legend.js").then(({ fitLegend }) => fitLegend(board, legend)).catch(() => {});
    }
  }
  const cell = current.get(board) ?? null;
  if (isGraph(board)) {
    reveal(board, cell);
    return;
  }
  const ring = /** @type {Cell} */ (
    isTiles(board) ? find(".locator", Element, board) : [...board.children].find((child) => child.matches(".locator"))
  );
  const wasShown = !ring.hasAttribute("hidden");
  ring.toggleAttribute("hidden", cell === null);
  if (cell && isTiles(board)) {
    const [x, y] = centreOf(cell);
    ring.setAttribute("cx", String(x));
    ring.setAttribute("cy", String(y));
  } else if (cell) {
    const { row, col } = placeOf(board, slotOf(cell));
    const [across, down] = [Number(ring.dataset.cols) - 1 - col, Number(ring.dataset.rows) - 1 - row];
    const on = `${cell.getAttribute("data-state")} ${cell.className}`;
    Object.assign(ring.dataset, { rows: row + 1, cols: col + 1, on });
    // A longer slide would cross walls.
    if (wasShown && Math.max(Math.abs(across), Math.abs(down)) === 1) {
      glide(board, ring, `${across * 100}%, ${down * 100}%`);
    }
  }
}

/**
 * Applies the changes that clew.view.Changes wrote.
 * @param {HTMLElement} board
 * @param {DOMStringMap} changes
 */
export function paint(board, { corner, recolour, cells }) {
  const moved = corner && corner !== board.dataset.corner;
  if (moved) {
    board.dataset.corner = corner;
    renumber(board);
  }
  if (recolour) {
    const [from, to] = recolour.split(" ");
    board.querySelectorAll(`[data-state="${from}"]`).forEach((cell) => cell.setAttribute("data-state", to));
  }
  const changes = (cells ? cells.split(";") : []).flatMap((group) => {
    const [gaps, state, classes, label] = group.split("|");
    let slot = 0;
    return gaps.split(" ").map((gap) => ({ slot: (slot += parseInt(gap, 36)), state, classes, label }));
  });
  const ofCells = changes.filter(({ state }) => state !== "edge");
  // On a dense board the motion would be too small to see.
  const gentle = begin(board, moved || recolour || board.classList.contains("dense") ? Infinity : ofCells.length);
  const fades = gentle ? ofCells.map(({ slot }) => fadeFrom(cellAt(board, slot))) : [];
  for (const { slot, state, classes, label } of changes) {
    if (state === "edge") {
      set(edgesOf(board)[slot], "class", classes);
    } else {
      show(cellAt(board, slot), state, classes, label);
    }
  }
  fades.forEach((fade) => fade());
  if (current.has(board)) {
    const candidates = [current.get(board), ...ofCells.map(({ slot }) => cellAt(board, slot))];
    current.set(board, candidates.find((cell) => cell?.classList.contains("here")) ?? null);
  }
  if (isTiles(board)) {
    redraw(board, recolour ? undefined : ofCells.map(({ slot }) => slot));
  }
}

/**
 * @param {Cell} cell
 * @param {string} state
 * @param {string} classes
 * @param {string} label
 */
function show(cell, state, classes, label) {
  set(cell, "data-state", state === "outside" ? "" : state);
  set(cell, "class", classes);
  if (cell instanceof SVGPathElement) {
    set(cell, "data-label", label);
  } else {
    (cell.querySelector(".label") ?? cell).textContent = label;
  }
}

/**
 * @param {Element} element
 * @param {string} attribute
 * @param {string} value empty to remove it
 */
function set(element, attribute, value) {
  if (value) {
    element.setAttribute(attribute, value);
  } else {
    element.removeAttribute(attribute);
  }
}
