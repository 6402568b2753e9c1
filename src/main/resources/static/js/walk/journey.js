// One walk through a maze: its moves, and the thread from the start to the mouse. clew.solve.walk.OwnWalk replays it.
// The thread runs through states, not cells. So the way back from a key is new ground, and the key is kept.
import { NONE } from "./maze.js";

/** The move that takes the last one back. Any other move n leads to the state's nth neighbour. */
const BACK = 0;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * A way to leave the mouse's cell.
 * @typedef {object} Way
 * @property {number} port
 * @property {number} state where it ends
 * @property {number} cell that state's
 * @property {number[]} moves more than one where turning counts as a move
 * @property {boolean} back whether it winds the thread back
 */

export class Journey {
  /** @type {number[]} */
  moves = [];
  /** The states from the start to the mouse. */
  thread = [0];
  /** @type {Set<number>} every cell that the mouse has been in */
  walked = new Set();
  /** @type {Set<number>} the dead ends among them */
  deadEnds = new Set();
  #bits = "";
  /** Several starts hang from a made-up state, and the link from it is no move. */
  #lead = 0;

  /**
   * @param {import("./maze.js").Maze} maze
   * @param {number[]} [saved] the moves of a walk to go on with
   */
  constructor(maze, saved = []) {
    this.maze = maze;
    const { cell, next, moves } = maze.states[0];
    if (cell === NONE) {
      this.#lead = 1;
      this.make(1 + Math.max(0, moves.map((move) => move.to).indexOf(next)));
    }
    this.walked.add(this.cell);
    for (const move of saved.slice(this.#lead)) {
      this.make(move);
    }
  }

  get state() {
    return this.thread[this.thread.length - 1];
  }

  get cell() {
    return this.maze.states[this.state].cell;
  }

  get layer() {
    return this.maze.states[this.state].layer;
  }

  get finished() {
    return this.maze.states[this.state].goal;
  }

  /** The moves along the thread. Undoing one takes it off. */
  get length() {
    return this.thread.length - 1 - this.#lead;
  }

  /** Every step walked, those back included. */
  get steps() {
    return this.moves.length - this.#lead;
  }

  /** Whether the only way on is back, from a cell with no key or flag in it and no locked door beside it. */
  get atDeadEnd() {
    const { cells, items, goals } = this.maze;
    const { open, across } = cells[this.cell];
    const back = this.wayBack();
    return (
      back !== undefined &&
      !this.finished &&
      !goals.includes(this.cell) &&
      !items[this.cell]?.startsWith("key") &&
      this.ways().every((way) => way.port === back.port) &&
      !across.some((near, port) => port !== back.port && (open >> port) % 2 === 1 && items[near]?.startsWith("door"))
    );
  }

  /** The thread from the cell where it begins. */
  get route() {
    return this.thread.slice(this.#lead);
  }

  /** The walk as clew.solve.walk.WalkCode reads it. */
  get code() {
    return (this.#bits.match(/.{1,6}/g) ?? []).map((bits) => DIGITS[parseInt(bits.padEnd(6, "0"), 2)]).join("");
  }

  /** @param {number} move */
  make(move) {
    const from = this.state;
    const { moves } = this.maze.states[from];
    const to = move === BACK ? this.thread[this.thread.length - 2] : moves[move - 1].to;
    const met = this.thread.lastIndexOf(to);
    this.moves.push(move);
    this.#bits += move.toString(2).padStart(moves.length.toString(2).length, "0");
    if (move !== BACK) {
      this.maze.entered(from, to).forEach((cell) => this.walked.add(cell));
    }
    if (met < 0) {
      this.thread.push(to);
    } else {
      this.thread.length = met + 1;
    }
    if (this.atDeadEnd) {
      this.deadEnds.add(this.cell);
    }
  }

  /** The last state of the thread that is in another cell, or NONE. */
  #behind() {
    const { states } = this.maze;
    const other = (/** @type {number} */ state) => ![this.cell, NONE].includes(states[state].cell);
    return this.thread.findLast(other) ?? NONE;
  }

  /**
   * The way that takes the last move back, along with any key that it gained.
   * @returns {Way | undefined}
   */
  wayBack() {
    const behind = this.#behind();
    if (behind === NONE) {
      return undefined;
    }
    const { cells, states } = this.maze;
    const place = this.thread.lastIndexOf(behind);
    const passed = [states[behind].cell, ...this.maze.entered(behind, this.thread[place + 1])];
    return {
      port: cells[this.cell].across.indexOf(passed[passed.length - 2]),
      state: behind,
      cell: states[behind].cell,
      moves: Array(this.thread.length - 1 - place).fill(BACK),
      back: true,
    };
  }

  /**
   * The ways open from here, one for each port. Going back undoes, unless that would lose something just gained.
   * @returns {Way[]}
   */
  ways() {
    if (this.finished) {
      return [];
    }
    const { states } = this.maze;
    /** @type {Map<number, Way>} */
    const ways = new Map();
    /** @type {Map<number, number[]>} the moves that lead to each state in this cell */
    const turns = new Map([[this.state, []]]);
    for (const [state, before] of turns) {
      states[state].moves.forEach(({ to, port }, i) => {
        if (port === NONE && !turns.has(to)) {
          turns.set(to, [...before, i + 1]);
        } else if (port !== NONE && !ways.has(port)) {
          ways.set(port, { port, state: to, cell: states[to].cell, moves: [...before, i + 1], back: false });
        }
      });
    }
    const back = this.wayBack();
    const rival = back && ways.get(back.port);
    if (back && (!rival || (rival.cell === back.cell && !this.maze.gains(this.#behind(), this.state)))) {
      ways.set(back.port, back);
    }
    return [...ways.values()];
  }

  /** The first way on a best route from here. Where there is no route, it is the way back, if that helps. */
  bestWay() {
    const route = this.maze.best(this.state);
    const leaving = route.findIndex((state) => this.maze.states[state].cell !== this.cell);
    if (leaving < 0) {
      return this.finished || this.maze.fewestMoves === NONE ? undefined : this.wayBack();
    }
    const { port } = this.maze.move(route[leaving - 1], route[leaving]);
    return this.ways().find((way) => way.port === port);
  }
}
