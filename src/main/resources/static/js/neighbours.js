// Fetches the frames around the step on screen before they are asked for, so that a press need not wait for the server.
// A frame is the difference between two steps, so each request goes out and comes back: 5 to 6, then 6 to 5.
import { Channel } from "./channel.js";
import { framesOf } from "./screen.js";

/** @typedef {import("./screen.js").Frame} Frame */

/** How many steps either way are fetched. clew.web.player.Batch allows no more. */
const REACH = 2;
/** How many steps either way are kept. */
const KEPT = 12;

export class Neighbours {
  /** @type {Map<string, Frame>} by the steps that each leads from and to */
  #frames = new Map();
  /** The page's state as the last frame left it. If anything else has changed it, the frames no longer fit. */
  #state = "";
  /** The step that the session was last told of. */
  #told = 0;
  /** @type {{ keys: string[], into: Map<string, Frame>, ended: Promise<void> } | undefined} */
  #request;

  /**
   * @param {import("./screen.js").Screen} screen
   * @param {HTMLElement} stepper
   * @param {AbortSignal} closed
   */
  constructor(screen, stepper, closed) {
    const element = /** @type {HTMLElement} */ (stepper.cloneNode());
    element.removeAttribute("id");
    stepper.after(element);
    htmx.process(element);
    this.screen = screen;
    this.channel = new Channel(element, closed);
    this.resumable = String(stepper.getAttribute("hx-get")).includes("&resumable=");
    closed.addEventListener("abort", () => this.drop());
  }

  get #fit() {
    return this.#state === JSON.stringify(this.screen.state());
  }

  /**
   * Begins again, around a step that the server has just sent.
   * @param {Frame[]} frames those that came with it
   */
  start(frames) {
    this.drop();
    this.#keep(frames);
    this.#told = this.screen.step;
    this.#moved();
  }

  /** Forgets every frame, and any that are on their way. */
  drop() {
    this.#frames = new Map();
    this.#state = "";
  }

  /**
   * Shows a step, if its frame is here.
   * @param {number} step
   * @returns {boolean} whether the step is on screen now
   */
  show(step) {
    if (!this.#fit) {
      return false;
    }
    const frame = this.#frames.get(`${this.screen.step} ${step}`);
    if (frame) {
      this.screen.show([/** @type {Frame} */ (frame.cloneNode(true))]); // showing takes a frame apart
      this.#moved();
    }
    return Boolean(frame) || step === this.screen.step;
  }

  /**
   * The end of the request that is bringing a step's frame, if one is.
   * @param {number} step
   */
  coming(step) {
    const request = this.#request;
    const brings = request?.into === this.#frames && request.keys.includes(`${this.screen.step} ${step}`);
    return brings ? request.ended : undefined;
  }

  /**
   * The steps that lead from one to each side's end of the reach, and back.
   * @param {number} from
   * @param {number[]} [ways] 1 for forwards, -1 for backwards
   */
  tour(from, ways = [1, -1]) {
    return ways.flatMap((way) => {
      const end = Math.max(1, Math.min(this.screen.total, this.screen.step + way * REACH));
      const out = Array.from({ length: Math.abs(end - from) }, (_, i) => from + way * (i + 1));
      return [...out, ...out.map((step) => step - way).reverse()];
    });
  }

  #moved() {
    this.#state = JSON.stringify(this.screen.state());
    // The step is painted first.
    setTimeout(() => this.#fetch());
  }

  /** @param {Frame[]} frames */
  #keep(frames) {
    frames.forEach((frame) => this.#frames.set(`${frame.dataset.from} ${frame.dataset.step}`, frame));
    for (const key of this.#frames.keys()) {
      if (Math.abs(parseInt(key) - this.screen.step) > KEPT) {
        this.#frames.delete(key);
      }
    }
  }

  /**
   * Where the frames on one side run out, and the last of them.
   * @param {number} way
   */
  #edge(way) {
    let from = this.screen.step;
    let last;
    for (let i = 0; i < REACH && this.#frames.has(`${from} ${from + way}`); i++) {
      last = this.#frames.get(`${from} ${from + way}`);
      from += way;
    }
    return { from, last, steps: this.tour(from, [way]) };
  }

  /** One request at a time, so that the session hears of the steps in the order in which they were seen. */
  #fetch() {
    const seen = this.screen.step;
    if (this.#request || !this.#fit) {
      return;
    }
    const edges = [this.#edge(1), this.#edge(-1)].filter(({ steps }) => steps.length > 0);
    if (edges.length === 0 && (this.#told === seen || !this.resumable)) {
      return;
    }
    const { from, last } = edges[0] ?? { from: seen };
    const steps = edges.flatMap((edge) => (edge.from === from ? edge.steps : []));
    const [step = seen, ...then] = steps;
    const keys = steps.map((to, i) => `${steps[i - 1] ?? from} ${to}`);
    const into = this.#frames;
    const ended = this.channel.ask({ ...this.screen.state(last), step, then, seen }).then((xhr) => {
      this.#request = undefined;
      this.#told = seen;
      if (xhr.status === 200 && into === this.#frames) {
        this.#keep(framesOf(xhr.responseText));
      }
      // A failure is not reported, and not tried again until the user has moved.
      if (into.has(keys[0]) || into !== this.#frames || seen !== this.screen.step) {
        setTimeout(() => this.#fetch());
      }
    });
    this.#request = { keys, into, ended };
  }
}
