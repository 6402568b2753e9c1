// What each tool does to a sketch between a press and its release. A stroke has one effect, whatever it crosses.
import { carryEnd, carryKey, eachCell, hangDoors } from "./pieces.js";

/** @typedef {import("./sketch.js").Sketch} Sketch */
/** @typedef {{ x: number, y: number }} Point in cells, from the top left corner */
/**
 * @typedef {object} Brush
 * @property {string} tool
 * @property {number} cost
 * @property {string} lock the letter of the key or door, in lower case
 * @property {boolean} addsStarts whether a new start joins the others, or takes their place
 * @property {number} maxStarts
 * @property {number} maxGoals
 * @property {(reason: string) => void} refuse
 */
/**
 * @typedef {object} Effect
 * @property {(point: Point) => void} touch for the press, and for points close together all along the drag
 * @property {() => void} [tap] for a release that follows no drag
 */

/** A press that strays less than this, in cells, is a tap. */
const TAP = 0.5;
/** A point this near to a thin wall is on it. */
const REACH = 0.22;
/** A thin wall is laid once the pointer is this far from the last post, so that a wobble lays none. */
const SPAN = 0.7;
const SAMPLES_PER_CELL = 8;

export class Stroke {
  #effect;
  #first;
  #last;
  #dragged = false;

  /**
   * @param {Sketch} sketch
   * @param {Brush} brush
   * @param {Point} point
   */
  constructor(sketch, brush, point) {
    this.#effect = effectOf(sketch, brush, point);
    this.#first = this.#last = point;
    this.#effect.touch(point);
  }

  /**
   * A fast pointer skips cells, so the line from its last place is filled in.
   * @param {Point} to
   */
  drag(to) {
    const from = this.#last;
    const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_CELL);
    for (let i = 1; i <= samples; i++) {
      this.#effect.touch({ x: from.x + ((to.x - from.x) * i) / samples, y: from.y + ((to.y - from.y) * i) / samples });
    }
    this.#last = to;
    this.#dragged ||= Math.hypot(to.x - this.#first.x, to.y - this.#first.y) > TAP;
  }

  release() {
    if (!this.#dragged) {
      this.#effect.tap?.();
    }
  }
}

/**
 * @param {Sketch} sketch
 * @param {Brush} brush
 * @param {Point} point
 * @returns {Effect}
 */
function effectOf(sketch, brush, point) {
  const { tool } = brush;
  const cell = sketch.cellAt(point.x, point.y) ?? -1;
  const onEdge = sketch.thin && (tool === "wall" || tool === "erase") && Math.min(...offsets(point)) < REACH;
  if (tool === "start" || (tool !== "goal" && sketch.starts.includes(cell) && !onEdge)) {
    return carryEnd(sketch, brush, cell, "start");
  }
  if (tool === "goal" || (sketch.goals.includes(cell) && !onEdge)) {
    return carryEnd(sketch, brush, cell, "goal");
  }
  if (tool === "key" || tool === "door") {
    return (tool === "key" ? carryKey : hangDoors)(sketch, brush, cell);
  }
  if (tool === "terrain") {
    return eachCell(sketch, (cell) => sketch.isWall(cell) || (sketch.terrain[cell] = brush.cost));
  }
  if (tool === "erase") {
    return sketch.thin ? eraseThin(sketch) : clearCells(sketch);
  }
  return sketch.thin ? buildThin(sketch, brush, point) : buildBlocks(sketch, brush, cell);
}

/**
 * How far a point is from the nearest upright line of the grid, and from the nearest level one.
 * @param {Point} point
 */
function offsets({ x, y }) {
  return [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
}

/** @param {Sketch} sketch */
function clearCells(sketch) {
  return eachCell(sketch, (cell) => {
    sketch.terrain[cell] = 1;
    sketch.items.delete(cell);
  });
}

/**
 * @param {Sketch} sketch
 * @param {Brush} brush
 * @param {number} first the cell pressed
 * @returns {Effect}
 */
function buildBlocks(sketch, brush, first) {
  let takesDown = sketch.isWall(first);
  const build = eachCell(sketch, (cell) => {
    takesDown &&= cell === first;
    if (sketch.occupant(cell)) {
      brush.refuse(`A wall cannot stand on ${sketch.occupant(cell)}.`);
    } else {
      sketch.terrain[cell] = 0;
    }
  });
  return { ...build, tap: () => takesDown && (sketch.terrain[first] = 1) };
}

/**
 * Lays walls from post to post behind the pointer.
 * @param {Sketch} sketch
 * @param {Brush} brush
 * @param {Point} first
 * @returns {Effect}
 */
function buildThin(sketch, brush, first) {
  const post = { x: Math.round(first.x), y: Math.round(first.y) };
  let laid = false;
  return {
    touch(point) {
      const axis = Math.abs(point.x - post.x) > Math.abs(point.y - post.y) ? "x" : "y";
      if (Math.abs(point[axis] - post[axis]) > SPAN) {
        const way = Math.sign(point[axis] - post[axis]);
        const middle = { ...post, [axis]: post[axis] + way / 2 };
        const edge = sketch.edgeAt(middle.x, middle.y);
        if (edge) {
          laid ||= !sketch.stands(edge);
          sketch.setEdge(edge, true);
        }
        post[axis] += way;
      }
    },
    tap() {
      const edge = sketch.edgeAt(first.x, first.y);
      if (!edge) {
        brush.refuse("The outer wall always stands.");
      } else if (!laid) {
        sketch.setEdge(edge, !sketch.stands(edge));
      }
    },
  };
}

/**
 * Rubs out the walls that it crosses or runs along, but not those that merely end at a post on its way.
 * @param {Sketch} sketch
 * @returns {Effect}
 */
function eraseThin(sketch) {
  const flatten = clearCells(sketch);
  return {
    touch(point) {
      const near = offsets(point).filter((offset) => offset < REACH).length;
      const edge = sketch.edgeAt(point.x, point.y);
      if (near === 0) {
        flatten.touch(point);
      } else if (near === 1 && edge) {
        sketch.setEdge(edge, false);
      }
    },
  };
}
