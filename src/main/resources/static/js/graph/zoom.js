// The buttons that zoom a graph. Its board scrolls when the graph is the larger.
import { around, find } from "../dom.js";

/** @type {Record<string, number>} */
const FACTORS = { in: 1.4, out: 1 / 1.4, fit: 0 };

/** In pixels to one of the SVG's units. */
const LARGEST = 1;

document.addEventListener("click", (event) => {
  const button = around(event, "[data-zoom]");
  const room = around(event, ".board-room");
  if (!button || !room) {
    return;
  }
  const board = find(".board", HTMLElement, room);
  const svg = find("svg", SVGSVGElement, board);
  const { width, height } = svg.viewBox.baseVal;
  const across = (board.scrollLeft + board.clientWidth / 2) / board.scrollWidth;
  const down = (board.scrollTop + board.clientHeight / 2) / board.scrollHeight;
  const shown = svg.getScreenCTM()?.a ?? 0;
  const scale = Math.min(LARGEST, shown * FACTORS[String(button.dataset.zoom)]);
  svg.style.width = `${scale * width}px`;
  svg.style.height = `${scale * height}px`;
  board.scrollTo(
    across * board.scrollWidth - board.clientWidth / 2,
    down * board.scrollHeight - board.clientHeight / 2,
  );
});
