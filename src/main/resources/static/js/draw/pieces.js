// The effects of the tools that put something on a cell: starts, goals, keys and doors.

/** @typedef {import("./sketch.js").Sketch} Sketch */
/** @typedef {import("./strokes.js").Brush} Brush */
/** @typedef {import("./strokes.js").Effect} Effect */

/**
 * @param {Sketch} sketch
 * @param {(cell: number) => unknown} action
 * @returns {Effect}
 */
export function eachCell(sketch, action) {
  return {
    touch({ x, y }) {
      const cell = sketch.cellAt(x, y);
      if (cell !== undefined) {
        action(cell);
      }
    },
  };
}

/**
 * Carries the start or goal that was pressed, or else a new one. A tap with the tool that adds them removes one.
 * @param {Sketch} sketch
 * @param {Brush} brush
 * @param {number} first the cell pressed
 * @param {"start" | "goal"} end
 * @returns {Effect}
 */
export function carryEnd(sketch, brush, first, end) {
  const list = end === "start" ? "starts" : "goals";
  const existed = sketch[list].includes(first);
  const adds = brush.tool === end && (end === "goal" || brush.addsStarts);
  const others = existed || adds ? sketch[list].filter((cell) => cell !== first) : [];
  const most = end === "start" ? brush.maxStarts : brush.maxGoals;
  const move = eachCell(sketch, (cell) => {
    if (!existed && others.length >= most) {
      brush.refuse(`A maze has at most ${most} ${list}.`);
    } else if (sketch.isWall(cell)) {
      brush.refuse(`${end === "start" && others.length === 0 ? "The" : "A"} ${end} cannot stand on a wall.`);
    } else if (others.includes(cell)) {
      brush.refuse(`That cell is a ${end} already.`);
    } else {
      brush.refuse("");
      sketch[list] = [...others, cell];
    }
  });
  const tap = () => {
    if (!existed || !sketch[list].includes(first)) {
      return;
    }
    if (!adds && brush.tool !== "erase") {
      explainTap(sketch, brush, first);
    } else if (others.length === 0) {
      brush.refuse(`A maze needs a ${end}. Drag this one to move it.`);
    } else {
      sketch[list] = others;
    }
  };
  return { ...move, tap };
}

/**
 * A press on a start or a goal picks it up, so the tool in hand did nothing there.
 * @param {Sketch} sketch
 * @param {Brush} brush
 * @param {number} cell
 */
function explainTap(sketch, brush, cell) {
  if (brush.tool === "wall" && !sketch.thin) {
    brush.refuse(`A wall cannot stand on ${sketch.occupant(cell)}. Drag it away first.`);
  } else if (brush.tool !== "start") {
    brush.refuse(`This is ${sketch.occupant(cell)}. Drag it to move it.`);
  }
}

/**
 * Carries the key that was pressed, or else a new one. A tap on a key of the letter in hand removes it.
 * @param {Sketch} sketch
 * @param {Brush} brush
 * @param {number} first the cell pressed
 * @returns {Effect}
 */
export function carryKey(sketch, brush, first) {
  const pressed = sketch.items.get(first) ?? "";
  const existed = pressed >= "a";
  let at = existed ? first : -1;
  const move = eachCell(sketch, (cell) => {
    const obstacle = cell === at ? "" : sketch.isWall(cell) ? "a wall" : sketch.occupant(cell);
    brush.refuse(obstacle && `A key cannot lie on ${obstacle}.`);
    if (!obstacle) {
      sketch.items.delete(at);
      sketch.items.set((at = cell), existed ? pressed : brush.lock);
    }
  });
  const tap = () => existed && (pressed === brush.lock ? sketch.items.delete(at) : sketch.items.set(at, brush.lock));
  return { ...move, tap };
}

/**
 * Puts doors on every cell that it crosses, so that a wide passage can be shut. On a block, a door takes its place.
 * @param {Sketch} sketch
 * @param {Brush} brush
 * @param {number} first the cell pressed
 * @returns {Effect}
 */
export function hangDoors(sketch, brush, first) {
  const door = brush.lock.toUpperCase();
  let takesDown = sketch.items.get(first) === door;
  const hang = eachCell(sketch, (cell) => {
    takesDown &&= cell === first;
    const occupant = sketch.occupant(cell);
    if (occupant && !occupant.startsWith("door")) {
      brush.refuse(`A door cannot stand on ${occupant}.`);
    } else {
      sketch.terrain[cell] ||= 1;
      sketch.items.set(cell, door);
    }
  });
  return { ...hang, tap: () => takesDown && sketch.items.delete(first) };
}
