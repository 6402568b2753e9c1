// Sends step requests through htmx, one at a time. Moves made while one is on its way are added up and sent together,
// so a held key on a slow connection loses no press and does not run on after its release.
import { find, on } from "./dom.js";
import { beginWork, dismiss, failureOf, report } from "./notice.js";
import { framesOf } from "./screen.js";

/** @typedef {number | string} Move a step's number, or a jump as clew.run.replay.Jump reads it */

const MAX_JUMPS = 100;

export class Stepper {
  /** @type {Move[]} */
  #waiting = [];
  /** @type {Move[] | null} */
  #sent = null;
  /** Whether anything was asked for after the last request left: a move, or only another speed or window. */
  #behind = false;
  #endWork = () => {};

  /**
   * @param {import("./screen.js").Screen} screen
   * @param {AbortSignal} closed
   * @param {() => void} onIdle called when the last move has been shown, or has failed
   */
  constructor(screen, closed, onIdle) {
    this.screen = screen;
    this.onIdle = onIdle;
    this.element = find("#stepper", HTMLElement, screen.root);
    on(this.element, "htmx:configRequest", ({ parameters }) => Object.assign(parameters, this.#takeMoves()));
    on(this.element, "htmx:beforeSwap", (detail) => (detail.shouldSwap = false));
    on(this.element, "htmx:afterRequest", ({ xhr }) => this.#answered(xhr), closed);
    closed.addEventListener("abort", () => {
      htmx.trigger(this.element, "htmx:abort");
      this.#endWork();
    });
  }

  get busy() {
    return this.#sent !== null;
  }

  get url() {
    return String(this.element.getAttribute("hx-get"));
  }

  /** @param {...Move} moves none, to ask for the same step with the speed and window as they are now */
  go(...moves) {
    dismiss();
    this.#waiting.push(...moves);
    this.#behind = true;
    if (!this.busy) {
      this.#send();
    }
  }

  #send() {
    this.#sent = [];
    this.#endWork = beginWork();
    htmx.trigger(this.element, "seek");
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
    this.#sent = this.#waiting.splice(0, taken);
    this.#behind = this.#waiting.length > 0;
    return { ...this.screen.state(), step, jump };
  }

  /**
   * @param {Move} move
   * @param {number} step
   * @returns {number | undefined}
   */
  #after(move, step) {
    return typeof move === "number" ? move : { first: 1, previous: step - 1, next: step + 1, last: Infinity }[move];
  }

  /** @param {XMLHttpRequest} xhr */
  #answered(xhr) {
    this.#endWork();
    if (xhr.status === 200) {
      this.screen.show(framesOf(xhr.responseText));
    } else {
      const unmade = [...(this.#sent ?? []), ...this.#waiting.splice(0)];
      this.#behind = false;
      report(failureOf(xhr), () => this.go(...unmade));
    }
    // htmx counts a request as running until its listeners have returned.
    queueMicrotask(() => {
      if (this.#behind) {
        this.#send();
      } else {
        this.#sent = null;
        this.onIdle();
      }
    });
  }
}
