// Lights a tile's numbers on the axes that clew.web.player.svg.TilingRulers wrote.
import { find } from "./dom.js";
import { centreOf, tableOf } from "./tiles.js";

/** @param {Element} text */
const pointOf = (text) => ["x", "y"].map((axis) => Number(text.getAttribute(axis)));

/**
 * A place in a ring is lit on the rim, straight out from its cell.
 * @param {Element} ruler
 * @param {Element} cell
 */
function onRim(ruler, cell) {
  const { x: left, width } = /** @type {SVGSVGElement} */ (ruler.closest("svg")).viewBox.baseVal;
  const middle = left + width / 2;
  const reach = (/** @type {number[]} */ [x, y]) => Math.hypot(x - middle, y - middle);
  const scale = reach(pointOf(find(".col", SVGElement, ruler))) / reach(centreOf(cell));
  return centreOf(cell).map((at) => middle + (at - middle) * scale);
}

/**
 * @param {HTMLElement} board
 * @param {Element} cell
 * @param {{ row: number, col: number }} place
 * @returns {Element} what was added to the board, for the caller to remove
 */
export function lightAxes(board, cell, { row, col }) {
  const ruler = find(".ruler", SVGElement, board);
  const { wraps, lengths } = tableOf(board);
  const nth = (/** @type {string} */ axis, /** @type {number} */ n) => pointOf(ruler.querySelectorAll(axis)[n]);
  /** @type {[number, number[]][]} */
  let numbers = [];
  if (!wraps) {
    numbers = [
      [row, nth(".row", row)],
      [col, nth(".col", col)],
    ];
  } else if (row > 0) {
    numbers = [
      [row, nth(".ring", row - 1)],
      [col, onRim(ruler, cell)],
    ];
  }
  // A ring's number must cover its tag.
  const em = Math.max(wraps ? 44 : 0, Number(ruler.getAttribute("font-size")));
  const lit = document.createElementNS(String(ruler.namespaceURI), "g");
  lit.setAttribute("class", wraps && lengths[row] !== lengths.at(-1) ? "lit inner" : "lit");
  lit.setAttribute("font-size", String(em));
  lit.innerHTML = numbers
    .map(([number, [x, y]]) => {
      const width = em * (1 + 0.6 * String(number).length);
      return `<rect x="${x - width / 2}" y="${y - 0.7 * em}" width="${width}" height="${1.4 * em}" rx="${0.4 * em}"/><text x="${x}" y="${y}">${number}</text>`;
    })
    .join("");
  ruler.append(lit);
  return lit;
}
