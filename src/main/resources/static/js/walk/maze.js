// The maze as clew.web.walk.MoveTable lists it. Every move here is one that the solvers have too.

export const NONE = -1;

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { words: string[], open: number, across: number[] }} Place */
/** @typedef {{ to: number, port: number, cost: number }} Move */
/** @typedef {{ words: string, keys: string, goals: number[], broken: number }} Layer */
/** @typedef {{ cell: number, layer: Layer, goal: boolean, next: number, moves: Move[] }} State */

export class Maze {
  /** @param {string} json */
  constructor(json) {
    /**
     * @type {{
     *   cells: [number, number, number, number, number[]][],
     *   states: [number, number, boolean, number, [number, number, number][]][],
     *   layers: [string, string, number[], number][],
     *   ways: string[][], threads: string[], items: Record<string, string>, goals: number[],
     *   fewestMoves: number, diagonals: boolean, costed: boolean,
     * }}
     */
    const table = JSON.parse(json);
    const layers = table.layers.map(([words, keys, goals, broken]) => ({ words, keys, goals, broken }));
    /** @type {Place[]} */
    this.cells = table.cells.map(([x, y, form, open, across]) => ({ x, y, words: table.ways[form], open, across }));
    /** @type {State[]} */
    this.states = table.states.map(([cell, layer, goal, next, moves]) => ({
      cell,
      layer: layers[layer],
      goal,
      next,
      moves: moves.map(([to, port, cost]) => ({ to, port, cost })),
    }));
    this.threads = table.threads;
    this.items = table.items;
    this.goals = table.goals;
    this.fewestMoves = table.fewestMoves;
    this.diagonals = table.diagonals;
    this.costed = table.costed;
  }

  /**
   * @param {number} from
   * @param {number} to a state that one move leads to
   */
  move(from, to) {
    return /** @type {Move} */ (this.states[from].moves.find((move) => move.to === to));
  }

  /**
   * The cells that a move enters: none for a turn, and several for a roll.
   * @param {number} from
   * @param {number} to
   */
  entered(from, to) {
    const { port } = this.move(from, to);
    const cells = [];
    for (let cell = this.states[from].cell; port !== NONE && cell !== this.states[to].cell;) {
      cell = this.cells[cell].across[port];
      cells.push(cell);
    }
    return cells;
  }

  /** @param {number[]} route of states */
  cost(route) {
    return route.slice(1).reduce((sum, state, i) => sum + this.move(route[i], state).cost, 0);
  }

  /**
   * A cheapest route from a state to a goal. It is that state alone if there is none.
   * @param {number} from
   */
  best(from) {
    const route = [];
    for (let state = from; state !== NONE; state = this.states[state].next) {
      route.push(state);
    }
    return route;
  }

  /**
   * Whether the second state holds a key or a goal that the first does not.
   * @param {number} from
   * @param {number} to
   */
  gains(from, to) {
    const [before, after] = [this.states[from].layer, this.states[to].layer];
    return before.keys !== after.keys || before.goals.length !== after.goals.length;
  }

  /**
   * The direction from one cell to another, in degrees clockwise from the right.
   * @param {number} from
   * @param {number} to
   */
  bearing(from, to) {
    return bearingOf(this.cells[from], this.cells[to]);
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export const bearingOf = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/**
 * How far the second bearing is clockwise of the first, from -180 to 180.
 * @param {number} from
 * @param {number} to
 */
export const turnBetween = (from, to) => ((to - from + 540) % 360) - 180;

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
