// Reads and sets the cells of a board. A cell's place in reading order is its slot.
import { find } from "./dom.js";

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
export function cellAt(board, slot) {
  const cols = Number(board.dataset.cols);
  return /** @type {HTMLElement} */ (board.children[Math.floor(slot / cols)].children[slot % cols]);
}

/** @param {Element} cell */
export function slotOf(cell) {
  const row = /** @type {HTMLElement} */ (cell.parentElement);
  const board = /** @type {HTMLElement} */ (row.parentElement);
  return [...board.children].indexOf(row) * row.children.length + [...row.children].indexOf(cell);
}

/**
 * A slot's row and column in the whole maze, of which the board may be a window.
 * @param {HTMLElement} board
 * @param {number} slot
 */
export function positionOf(board, slot) {
  const cols = Number(board.dataset.cols);
  const [top, left] = String(board.dataset.corner).split(",").map(Number);
  return { row: top + Math.floor(slot / cols), col: left + (slot % cols) };
}

/**
 * Moves the ring that points out the current cell where cells are small.
 * @param {HTMLElement} board
 */
export function locate(board) {
  const ring = find(".locator", HTMLElement, board);
  const cell = board.querySelector(".here");
  ring.hidden = cell === null;
  if (cell) {
    const cols = Number(board.dataset.cols);
    const slot = slotOf(cell);
    ring.style.top = `calc(${Math.floor(slot / cols) + 0.5} * var(--cell))`;
    ring.style.left = `calc(${(slot % cols) + 0.5} * var(--cell))`;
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
  for (const group of cells ? cells.split(";") : []) {
    const [slots, state, classes, label] = group.split("|");
    for (const slot of slots.split(" ")) {
      const cell = cellAt(board, Number(slot));
      cell.dataset.state = state;
      cell.className = classes;
      cell.textContent = label;
    }
  }
}
