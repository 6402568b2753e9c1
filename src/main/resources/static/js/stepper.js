// Makes the user's moves. A step whose frame was fetched ahead is shown at once; any other is asked for, one request at
// a time. Moves made while one is on its way are added up and sent together, so a held key on a slow connection loses
// no press and does not run on after its release.
import { Channel } from "./channel.js";
import { find } from "./dom.js";
import { Neighbours } from "./neighbours.js";
import { beginWork, dismiss, failureOf, report } from "./notice.js";
import { framesOf } from "./screen.js";

/** @typedef {number | string} Move a step's number, or a jump as clew.run.replay.Jump reads it */

const MAX_JUMPS = 100;

export class Stepper {
  /** @type {Move[]} */
  #waiting = [];
  /** Whether another speed, window or the like was asked for after the last request left. */
  #stale = false;
  #endWork = () => {};
  busy = false;

  /**
   * @param {import("./screen.js").Screen} screen
   * @param {AbortSignal} closed
   * @param {() => void} onIdle called when the last move has been shown, or has failed
   */
  constructor(screen, closed, onIdle) {
    const element = find("#stepper", HTMLElement, screen.root);
    this.screen = screen;
    this.onIdle = onIdle;
    this.url = String(element.getAttribute("hx-get"));
    this.channel = new Channel(element, closed);
    this.neighbours = new Neighbours(screen, element, closed);
    closed.addEventListener("abort", () => this.#endWork());
  }

  /** @param {...Move} moves none, to ask for the same step with the speed and window as they are now */
  go(...moves) {
    dismiss();
    this.#waiting.push(...moves);
    if (moves.length === 0) {
      this.#stale = true;
      this.neighbours.drop();
    }
    if (!this.busy) {
      void this.#work();
    }
  }

  async #work() {
    this.busy = true;
    while (this.#stale || this.#waiting.length > 0) {
      const { step, jump, moves } = this.#takeMoves();
      const plain = !this.#stale && jump.length === 0;
      if (plain && this.neighbours.show(step)) {
        continue;
      }
      const coming = plain && this.neighbours.coming(step);
      this.#endWork = beginWork();
      if (coming) {
        this.#waiting.unshift(...moves);
        await coming;
      } else {
        await this.#send(step, jump, moves);
      }
      this.#endWork();
    }
    this.busy = false;
    this.onIdle();
  }

  /** The moves that the page can add up give the step wanted; the jumps after them are left to the server. */
  #takeMoves() {
    let step = this.screen.step;
    /** @type {string[]} */
    const jump = [];
    let taken = 0;
    for (const move of this.#waiting) {
      const next = jump.length === 0 ? this.#after(move, step) : undefined;
      if (next !== undefined) {
        step = Math.max(1, Math.min(this.screen.total, next));
      } else if (typeof move === "string" && jump.length < MAX_JUMPS) {
        jump.push(move);
      } else {
        break;
      }
      taken++;
    }
    return { step, jump, moves: this.#waiting.splice(0, taken) };
  }

  /**
   * @param {Move} move
   * @param {number} step
   * @returns {number | undefined}
   */
  #after(move, step) {
    return typeof move === "number" ? move : { first: 1, previous: step - 1, next: step + 1, last: Infinity }[move];
  }

  /**
   * @param {number} step
   * @param {string[]} jump
   * @param {Move[]} moves those that they stand for
   */
  async #send(step, jump, moves) {
    // After a pause the step is on screen already, so the next press may come before a second request could return.
    const then = moves.length === 0 ? this.neighbours.tour(step) : [];
    this.#stale = false;
    this.neighbours.drop();
    const xhr = await this.channel.ask({ ...this.screen.state(), step, jump, then });
    if (xhr.status === 200) {
      const [frame, ...around] = framesOf(xhr.responseText);
      this.screen.show([frame]);
      if (!this.#stale) {
        this.neighbours.start(around);
      }
    } else {
      const unmade = [...moves, ...this.#waiting.splice(0)];
      this.#stale = false;
      report(failureOf(xhr), () => this.go(...unmade));
    }
  }
}
