// Lights a cell, its numbers on the axes, its entries in the panels and its nodes in the tree. Entries and nodes name their cell in data-cell,
// as clew.view.Pointer writes it.
import { cellAt, identify, isGraph, isTiles, placeOf, rowLengths, slotOf } from "../board.js";
import { numbersOf } from "../board/axes.js";
import { lightAxes } from "../tile-axes.js";

/**
 * @typedef {object} Target
 * @property {string} [cell] none for what is nowhere on the board, such as a fold
 * @property {string} [of] the state, where only one of a cell's states is meant
 * @property {string} [node] the id of a node, where only that one is meant
 * @property {boolean} [unreached] whether the board shows that the search has not been there
 */

/** @type {Element[]} */
let lit = [];

/**
 * @param {HTMLElement} board
 * @param {Element} cell
 */
export function keyOf(board, cell) {
  return isGraph(board) ? String(slotOf(cell)) : identify(board, slotOf(cell)).id;
}

/**
 * Nothing if the cell lies outside the window of a large maze.
 * @param {HTMLElement} board
 * @param {string} key
 */
function cellOf(board, key) {
  if (isGraph(board)) {
    return cellAt(board, Number(key));
  }
  const [top, left] = String(board.dataset.corner).split(",").map(Number);
  const [row, col] = key.split(",").map((place, axis) => Number(place) - (axis ? left : top));
  const lengths = rowLengths(board);
  const inside = col >= 0 && col < (lengths[row] ?? 0);
  return inside
    ? cellAt(
        board,
        lengths.slice(0, row).reduce((sum, length) => sum + length, col),
      )
    : undefined;
}

/**
 * @param {Element | null | undefined} element
 * @param {"data-pointed" | "data-leads"} how
 */
function mark(element, how) {
  if (element) {
    element.setAttribute(how, "");
    lit.push(element);
  }
}

export function darken() {
  for (const element of lit) {
    element.removeAttribute("data-pointed");
    element.removeAttribute("data-leads");
    if (element.matches(".pointed, g.lit")) {
      element.remove();
    }
  }
  lit = [];
}

/**
 * @param {HTMLElement} root the player
 * @param {Target} target
 * @returns {Element[]} the nodes that are lit
 */
export function light(root, { cell, of, node }) {
  darken();
  const selector = `[data-cell="${cell}"]${of ? `[data-of="${of}"]` : ""}`;
  const entries = [...root.querySelectorAll(`:is(#panels, #trace-table) ${selector}`)];
  const nodes = [...root.querySelectorAll(`.search-tree ${node ? `#${node}` : selector}`)];
  entries.forEach((entry) => mark(entry, "data-pointed"));
  for (const pointed of nodes) {
    mark(pointed, "data-pointed");
    /** @type {Element | null} */
    let above = pointed;
    for (
      ;
      above && !above.hasAttribute("data-leads");
      above = document.getElementById(above.getAttribute("data-up") ?? "")
    ) {
      mark(above, "data-leads");
    }
  }
  const board = root.querySelector("#maze");
  if (cell && board instanceof HTMLElement) {
    const shown = cellOf(board, cell);
    if (shown instanceof HTMLElement) {
      numbersOf(board, placeOf(board, slotOf(shown))).forEach((number) => mark(number, "data-leads"));
    } else if (shown && isTiles(board)) {
      lit.push(lightAxes(board, shown, placeOf(board, slotOf(shown))));
    }
    if ([...entries, ...nodes].some((element) => !element.closest("[hidden]"))) {
      lightCell(board, cell);
    }
  }
  return nodes;
}

/**
 * @param {HTMLElement} board
 * @param {string} key
 */
function lightCell(board, key) {
  const cell = cellOf(board, key);
  mark(cell, "data-pointed");
  if (cell && isTiles(board)) {
    // A tile's own outline lies under its neighbours and its walls.
    const outline = document.createElementNS(String(cell.namespaceURI), "path");
    outline.setAttribute("class", "pointed");
    outline.setAttribute("d", String(cell.getAttribute("d")));
    cell.closest("svg")?.append(outline);
    lit.push(outline);
  }
}
