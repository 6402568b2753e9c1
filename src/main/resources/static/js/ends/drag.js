// Carries a start or a goal under a pointer. Where the run is quick to make, the search follows from cell to cell.
import { isGraph } from "../board.js";
import { WAYS } from "../cell-cursor.js";
import { find } from "../dom.js";
import { EndMove, placeAt } from "./move.js";

/** A pointer that moves fewer pixels than this has only clicked. */
const SLOP = 5;
/** A pointer that overshoots the maze by fewer pixels than this means the cell at its edge. */
const OVERSHOOT = 24;
/** Where else a finger may have meant, in pixels, nearest first. */
const BESIDE = [4, 8].flatMap((away) => Object.values(WAYS).map(([down, right]) => [right * away, down * away]));
/** A larger board takes too long to draw again at every cell. */
const LIVE_CELLS = 2700;

/**
 * @param {import("./grab.js").Kind} kind
 * @param {HTMLElement} board
 * @param {Element} handle the end's cell, or something in it
 * @param {PointerEvent} down
 */
export function take(kind, board, handle, down) {
  return new Drag(kind, board, placeAt(board, handle.closest("[data-state]") ?? handle).id, down);
}

/**
 * Whether the board can be replaced under the pointer. A window or a scrolled graph would jump to the current cell.
 * @param {HTMLElement} board
 */
function isLive(board) {
  const scrolls = board.scrollWidth > board.clientWidth + 1 || board.scrollHeight > board.clientHeight + 1;
  const small = board.querySelectorAll("[data-state]").length <= LIVE_CELLS;
  return small && !board.closest(".windowed") && !(isGraph(board) && scrolls);
}

/**
 * The cell that a pointer means. A finger hides small cells, so on a wall it means an open cell just beside it.
 * @param {PointerEvent} event
 */
function placeUnder({ clientX, clientY, pointerType }) {
  const board = find("#maze", HTMLElement);
  const { left, right, top, bottom } = board.getBoundingClientRect();
  const inside = (/** @type {number} */ at, /** @type {number} */ low, /** @type {number} */ high) =>
    at < low - OVERSHOOT || at > high + OVERSHOOT ? at : Math.max(low + 4, Math.min(high - 4, at));
  const [x, y] = [inside(clientX, left, right), inside(clientY, top, bottom)];
  const cells = [[0, 0], ...(pointerType === "touch" ? BESIDE : [])].map(([across, down]) =>
    document.elementFromPoint(x + across, y + down)?.closest("#maze [data-state]"),
  );
  const cell = cells.find((each) => each?.matches(":not([data-state=wall])")) ?? cells[0];
  return cell ? placeAt(board, cell) : undefined;
}

class Drag {
  #marker = Object.assign(document.createElement("div"), { className: "end-marker", ariaHidden: "true" });
  /** @type {Promise<EndMove> | undefined} from when the pointer has moved far enough */
  #move;
  #over = false;

  /**
   * @param {import("./grab.js").Kind} kind
   * @param {HTMLElement} board
   * @param {string} own the end's cell
   * @param {PointerEvent} down
   */
  constructor(kind, board, own, down) {
    this.kind = kind;
    this.own = own;
    this.down = down;
    this.live = isLive(board);
    this.#marker.classList.toggle("by-finger", down.pointerType === "touch");
  }

  /** @param {Event} event one of the pointer's, or a key */
  handle(event) {
    if (this.#over) {
      return;
    }
    if (event instanceof PointerEvent && event.type === "pointermove") {
      this.#follow(event);
    } else if (event instanceof PointerEvent && event.type === "pointerup") {
      const place = placeUnder(event);
      this.#end((move) => move.drop(place));
    } else if (!(event instanceof KeyboardEvent) || event.key === "Escape") {
      this.#end((move) => move.cancel());
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (!this.#move && Math.hypot(event.clientX - this.down.clientX, event.clientY - this.down.clientY) < SLOP) {
      return;
    }
    this.#move ??= this.#lift();
    const place = placeUnder(event);
    this.#marker.style.translate = `${event.clientX}px ${event.clientY}px`;
    void this.#move.then((move) => {
      const refused = move.objection(place) !== "";
      this.#marker.classList.toggle("refused", refused);
      this.#marker.dataset.text = refused ? "Not here" : `${this.kind === "start" ? "Start" : "Goal"} ${place?.name}`;
      if (this.live && place && !refused) {
        move.preview(place.id);
      }
    });
  }

  #lift() {
    document.body.append(this.#marker);
    try {
      // The board is replaced during the drag, so the marker takes the pointer's events, and the click at their end.
      this.#marker.setPointerCapture(this.down.pointerId);
    } catch {
      // The pointer was lifted while this script was loading.
    }
    return EndMove.begin(this.kind, () => this.own);
  }

  /** @param {(move: EndMove) => Promise<void>} finish */
  #end(finish) {
    this.#over = true;
    this.#marker.remove();
    void this.#move?.then(finish);
  }
}
