// Shows a sketch on a board, with a search's result on its open cells.
import { BELOW, RIGHT } from "./sketch.js";

/** @typedef {import("./sketch.js").Sketch} Sketch */

const CROWDED_CELLS = 41 * 41;
/** As many as clew.view.Look has. */
const SHADES = 17;

export class Canvas {
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} what each cell shows, so that only those that differ are touched */
  #looks = [];
  #shape = "";
  /** @type {Map<number, number>} the shade of each visited cell, from the first to the last */
  #visited = new Map();
  /** @type {Map<number, string>} the thread's classes for each cell of the route */
  #route = new Map();
  /** @type {Set<number>} the blocks that the route breaks, as opposed to those drawn over it since */
  #broken = new Set();

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * @param {Sketch} sketch
   * @param {{ path: number[], visits: number[] }} [search] without one, the last stays until the next arrives
   */
  show(sketch, search) {
    this.#fit(sketch);
    if (search) {
      const { path, visits } = search;
      this.#visited = new Map(visits.map((cell, nth) => [cell, 1 + Math.floor((nth * SHADES) / visits.length)]));
      this.#route = threadsOf(path, sketch.cols);
      this.#broken = new Set(path.filter((cell) => sketch.isWall(cell)));
    }
    this.#cells.forEach((element, cell) => {
      const state = this.#stateOf(sketch, cell);
      const thread = state === "route" ? `${sketch.isWall(cell) ? "broken " : ""}${this.#route.get(cell)}` : "";
      const shade = state === "visited" ? `shade${this.#visited.get(cell)}` : "";
      const classes = `${marksOf(sketch, cell)}${thread}${shade}`.trim();
      if (this.#looks[cell] !== state + classes) {
        this.#looks[cell] = state + classes;
        element.dataset.state = state;
        element.className = classes;
      }
    });
  }

  /**
   * Where a pointer is, in cells.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#cells[0].getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  /**
   * @param {Sketch} sketch
   * @param {number} cell
   */
  #stateOf(sketch, cell) {
    if (sketch.isWall(cell) && !this.#broken.has(cell)) {
      return "wall";
    }
    if (this.#route.has(cell)) {
      return "route";
    }
    return this.#visited.has(cell) ? "visited" : "open";
  }

  /** @param {Sketch} sketch */
  #fit({ rows, cols, thin }) {
    const shape = `${rows} ${cols} ${thin}`;
    if (shape === this.#shape) {
      return;
    }
    this.#shape = shape;
    this.board.className = thin ? "board drawn thin" : "board drawn block";
    this.board.classList.toggle("crowded", rows * cols > CROWDED_CELLS);
    Object.assign(this.board.dataset, { rows, cols });
    this.board.innerHTML =
      `<div aria-hidden="true">${"<i></i>".repeat(cols)}</div>`.repeat(rows) +
      axis("across", cols) +
      axis("down", rows);
    this.#cells = [...this.board.querySelectorAll("i")];
    this.#looks = [];
    this.#visited.clear();
    this.#route.clear();
    this.#broken.clear();
  }
}

/**
 * The numbers of the columns or the rows, as clew.web.player.BoardView writes them.
 * @param {string} way
 * @param {number} count
 */
function axis(way, count) {
  const numbers = Array.from({ length: count }, (_, number) => `<b>${number}</b>`);
  return `<span class="axis ${way}" aria-hidden="true">${numbers.join("")}</span>`;
}

/**
 * The classes of clew.view.Mark for what was drawn on a cell, each followed by a space.
 * @param {Sketch} sketch
 * @param {number} cell
 */
function marksOf({ starts, goals, sides, terrain, items, heights }, cell) {
  const item = items.get(cell);
  return (
    (starts.includes(cell) ? "start " : "") +
    (item ? `${item < "a" ? "door" : "key"} lock-${item.toLowerCase()} ` : "") +
    (heights.length > 0 && terrain[cell] > 0 ? `height${heights[cell]} ` : "") +
    (goals.includes(cell) ? "goal " : "") +
    (sides[cell] & BELOW ? "wd " : "") +
    (sides[cell] & RIGHT ? "wr " : "") +
    (terrain[cell] > 1 ? `cost${terrain[cell]} ` : "")
  );
}

/**
 * The thread's classes for each cell of a route, which under rules may pass through a cell more than once.
 * @param {number[]} path
 * @param {number} cols
 */
function threadsOf(path, cols) {
  const threads = new Map(path.map((cell) => [cell, new Set()]));
  path.slice(1).forEach((to, i) => {
    threads.get(path[i])?.add(threadClass(path[i], to, cols));
    threads.get(to)?.add(threadClass(to, path[i], cols));
  });
  return new Map([...threads].map(([cell, classes]) => [cell, [...classes].join(" ")]));
}

/**
 * @param {number} from
 * @param {number} to a neighbour, straight or diagonal
 * @param {number} cols
 */
function threadClass(from, to, cols) {
  const down = Math.floor(to / cols) - Math.floor(from / cols);
  const right = (to % cols) - (from % cols);
  return `t${["u", "", "d"][down + 1]}${["l", "", "r"][right + 1]}`;
}
