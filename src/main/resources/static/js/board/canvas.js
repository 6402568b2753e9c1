// Paints a dense square board on a canvas. A browser lists everything that a page paints again at each step, which takes
// too long with ten thousand cells, so their elements keep their states and classes but paint nothing. The colours are
// still the style sheet's.

/** The canvas reaches this far beyond the top and left, for a mask's outline. board.css has the same number. */
const MARGIN = 4;

/** Each doorway's letters in a class, and its direction. */
const DOORWAYS = Object.entries({
  d: [0, 1],
  r: [1, 0],
  u: [0, -1],
  l: [-1, 0],
  dr: [1, 1],
  dl: [-1, 1],
  ul: [-1, -1],
  ur: [1, -1],
});

/** Classes that name a doorway, and so change no colour. */
const AT_DOORWAY = /\b(?:[wutah]|mm?)[drul]{1,2}\b|\bhere\b|\s/g;

/** @typedef {Record<"fill" | "thread" | "wall" | "quiet" | "bad" | "frontier" | "edge", string>} Colours */

/** @type {WeakMap<Element, BoardCanvas>} */
const canvases = new WeakMap();

/** @param {HTMLElement} board */
export function paintOnCanvas(board) {
  const pen = canvases.has(board) ? null : document.createElement("canvas").getContext("2d");
  if (pen) {
    canvases.set(board, new BoardCanvas(board, pen));
  }
}

const repaint = () => document.querySelectorAll("[data-painted]").forEach((board) => canvases.get(board)?.paintAll());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
addEventListener("resize", repaint);

/**
 * Only a row with a mark that is larger than its cell may paint outside itself. Rows that overlap cost the browser time.
 * @param {Element | null} row
 */
function allowSpill(row) {
  row?.toggleAttribute("data-spills", row.querySelector(".start, .goal:not(.pip), [data-pointed]") !== null);
}

class BoardCanvas {
  /** @type {Map<string, Colours>} by a cell's state and classes */
  #colours = new Map();
  // These are in the screen's pixels.
  #margin = 0;
  #cell = 0;
  #wall = 0;

