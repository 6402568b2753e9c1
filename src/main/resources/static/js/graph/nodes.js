// Reads a graph from the SVG that clew.web.player.svg.GraphSvg wrote.
import { find } from "../dom.js";

/** @param {HTMLElement} board */
export function nodesOf(board) {
  return /** @type {SVGGElement[]} */ ([...find(".cells", SVGElement, board).children]);
}

/** @param {HTMLElement} board */
export function edgesOf(board) {
  return /** @type {HTMLCollectionOf<SVGGElement>} */ (find(".edges", SVGElement, board).children);
}

/**
 * The slots of the nodes that an edge leads from and to.
 * @param {SVGGElement} edge
 */
export function endsOf(edge) {
  return String(edge.dataset.ends).split(" ").map(Number);
}

/** @param {Element} node */
export function nameOf(node) {
  return find(".name", SVGElement, node).textContent ?? "";
}

/**
 * Where the server drew a node, in the SVG's units.
 * @param {Element} node
 */
export function placeOfNode(node) {
  const name = find(".name", SVGElement, node);
  return { x: Number(name.getAttribute("x")), y: Number(name.getAttribute("y")) };
}

/**
 * Scrolls the board, never the page, to a node that is out of view.
 * @param {HTMLElement} board
 * @param {Element | null} node
 */
export function reveal(board, node) {
  if (node) {
    const view = board.getBoundingClientRect();
    const { left, right, top, bottom } = node.getBoundingClientRect();
    board.scrollBy(
      left < view.left || right > view.right ? (left + right - view.left - view.right) / 2 : 0,
      top < view.top || bottom > view.bottom ? (top + bottom - view.top - view.bottom) / 2 : 0,
    );
  }
}
