// A maze while it is being drawn. A cell is its place in reading order. Starts, goals, keys and doors are never walls.

/** The bits of a cell's thin walls, as in the save file. */
export const RIGHT = 1;
export const BELOW = 2;

/** A cell's character in the save file, by its terrain. */
const CELLS = "#.23456789";
const HEIGHTS = "abcdefghijklmnopqrstuvwxyz";

/** @typedef {{ cell: number, side: number }} Edge the place of a thin wall */

export class Sketch {
  /**
   * A blank maze, from corner to corner.
   * @param {number} rows
   * @param {number} cols
   * @param {boolean} thin
   */
  constructor(rows, cols, thin) {
    this.rows = rows;
    this.cols = cols;
    this.thin = thin;
    /** The cost of entering each cell, or 0 for a block of wall. */
    this.terrain = new Uint8Array(rows * cols).fill(1);
    this.sides = this.terrain.map((_, cell) => (thin ? this.#outerSides(cell) : 0));
    this.starts = [0];
    this.goals = [rows * cols - 1];
    /** @type {Map<number, string>} by cell: a to f for a key, and A to F for its door */
    this.items = new Map();
    /** @type {number[]} for each cell, or empty. No tool changes them, but they are kept */
    this.heights = [];
  }

  /** @param {string} text a save file */
  static read(text) {
    const file = JSON.parse(text);
    const sketch = new Sketch(file.rows, file.cols, file.walls === "thin");
    const cellAt = (/** @type {number[]} */ [row, col]) => row * file.cols + col;
    sketch.terrain = Uint8Array.from([...file.cells.join("")], (symbol) => CELLS.indexOf(symbol));
    if (sketch.thin) {
      sketch.sides = Uint8Array.from([...file.sides.join("")], Number);
    }
    sketch.starts = (file.starts ?? [file.start]).map(cellAt);
    sketch.items = new Map([...[...(file.items ?? []).join("")].entries()].filter(([, letter]) => letter !== "."));
    sketch.heights = Array.from((file.heights ?? []).join(""), (letter) => HEIGHTS.indexOf(letter));
    sketch.goals = file.goals.map(cellAt);
    return sketch;
  }

  /**
   * As a save file. Equal mazes give equal texts.
   * @param {Record<string, string>} [rules] those of the search, by their names in an address
   */
  write(rules = {}) {
    const pair = (/** @type {number} */ cell) => [Math.floor(cell / this.cols), cell % this.cols];
    const rows = (/** @type {string} */ text) => text.match(new RegExp(`.{${this.cols}}`, "g"));
    const pairs = (/** @type {number[]} */ cells) => [...cells].sort((a, b) => a - b).map(pair);
    const letters = (/** @type {(cell: number) => string} */ letterOf) =>
      rows(Array.from(this.terrain, (_, cell) => letterOf(cell)).join(""));
    const ruled = Object.keys(rules).length > 0;
    const plain =
      this.starts.length === 1 && this.goals.length > 0 && this.items.size + this.heights.length === 0 && !ruled;
    return JSON.stringify({
      format: "clew-maze",
      ...(plain
        ? { version: 1, start: pair(this.starts[0]) }
        : { version: 3, shape: "square", starts: pairs(this.starts), rules: ruled ? rules : undefined }),
      rows: this.rows,
      cols: this.cols,
      walls: this.thin ? "thin" : "block",
      goals: pairs(this.goals),
      cells: letters((cell) => CELLS[this.terrain[cell]]),
      sides: this.thin ? rows(this.sides.join("")) : undefined,
      items: this.items.size > 0 ? letters((cell) => this.items.get(cell) ?? ".") : undefined,
      heights: this.heights.length > 0 ? letters((cell) => HEIGHTS[this.heights[cell]]) : undefined,
    });
  }

  /** @param {number} cell */
  #outerSides(cell) {
    return (cell % this.cols === this.cols - 1 ? RIGHT : 0) | (cell >= (this.rows - 1) * this.cols ? BELOW : 0);
  }

  /**
   * The cell under a point, if any. Points are measured in cells from the top left corner.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    return x >= 0 && x < this.cols && y >= 0 && y < this.rows ? Math.floor(y) * this.cols + Math.floor(x) : undefined;
  }

  /**
   * The edge nearest to a point, unless that is the outer wall, which always stands.
   * @param {number} x
   * @param {number} y
   * @returns {Edge | undefined}
   */
  edgeAt(x, y) {
    const upright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
    const cell = upright ? this.cellAt(Math.round(x) - 1, y) : this.cellAt(x, Math.round(y) - 1);
    const side = upright ? RIGHT : BELOW;
    return cell === undefined || this.#outerSides(cell) & side ? undefined : { cell, side };
  }

  /** @param {Edge} edge */
  stands({ cell, side }) {
    return (this.sides[cell] & side) !== 0;
  }

  /**
   * @param {Edge} edge
   * @param {boolean} standing
   */
  setEdge({ cell, side }, standing) {
    this.sides[cell] = standing ? this.sides[cell] | side : this.sides[cell] & ~side;
  }

  /**
   * What keeps a wall from standing on a cell, in words; empty if nothing does.
   * @param {number} cell
   */
  occupant(cell) {
    if (this.starts.includes(cell)) {
      return this.starts.length === 1 ? "the start" : "a start";
    }
    const item = this.items.get(cell);
    return this.goals.includes(cell) ? "a goal" : item ? `${item < "a" ? "door" : "key"} ${item}` : "";
  }

  /** @param {number} cell */
  isWall(cell) {
    return this.terrain[cell] === 0;
  }
}
