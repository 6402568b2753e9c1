// Turns a pointer and the keyboard into strokes.
import { cellAt } from "../board.js";
import { cursorSlot, walk } from "../cells.js";

/** @typedef {import("./strokes.js").Point} Point */
/**
 * @typedef {object} Hand what the editor lets a device do
 * @property {(point: Point) => void} press
 * @property {(point: Point) => void} drag
 * @property {() => void} release
 * @property {() => void} cancel takes back the stroke that is under way
 * @property {() => boolean} switchesEdges whether the tool builds thin walls
 * @property {(key: string) => boolean} choose takes up the tool or cost that a key names, if any
 */

/** @type {Record<string, Point>} */
const WAYS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/**
 * @param {import("./canvas.js").Canvas} canvas
 * @param {Hand} hand
 */
export function followPointer(canvas, hand) {
  const { board } = canvas;
  /** @type {number | undefined} */
  let drawing;
  const finish = (/** @type {() => void} */ how) => (/** @type {PointerEvent} */ event) => {
    if (event.pointerId === drawing) {
      drawing = undefined;
      how();
    }
  };
  board.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0 && drawing === undefined) {
      drawing = event.pointerId;
      // With the capture, a release outside the maze, or outside the window, still ends the stroke.
      board.setPointerCapture(drawing);
      hand.press(canvas.pointOf(event));
    }
  });
  board.addEventListener("pointermove", (event) => {
    if (event.pointerId === drawing) {
      hand.drag(canvas.pointOf(event));
    }
  });
  board.addEventListener("pointerup", finish(hand.release));
  // The browser cancels a touch that becomes a pinch.
  board.addEventListener("pointercancel", finish(hand.cancel));
  board.addEventListener("lostpointercapture", finish(hand.release));
}

/**
 * The plain arrow keys are left to cells.js, which walks any board.
 * @param {HTMLElement} board
 * @param {Hand} hand
 */
export function followKeys(board, hand) {
  /** @param {KeyboardEvent} event */
  function handled({ key, shiftKey, repeat }) {
    const slot = cursorSlot(board);
    const [rows, cols] = [Number(board.dataset.rows), Number(board.dataset.cols)];
    const here = { x: (slot % cols) + 0.5, y: Math.floor(slot / cols) + 0.5 };
    const way = shiftKey ? WAYS[key] : undefined;
    if (way && hand.switchesEdges()) {
      tap({ x: here.x + way.x / 2, y: here.y + way.y / 2 }, slot, repeat);
    } else if (way) {
      const next = { x: here.x + way.x, y: here.y + way.y };
      if (next.x > 0 && next.x < cols && next.y > 0 && next.y < rows) {
        stroke(here, next, slot + way.y * cols + way.x);
      }
    } else if (key !== " " && key !== "Enter") {
      return hand.choose(key.toLowerCase());
    } else if (hand.switchesEdges()) {
      note().textContent = "Press Shift and an arrow key to switch the wall on that side.";
    } else {
      tap(here, slot, repeat);
    }
    return true;
  }

  /** @type {(point: Point, slot: number, repeat: boolean) => void} */
  const tap = (point, slot, repeat) => repeat || stroke(point, point, slot);

  /** @type {(from: Point, to: Point, slot: number) => void} */
  const stroke = (from, to, slot) => {
    hand.press(from);
    hand.drag(to);
    hand.release();
    // A refusal is worth more than the description of the cell.
    const refusal = note().textContent;
    walk(board, slot);
    if (refusal) {
      note().textContent = refusal;
    }
  };

  const note = () => /** @type {HTMLElement} */ (document.getElementById("note"));

  // On the window, so as to come before cells.js.
  addEventListener(
    "keydown",
    (event) => {
      if (event.target === board && !(event.ctrlKey || event.metaKey || event.altKey) && handled(event)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
  // A zoomed maze scrolls to wherever the keyboard has walked.
  document.addEventListener("keydown", (event) => {
    if (event.target === board && event.key in WAYS) {
      cellAt(board, cursorSlot(board)).scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });
}
