// Where the arrow keys lead on a board, and what is said of a cell. Walls do not stop them, so they reach every cell.
import { cellAt, identify, isGraph, isTiles, labelOf, placeOf, rowLengths, slotOf } from "./board.js";
import { edgesOf, endsOf, nameOf, nodesOf, placeOfNode } from "./graph/nodes.js";
import { tableOf, unwalledSides } from "./tiles.js";

/** @type {Record<string, [number, number]>} */
export const WAYS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };

/** @type {Record<string, string>} */
const STATES = {
  wall: "wall",
  open: "open",
  frontier: "on the frontier",
  visited: "visited",
  path: "on the path",
  route: "on the route",
};
const MARKS = {
  start: "the start",
  goal: "a goal",
  here: "the current cell",
  crossed: "crossed out",
  ringed: "ringed",
  fault: "its estimate is too high",
};

/**
 * The slot that an arrow key leads to: the next cell of the row, or the nearest in the next row that has any.
 * @param {HTMLElement} board
 * @param {number} slot
 * @param {[number, number]} way
 */
export function nextSlot(board, slot, [down, right]) {
  if (isGraph(board)) {
    return nextNode(board, slot, down === 0 ? "x" : "y", down + right);
  }
  const lengths = rowLengths(board);
  const { row, col } = placeOf(board, slot);
  const shownIn = (/** @type {number} */ line) => {
    const first = lengths.slice(0, line).reduce((sum, length) => sum + length, 0);
    return Array.from({ length: lengths[line] }, (_, place) => ({ place, slot: first + place })).filter(
      (each) => cellAt(board, each.slot).dataset.state,
    );
  };
  if (down === 0) {
    const shown = shownIn(row);
    const index = shown.findIndex((each) => each.slot === slot) + right;
    const wraps = isTiles(board) && tableOf(board).wraps;
    return (wraps ? shown.at(index % shown.length) : shown[index])?.slot ?? slot;
  }
  for (let line = row + down; line >= 0 && line < lengths.length; line += down) {
    const aim = ((col + 0.5) / lengths[row]) * lengths[line] - 0.5;
    const [nearest] = shownIn(line).sort((a, b) => Math.abs(a.place - aim) - Math.abs(b.place - aim));
    if (nearest) {
      return nearest.slot;
    }
  }
  return slot;
}

/**
 * The next node from left to right, or from top to bottom.
 * @param {HTMLElement} board
 * @param {number} slot
 * @param {"x" | "y"} axis
 * @param {number} step
 */
function nextNode(board, slot, axis, step) {
  const places = nodesOf(board).map(placeOfNode);
  const order = [...places.keys()].sort((a, b) => places[a][axis] - places[b][axis]);
  return order[order.indexOf(slot) + step] ?? slot;
}

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
export function describe(board, slot) {
  const cell = cellAt(board, slot);
  const cost = /cost(\d)/.exec(cell.getAttribute("class") ?? "");
  const marks = Object.entries(MARKS).flatMap(([mark, words]) => (cell.classList.contains(mark) ? [words] : []));
  const facts = [
    isGraph(board) && cell.dataset.state === "open" ? "not reached" : STATES[String(cell.dataset.state)],
    ...marks.map((words) => (isGraph(board) ? words.replace("cell", "node") : words)),
    cost && `costs ${cost[1]}`,
    cell.querySelector(".estimate")?.textContent,
    labelOf(cell) && `marked ${labelOf(cell)}`,
  ];
  const ways = isGraph(board) ? edgesAt : isTiles(board) ? openWays : wallsAround;
  const around = cell.dataset.state === "wall" ? "" : ` ${ways(board, slot)}.`;
  return `${identify(board, slot).name}: ${facts.filter(Boolean).join(", ")}.${around}`;
}

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
function wallsAround(board, slot) {
  const { row, col } = placeOf(board, slot);
  const [rows, cols] = [Number(board.dataset.rows), Number(board.dataset.cols)];
  const walls = Object.entries(WAYS)
    .map(([key, way]) => ({ word: key.replace("Arrow", "").toLowerCase(), way }))
    .filter(({ word, way: [down, right] }) => {
      if (cellAt(board, slot).matches(`.w${word[0]}, .u${word[0]}`)) {
        return true;
      }
      if (row + down < 0 || row + down >= rows || col + right < 0 || col + right >= cols) {
        // The edge of a window is not the edge of its maze.
        return !board.closest(".windowed");
      }
      const beyond = cellAt(board, slot + down * cols + right);
      const thin = down + right < 0 && beyond.matches(down === 0 ? ".wr, .ur" : ".wd, .ud");
      return thin || beyond.dataset.state === "wall";
    });
  return `Walls: ${walls.map(({ word }) => word).join(", ") || "none"}`;
}

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
function openWays(board, slot) {
  const ways = unwalledSides(board, cellAt(board, slot))
    .filter(({ beyond }) => !beyond.matches("[data-state=wall]"))
    .map(({ way, beyond }) => `${way} to ${identify(board, slotOf(beyond)).name}`);
  return `Open ways: ${ways.join(", ") || "none"}`;
}

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
function edgesAt(board, slot) {
  const nodes = nodesOf(board);
  const directed = board.querySelector("[data-directed]") !== null;
  const edges = [...edgesOf(board)].flatMap((edge) => {
    const [from, to] = endsOf(edge);
    const other = from === slot ? to : to === slot && !directed ? from : undefined;
    const notes = [edge.dataset.cost && `cost ${edge.dataset.cost}`, edge.matches(".fault") && "h is inconsistent"];
    const note = notes.filter(Boolean).join(", ");
    return other === undefined ? [] : [nameOf(nodes[other]) + (note && ` (${note})`)];
  });
  return edges.length > 0 ? `Edges to: ${edges.join(", ")}` : "No edge leads out";
}
