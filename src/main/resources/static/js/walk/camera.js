// Sizes the board, keeps the mouse in view, and places what lies over the maze: the halo, the fog and a hint's crumbs.
import { cellAt, isGraph } from "../board.js";
import { find } from "../dom.js";
import { distance } from "./maze.js";
import { Signpost } from "./signpost.js";

/** With cells smaller than this, in pixels, a finger cannot lead the mouse. The view then shows a part of the maze. */
const SMALLEST_CELL = 14;
const CLOSE_CELL = 30;
/** The mouse is kept this part of the view away from its edges. Under a finger the maze should move as little as it can. */
const MARGIN = 0.35;
const MARGIN_WHILE_LED = 0.15;
/** How far one sees in the fog, in cells. */
const SIGHT = 3;
/** An SVG board's units in one of the maze's. */
const SVG_SCALE = 100;

/** @typedef {import("./maze.js").Point} Point */

export class Camera {
  /** The pixels in one of the maze's units. */
  unit = 1;
  /** Where the maze's origin is on the sheet. */
  #origin = { x: 0, y: 0 };
  #sheet = find(".walk-sheet", HTMLElement);
  #whole = find("#whole", HTMLElement);
  #crumbs = find("#crumbs", HTMLElement);
  #cell = 0;
  /** @type {number[]} */
  #crumbCells = [];

  /**
   * @param {HTMLElement} view
   * @param {HTMLElement} board
   * @param {import("./maze.js").Maze} maze
   * @param {number} cell where the mouse is
   */
  constructor(view, board, maze, cell) {
    this.view = view;
    this.board = board;
    this.maze = maze;
    this.#cell = cell;
    this.signpost = new Signpost(view, (each) => this.#onSheet(each));
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(view);
    this.#whole.addEventListener("click", () => this.showWhole(this.#whole.getAttribute("aria-pressed") !== "true"));
  }

  /** @param {boolean} whole whether to show all of the maze, however small that makes it */
  showWhole(whole) {
    this.#whole.setAttribute("aria-pressed", String(whole));
    this.#fit();
  }

  #fit() {
    const { clientWidth, clientHeight } = this.view;
    const { cols, rows } = this.board.dataset;
    const svg = isGraph(this.board) ? find("svg", SVGSVGElement, this.board) : undefined;
    // A graph's own size is the least at which its names can be read.
    const least = svg
      ? { x: svg.width.baseVal.value * 0.7, y: svg.height.baseVal.value * 0.7 }
      : { x: Number(cols) * SMALLEST_CELL, y: Number(rows) * SMALLEST_CELL };
    const cramped = least.x > clientWidth || least.y > clientHeight;
    const close = cramped && this.#whole.getAttribute("aria-pressed") !== "true";
    const zoom = close ? CLOSE_CELL / SMALLEST_CELL : 0;
    this.#whole.hidden = !cramped;
    this.#sheet.style.width = `${Math.max(clientWidth, least.x * zoom)}px`;
    this.#sheet.style.height = `${Math.max(clientHeight, least.y * zoom)}px`;
    this.#measure();
    this.follow(this.#cell, "auto");
    this.scatter(this.#crumbCells);
    this.signpost.update();
  }

  #measure() {
    const sheet = this.#sheet.getBoundingClientRect();
    const cell = cellAt(this.board, this.#cell);
    const matrix = cell instanceof SVGGraphicsElement ? cell.ownerSVGElement?.getScreenCTM() : null;
    if (matrix) {
      this.unit = matrix.a * SVG_SCALE;
      this.#origin = { x: matrix.e - sheet.left, y: matrix.f - sheet.top };
    } else {
      const { left, top } = cell.getBoundingClientRect();
      // A cell laps a pixel under its neighbours, so its true side is the height of its row.
      const width = (cell.parentElement ?? cell).getBoundingClientRect().height;
      const { x, y } = this.maze.cells[this.#cell];
      this.unit = width;
      this.#origin = { x: left - sheet.left - (x - 0.5) * width, y: top - sheet.top - (y - 0.5) * width };
    }
    this.#sheet.style.setProperty("--unit", `${this.unit}px`);
  }

  /**
   * The point of the maze that is under a pointer.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return { x: (clientX - left - this.#origin.x) / this.unit, y: (clientY - top - this.#origin.y) / this.unit };
  }

  /** @param {number} cell */
  #onSheet(cell) {
    const { x, y } = this.maze.cells[cell];
    return { x: this.#origin.x + x * this.unit, y: this.#origin.y + y * this.unit };
  }

  /**
   * @param {HTMLElement} element
   * @param {number} cell
   */
  #place(element, cell) {
    const { x, y } = this.#onSheet(cell);
    element.style.translate = `${x}px ${y}px`;
    return element;
  }

  /**
   * @param {number} cell where the mouse is
   * @param {ScrollBehavior} [behavior]
   */
  follow(cell, behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth") {
    this.#cell = cell;
    const { cells } = this.maze;
    // A node's neighbours are near, however long the edges to them are.
    const around = isGraph(this.board)
      ? cells[cell].across.map((near) => distance(cells[cell], cells[near]) + 1.5)
      : [];
    const fog = this.#place(find("#fog", HTMLElement), cell);
    fog.style.setProperty("--sight", `${Math.max(SIGHT, ...around) * this.unit}px`);
    this.#place(find("#halo", HTMLElement), cell);

    const { x, y } = this.#onSheet(cell);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.view;
    const margin = this.view.classList.contains("led") ? MARGIN_WHILE_LED : MARGIN;
    const left = Math.min(Math.max(scrollLeft, x - (1 - margin) * clientWidth), x - margin * clientWidth);
    const top = Math.min(Math.max(scrollTop, y - (1 - margin) * clientHeight), y - margin * clientHeight);
    this.view.scrollTo({ left, top, behavior });
  }

  /** @param {number[]} cells those to lay a crumb on, in place of any others */
  scatter(cells) {
    this.#crumbCells = cells;
    const crumbs = cells.map((cell) => {
      // A crumb goes round a key, a door, a flag or a node's name, and does not hide it.
      const taken = isGraph(this.board) || cell in this.maze.items || this.maze.goals.includes(cell);
      return this.#place(Object.assign(document.createElement("i"), { className: taken ? "around" : "" }), cell);
    });
    this.#crumbs.replaceChildren(...crumbs);
  }
}
