// Shows a journey on the player's own board, with the looks that a solver's run has.
import { cellAt, isGraph, locate, paint } from "../board.js";
import { edgesOf, endsOf } from "../graph/nodes.js";

export class Picture {
  /** @type {Map<number, string>} each cell's look before the walk: its state, a bar, and its classes */
  #bare = new Map();
  /** @type {Map<number, string>} the looks on screen that are not bare */
  #shown = new Map();

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {import("./journey.js").Journey} journey */
  show(journey) {
    const { marks, threaded, links } = marksOf(journey, !isGraph(this.board));
    /** @type {Map<number, string>} */
    const looks = new Map();
    for (const cell of new Set([...journey.walked, ...marks.keys()])) {
      const [bare, classes] = this.#bareLook(cell).split("|");
      const onThread = journey.finished ? "route" : "path";
      const state = threaded.has(cell) ? onThread : journey.walked.has(cell) ? "visited" : bare;
      const broken = bare === "wall" && state !== "wall" ? ["broken"] : [];
      // A tile's thread is found by its ports in rising order.
      const added = [...broken, ...(marks.get(cell) ?? [])].sort();
      looks.set(cell, `${state}|${[classes, ...added].join(" ").trim()}`);
    }
    const changes = [...new Set([...this.#shown.keys(), ...looks.keys()])]
      .filter((cell) => looks.get(cell) !== this.#shown.get(cell))
      .map((cell) => `${cell.toString(36)}|${looks.get(cell) ?? this.#bareLook(cell)}|`);
    this.#shown = looks;
    paint(this.board, { cells: [...changes, ...this.#edges(links, journey.finished)].join(";") });
    locate(this.board);
  }

  /** @param {number} cell */
  #bareLook(cell) {
    let look = this.#bare.get(cell);
    if (look === undefined) {
      const { dataset, classList } = cellAt(this.board, cell);
      look = `${dataset.state}|${[...classList].filter((name) => name !== "here").join(" ")}`;
      this.#bare.set(cell, look);
    }
    return look;
  }

  /**
   * The changes to a graph's edges, which carry its thread.
   * @param {Set<string>} links
   * @param {boolean} finished
   */
  #edges(links, finished) {
    const directed = this.board.querySelector("[data-directed]") !== null;
    return [...(isGraph(this.board) ? edgesOf(this.board) : [])].flatMap((edge, index) => {
      const [from, to] = endsOf(edge);
      const threaded = links.has(`${from} ${to}`) || (!directed && links.has(`${to} ${from}`));
      const classes = threaded ? (finished ? "route" : "path") : "";
      return classes === (edge.getAttribute("class") ?? "") ? [] : [`${index.toString(36)}|edge|${classes}|`];
    });
  }
}

/**
 * The classes that a journey adds to cells, the cells on its thread, and the pairs of cells that the thread joins.
 * @param {import("./journey.js").Journey} journey
 * @param {boolean} tiled whether the cells draw the thread themselves
 */
function marksOf({ maze, route, layer, cell: here }, tiled) {
  /** @type {Map<number, Set<string>>} */
  const marks = new Map();
  const mark = (/** @type {number} */ cell, /** @type {string} */ name) =>
    marks.set(cell, (marks.get(cell) ?? new Set()).add(name));
  /** @type {Set<string>} */
  const links = new Set();
  let last = maze.states[route[0]].cell;
  const threaded = new Set([last]);
  for (let i = 1; i < route.length; i++) {
    for (const cell of maze.entered(route[i - 1], route[i])) {
      if (tiled) {
        mark(last, maze.threads[maze.cells[last].across.indexOf(cell)]);
        mark(cell, maze.threads[maze.cells[cell].across.indexOf(last)]);
      } else {
        links.add(`${last} ${cell}`);
      }
      threaded.add((last = cell));
    }
  }
  for (const [cell, item] of Object.entries(maze.items)) {
    if (layer.keys.includes(item.slice(-1).toLowerCase())) {
      mark(Number(cell), "held");
    }
  }
  layer.goals.forEach((goal) => mark(goal, "held"));
  mark(here, "here");
  return { marks, threaded, links };
}
