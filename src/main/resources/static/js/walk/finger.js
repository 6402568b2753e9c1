// Leads the mouse with a finger or a pointer. The mouse only ever takes open ways toward it, so walls stop any swipe.
import { isGraph } from "../board.js";
import { bearingOf, distance, turnBetween } from "./maze.js";

/** A way must point to within so many degrees of the finger. */
const CONE = 66;
/** Past this many cells the finger has left the mouse behind a wall, and a narrower cone keeps it from finding a way round. */
const LEASH = 1.25;
const NARROW_CONE = 50;
/** A move must bring the mouse this much nearer, in cells, so that a finger on a border does not shake it. */
const GAIN = 0.12;
/** A swipe is followed in strides of this many cells, so that a fast one takes the same turns as a slow one. */
const STRIDE = 0.25;
/** A press this near the mouse, in cells, takes hold of it. A drag from farther away steers it from there. */
const GRIP = 1.5;
/** A pointer that moves fewer pixels than this has only tapped. */
const SLOP = 8;
/** A graph's edges cross and curve, so there the finger must come this near to a node. */
const NODE_REACH = 1;

/** @typedef {import("./maze.js").Point} Point */

/**
 * @param {import("./camera.js").Camera} camera
 * @param {() => import("./journey.js").Journey} current
 * @param {(way: import("./journey.js").Way) => void} go
 * @param {(bearing: number) => void} bump
 */
export function followFinger(camera, current, go, bump) {
  const { view, maze, board } = camera;
  const mouse = () => maze.cells[current().cell];
  /** @type {{ id: number, down: Point, last: Point, offset: Point, dragged: boolean, stopped: boolean } | undefined} */
  let drag;

  /** @param {Point} target */
  function wayToward(target) {
    const ways = current().ways();
    const first = (/** @type {{ port: number }} */ way) => maze.cells[mouse().across[way.port]];
    const nearer = (/** @type {{ port: number }} */ way) =>
      distance(first(way), target) < distance(mouse(), target) - GAIN;
    if (isGraph(board)) {
      const [way] = ways.sort((a, b) => distance(first(a), target) - distance(first(b), target));
      return way && nearer(way) && distance(first(way), target) < NODE_REACH ? way : undefined;
    }
    const off = (/** @type {{ port: number }} */ way) =>
      Math.abs(turnBetween(bearingOf(mouse(), target), bearingOf(mouse(), first(way))));
    const [way] = ways.sort((a, b) => off(a) - off(b));
    const cone = distance(mouse(), target) > LEASH ? NARROW_CONE : CONE;
    return way && off(way) < cone && nearer(way) ? way : undefined;
  }

  /**
   * @param {Point} target
   * @returns {boolean} whether the mouse rolled, and so may be past the target
   */
  function chase(target) {
    for (let way = wayToward(target); way; way = wayToward(target)) {
      const rolls = way.cell !== mouse().across[way.port];
      go(way);
      if (rolls) {
        return true;
      }
    }
    return false;
  }

  /** @param {Point} point */
  function lead(point) {
    if (!drag) {
      return;
    }
    const { last } = drag;
    const before = current().steps;
    const strides = Math.ceil(distance(last, point) / STRIDE);
    /** @type {Point} */
    let target = mouse();
    for (let i = 1; i <= strides; i++) {
      const x = last.x + ((point.x - last.x) * i) / strides;
      const y = last.y + ((point.y - last.y) * i) / strides;
      target = { x: x + drag.offset.x, y: y + drag.offset.y };
      if (chase(target)) {
        drag.offset = { x: mouse().x - point.x, y: mouse().y - point.y };
        target = mouse();
        break;
      }
    }
    drag.last = point;
    drag.stopped &&= current().steps === before;
    if (!drag.stopped && !isGraph(board) && distance(mouse(), target) > 1) {
      drag.stopped = true;
      bump(bearingOf(mouse(), target));
    }
  }

  view.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) {
      return;
    }
    const point = camera.pointAt(event);
    const held = distance(point, mouse()) < GRIP;
    drag = {
      id: event.pointerId,
      down: { x: event.clientX, y: event.clientY },
      last: held ? mouse() : point,
      offset: held ? { x: 0, y: 0 } : { x: mouse().x - point.x, y: mouse().y - point.y },
      dragged: false,
      stopped: false,
    };
    view.setPointerCapture(event.pointerId);
    view.classList.add("led");
  });

  view.addEventListener("pointermove", (event) => {
    if (drag?.id === event.pointerId) {
      drag.dragged ||= distance(drag.down, { x: event.clientX, y: event.clientY }) > SLOP;
      // A browser sends one event a frame, and holds the points between them inside it.
      const between = event.getCoalescedEvents?.() ?? [];
      for (const each of drag.dragged ? [...between, event] : []) {
        lead(camera.pointAt(each));
      }
    }
  });

  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    view.addEventListener(end, (event) => {
      if (drag?.id === event.pointerId) {
        if (end === "pointerup" && !drag.dragged) {
          chase(camera.pointAt(event));
        }
        drag = undefined;
        view.classList.remove("led");
        camera.follow(current().cell);
      }
    });
  }

  // Safari takes a swipe from the edge of the screen as Back, whatever touch-action says, unless its start is cancelled.
  view.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
