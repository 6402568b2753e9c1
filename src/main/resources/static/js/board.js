// Reads and sets the cells of a board, whichever way it is drawn. A cell's place in reading order is its slot.
import { find } from "./dom.js";
import { edgesOf, nameOf, reveal } from "./graph/nodes.js";
import { centreOf, redraw, tableOf } from "./tiles.js";

/** @typedef {HTMLElement | SVGElement} Cell */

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
 * Points out the current cell: with a ring where cells are small, and in a graph by scrolling to it.
 * @param {HTMLElement} board
 */
export function locate(board) {
  const cell = board.querySelector(".here");
  if (isGraph(board)) {
    reveal(board, cell);
    return;
  }
  const ring = /** @type {Cell} */ (find(".locator", Element, board));
  ring.toggleAttribute("hidden", cell === null);
  if (cell && isTiles(board)) {
    const [x, y] = centreOf(cell);
    ring.setAttribute("cx", String(x));
    ring.setAttribute("cy", String(y));
  } else if (cell) {
    const { row, col } = placeOf(board, slotOf(cell));
    ring.style.top = `calc(${row + 0.5} * var(--cell))`;
    ring.style.left = `calc(${col + 0.5} * var(--cell))`;
  }
}

/**
 * Applies the changes that clew.view.Changes wrote.
 * @param {HTMLElement} board
 * @param {DOMStringMap} changes
 */
export function paint(board, { corner, recolour, cells }) {
  if (corner && corner !== board.dataset.corner) {
    board.dataset.corner = corner;
  }
  if (recolour) {
    const [from, to] = recolour.split(" ");
    board.querySelectorAll(`[data-state="${from}"]`).forEach((cell) => cell.setAttribute("data-state", to));
  }
  /** @type {number[]} */
  const changed = [];
  for (const group of cells ? cells.split(";") : []) {
    const [gaps, state, classes, label] = group.split("|");
    let slot = 0;
    for (const gap of gaps.split(" ")) {
      slot += parseInt(gap, 36);
      if (state === "edge") {
        set(edgesOf(board)[slot], "class", classes);
      } else {
        show(cellAt(board, slot), state, classes, label);
        changed.push(slot);
      }
    }
  }
  if (isTiles(board)) {
    redraw(board, recolour ? undefined : changed);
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
