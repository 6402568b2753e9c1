// Points from the edge of the view to the nearest flag, while none can be seen.
import { find } from "../dom.js";
import { bearingOf, distance } from "./maze.js";

/** How far the sign's middle stays from the view's edges, in pixels. */
const INSET = 28;

export class Signpost {
  #sign = find("#signpost", HTMLElement);
  /** @type {number[]} */
  #flags = [];

  /**
   * @param {HTMLElement} view
   * @param {(cell: number) => import("./maze.js").Point} placeOf where a cell is on the sheet that the view scrolls
   */
  constructor(view, placeOf) {
    this.view = view;
    this.placeOf = placeOf;
    view.addEventListener("scroll", () => this.update());
  }

  /** @param {number[]} flags the cells of those still to be reached */
  pointTo(flags) {
    this.#flags = flags;
    this.update();
  }

  update() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, offsetTop } = this.view;
    const half = { x: clientWidth / 2, y: clientHeight / 2 };
    const middle = { x: scrollLeft + half.x, y: scrollTop + half.y };
    const places = this.#flags.map(this.placeOf);
    const seen = places.some(({ x, y }) => Math.abs(x - middle.x) < half.x && Math.abs(y - middle.y) < half.y);
    this.#sign.hidden = seen || places.length === 0;
    if (!this.#sign.hidden) {
      const flag = places.reduce((a, b) => (distance(middle, a) <= distance(middle, b) ? a : b));
      const [across, down] = [flag.x - middle.x, flag.y - middle.y];
      const part = Math.min((half.x - INSET) / Math.abs(across), (half.y - INSET) / Math.abs(down));
      this.#sign.style.translate = `${half.x + part * across}px ${offsetTop + half.y + part * down}px`;
      this.#sign.style.setProperty("--bearing", `${bearingOf(middle, flag)}deg`);
    }
  }
}