  /**
   * @param {HTMLElement} board
   * @param {CanvasRenderingContext2D} pen
   */
  constructor(board, pen) {
    this.board = board;
    this.pen = pen;
    this.cols = Number(board.dataset.cols);
    this.cells = [...board.querySelectorAll("i")];
    this.slots = new Map(this.cells.map((cell, slot) => [/** @type {Node} */ (cell), slot]));
    pen.canvas.ariaHidden = "true";
    pen.canvas.addEventListener("contextrestored", () => this.paintAll());
    board.append(pen.canvas);
    board.dataset.painted = "";
    board.querySelectorAll(":scope > div").forEach(allowSpill);
    new ResizeObserver(() => this.paintAll()).observe(board);
    new MutationObserver((records) => this.#follow(records)).observe(board, {
      subtree: true,
      attributeFilter: ["data-state", "class", "data-pointed"],
    });
  }

  paintAll() {
    if (!this.board.isConnected) {
      return;
    }
    const style = getComputedStyle(this.board);
    this.#margin = MARGIN * devicePixelRatio;
    this.#cell = parseFloat(style.getPropertyValue("--cell")) * devicePixelRatio;
    this.#wall = Math.round(parseFloat(style.getPropertyValue("--wall-width")) * devicePixelRatio);
    this.#colours.clear();
    this.pen.canvas.width = this.#edge(this.cols);
    this.pen.canvas.height = this.#edge(this.cells.length / this.cols);
    this.cells.forEach((_, slot) => this.#paint(slot));
  }

  /** @param {MutationRecord[]} records */
  #follow(records) {
    const changed = records.flatMap(({ target }) => this.slots.get(target) ?? []);
    new Set(changed.map((slot) => this.cells[slot].parentElement)).forEach(allowSpill);
    // The cell above holds the top of a cell's right wall.
    new Set(changed.flatMap((slot) => [slot - this.cols, slot])).forEach((slot) => this.#paint(slot));
  }

  /** @param {number} place a row or a column */
  #edge(place) {
    return Math.round(this.#margin + place * this.#cell);
  }

  /** @param {HTMLElement} cell */
  #coloursOf(cell) {
    const key = cell.dataset.state + cell.className.replace(AT_DOORWAY, "");
    let colours = this.#colours.get(key);
    if (!colours) {
      cell.dataset.probed = "";
      const style = getComputedStyle(cell);
      const [thread, wall, quiet, bad, frontier, edge] = "thread wall quiet bad frontier frontier-edge"
        .split(" ")
        .map((name) => style.getPropertyValue(`--${name}`));
      colours = { fill: style.backgroundColor, thread, wall, quiet, bad, frontier, edge };
      delete cell.dataset.probed;
      this.#colours.set(key, colours);
    }
    return colours;
  }

  /** @param {number} slot */
  #paint(slot) {
    const cell = this.cells[slot];
    if (!cell?.dataset.state || !this.#cell) {
      return;
    }
    const [row, col] = [Math.floor(slot / this.cols), slot % this.cols];
    const [x, y] = [this.#edge(col), this.#edge(row)];
    const [width, height] = [this.#edge(col + 1) - x, this.#edge(row + 1) - y];
    const colours = this.#coloursOf(cell);
    this.pen.setTransform(1, 0, 0, 1, x, y);
    this.#box(colours.fill, 0, 0, width, height);
    this.#marks(cell, colours, width - this.#wall, height - this.#wall);
    this.#walls(slot, colours, width, height);
    this.#thread(cell, colours, width, height);
  }

  /**
   * @param {string} colour
   * @param {[number, number, number, number]} place
   */
  #box(colour, ...place) {
    this.pen.fillStyle = colour;
    this.pen.fillRect(...place);
  }

  /**
   * @param {number} slot
   * @param {Colours} colours
   * @param {number} width
   * @param {number} height
   */
  #walls(slot, { wall }, width, height) {
    const has = (/** @type {string} */ name, at = slot) => this.cells[at]?.classList.contains(name);
    const thick = this.#wall || Math.round(devicePixelRatio); // blocks have no walls but a mask's outline
    /** @type {(drawn: boolean, faint: boolean, ...place: [number, number, number, number]) => void} */
    const line = (drawn, faint, ...place) => {
      if (drawn || faint) {
        this.pen.globalAlpha = faint ? 0.18 : 1;
        this.#box(wall, ...place);
        this.pen.globalAlpha = 1;
      }
    };
    const below = slot + this.cols;
    line(has("wd"), has("ud"), 0, height - thick, width, thick);
    line(has("wr"), has("ur"), width - thick, 0, thick, height);
    line(has("wr", below) && !has("ur", below), false, width - thick, height - thick, thick, thick);
    line(has("wu"), false, 0, -thick, width, thick);
    line(has("wl"), false, -thick, -thick, thick, height + thick);
  }

  /**
   * The frontier's box, a visited cell's dot or cross, and chalk marks, on a floor of this size.
   * @param {HTMLElement} cell
   * @param {Colours} colours
   * @param {number} width
   * @param {number} height
   */
  #marks({ classList, className, dataset }, colours, width, height) {
    const pixel = Math.round(devicePixelRatio);
    const dot = Math.max(pixel, Math.round(this.#cell / 6));
    const [x, y] = [(width - dot) / 2, (height - dot) / 2];
    if (dataset.state === "frontier") {
      this.#box(colours.edge, 0, 0, width, height);
      if (width > 4 * pixel) {
        this.#box(colours.frontier, pixel, pixel, width - 2 * pixel, height - 2 * pixel);
      }
    } else if (width < 7 * pixel) {
      return;
    } else if (classList.contains("crossed")) {
      [-dot, 0, dot].forEach((by) => {
        this.#box(colours.quiet, x + by, y + by, dot, dot);
        this.#box(colours.quiet, x + by, y - by, dot, dot);
      });
    } else if (dataset.state === "visited") {
      this.#box(colours.quiet, Math.round(x), Math.round(y), dot, dot);
    }
    for (const [doorway, [across, down]] of className.includes("m") ? DOORWAYS : []) {
      const twice = classList.contains(`mm${doorway}`);
      if (twice || classList.contains(`m${doorway}`)) {
        this.#box(twice ? colours.bad : colours.wall, Math.round(x + across * x), Math.round(y + down * y), dot, dot);
      }
    }
  }

  /**
   * @param {HTMLElement} cell
   * @param {Colours} colours
   * @param {number} width
   * @param {number} height
   */
  #thread({ classList, className, dataset }, { thread }, width, height) {
    const ways = className.includes("t") ? DOORWAYS.filter(([doorway]) => classList.contains(`t${doorway}`)) : [];
    if (ways.length === 0) {
      return;
    }
    const { pen } = this;
    const gauge = Math.max(1, Math.round(this.#cell * (dataset.state === "route" ? 0.4 : 0.22)));
    const centre = Math.round((this.#cell - this.#wall - gauge) / 2) + gauge / 2;
    const ends = ways.map(([, [across, down]]) => [[0, centre, width][across + 1], [0, centre, height][down + 1]]);
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    pen.beginPath();
    // Each doorway is joined to the first, and one alone to the centre.
    for (const [x, y] of ends.length > 1 ? ends.slice(1) : [[centre, centre]]) {
      pen.moveTo(ends[0][0], ends[0][1]);
      pen.quadraticCurveTo(centre, centre, x, y);
    }
    Object.assign(pen, { strokeStyle: thread, lineWidth: gauge, lineCap: "round" });
    pen.stroke();
    pen.restore();
  }
}
