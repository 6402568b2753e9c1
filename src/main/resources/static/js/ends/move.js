// Moves a start or a goal to another cell. The server runs the search again, and the page shows it at the same step.
import { pageAddress } from "../address.js";
import { identify, slotOf } from "../board.js";
import { walk } from "../cells.js";
import { find } from "../dom.js";
import { loadRun } from "../navigation.js";
import { player } from "../player.js";

/** @typedef {import("./grab.js").Kind} Kind */
/** @typedef {{ id: string, name: string, wall: boolean }} Place */

/** The server takes a step past the end as the last. */
const LAST_STEP = "999999999";
/** A run that takes longer than this to arrive is not asked for again until the end is let go. */
const QUICK_MS = 1000;

/** A move starts from the run that the one before it leaves. */
let finishing = Promise.resolve();

/**
 * @param {HTMLElement} board
 * @param {Element} cell
 * @returns {Place}
 */
export function placeAt(board, cell) {
  return { ...identify(board, slotOf(cell)), wall: cell.matches("[data-state=wall]") };
}

/** @param {Kind} kind */
function endsOnPage(kind) {
  return new URLSearchParams(find("[data-ends]", HTMLElement).dataset.ends).getAll(kind);
}

export class EndMove {
  #loading = Promise.resolve();
  #slow = false;

  /**
   * @param {Kind} kind
   * @param {(ends: string[]) => string} choose which end is moved
   */
  static async begin(kind, choose) {
    await finishing;
    return new EndMove(kind, choose(endsOnPage(kind)));
  }

  /**
   * @param {Kind} kind
   * @param {string} own the cell that the end is taken from
   */
  constructor(kind, own) {
    this.kind = kind;
    this.own = own;
    this.ends = endsOnPage(kind);
    /** Where the end is on screen, and where it should be. */
    this.shown = this.wanted = own;
    this.before = player();
    this.playing = this.before?.playing;
    this.atEnd = this.before?.screen.step === this.before?.screen.total;
    this.before?.pause();
    this.origin = pageAddress();
  }

  /**
   * Why the end cannot go to a place, or "" if it can.
   * @param {Place} [place] none where the maze has no cell
   */
  objection(place) {
    if (!place) {
      return `That is no ${document.querySelector("#maze.graph") ? "node of the graph" : "cell of the maze"}`;
    }
    if (place.wall) {
      return `${place.name} is a wall`;
    }
    return place.id !== this.own && this.ends.includes(place.id) ? `${place.name} is a ${this.kind} already` : "";
  }

  /**
   * Shows the run with the end at a cell. Of the cells passed while one run is on its way, only the last is asked for.
   * @param {string} id
   */
  preview(id) {
    if (id !== this.wanted) {
      this.wanted = id;
      this.#loading = this.#loading.then(async () => {
        if (id === this.wanted && id !== this.shown && !this.#slow) {
          const began = performance.now();
          await this.#show(id);
          this.#slow = performance.now() - began > QUICK_MS;
        }
      });
    }
  }

  /**
   * Leaves the end at a place, or puts it back and says why not.
   * @param {Place} [place]
   */
  async drop(place) {
    const objection = this.objection(place);
    await this.#finish(place && !objection ? place.id : this.own);
    if (objection) {
      player()?.screen.note(`${objection}, so the ${this.kind} stays where it was.`);
    }
  }

  cancel() {
    return this.#finish(this.own);
  }

  /** @param {string} id */
  #finish(id) {
    this.wanted = id;
    finishing = this.#loading.then(async () => {
      if (this.shown !== id && this.shown !== this.own) {
        await this.#show(id);
      }
      if (this.shown === id && id !== this.own) {
        // The previews wrote over the entry that Back should lead to.
        const address = pageAddress();
        history.replaceState(null, "", this.origin);
        history.pushState(null, "", address);
      } else {
        // Unlike a preview, these say what went wrong, and a refusal stands beside the run as it was.
        if (this.shown !== this.own) {
          await loadRun(this.origin, { replace: true });
        }
        if (id !== this.own && (await loadRun(this.#addressWith(id)))) {
          this.shown = id;
        }
      }
      this.#resume();
    });
    return finishing;
  }

  /** @param {string} id */
  async #show(id) {
    if (await loadRun(id === this.own ? this.origin : this.#addressWith(id), { preview: true })) {
      this.shown = id;
    }
  }

  /** @param {string} id */
  #addressWith(id) {
    const url = new URL(this.origin);
    url.searchParams.delete(this.kind);
    this.ends.forEach((end) => url.searchParams.append(this.kind, end === this.own ? id : end));
    if (this.atEnd) {
      url.searchParams.set("step", LAST_STEP);
    }
    return url;
  }

  #resume() {
    const now = player();
    if (now && this.before) {
      now.speed.value = this.before.speed.value;
    }
    if (this.playing) {
      now?.play();
    }
  }
}

/**
 * Puts an end on the cell that the keyboard is on. Of several, it takes the nearest, or on a graph the first.
 * @param {Kind} kind
 * @param {HTMLElement} board
 * @param {Element} cell
 */
export async function putAt(kind, board, cell) {
  const place = placeAt(board, cell);
  const [row, col] = place.id.split(",").map(Number);
  const away = (/** @type {string} */ id) => Math.hypot(parseInt(id) - row, Number(id.split(",")[1]) - col);
  const move = await EndMove.begin(kind, (ends) => ends.reduce((best, end) => (away(end) < away(best) ? end : best)));
  await move.drop(place);
  const next = find("#maze", HTMLElement);
  if (move.shown === place.id) {
    if (next.dataset.corner === board.dataset.corner) {
      walk(next, slotOf(cell));
    }
    player()?.screen.note(`The ${kind} is now at ${place.name}.`);
  }
}
