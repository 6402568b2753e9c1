// Asks for frames through htmx, one request at a time, and hands back the answer without swapping it in.
import { on } from "./dom.js";

export class Channel {
  #parameters = {};
  /** @type {(xhr: XMLHttpRequest) => void} */
  #resolve = () => {};

  /**
   * @param {HTMLElement} element one whose hx-get is sent at the event "seek"
   * @param {AbortSignal} closed after this, no request is answered
   */
  constructor(element, closed) {
    this.element = element;
    on(element, "htmx:configRequest", ({ parameters }) => Object.assign(parameters, this.#parameters));
    on(element, "htmx:beforeSwap", (detail) => (detail.shouldSwap = false));
    on(element, "htmx:afterRequest", ({ xhr }) => this.#resolve(xhr), closed);
    // Whoever asked knows whether a failure matters, and what to try again.
    for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
      on(element, failure, (_, event) => event.stopPropagation());
    }
    closed.addEventListener("abort", () => htmx.trigger(element, "htmx:abort"));
  }

  /**
   * @param {Record<string, unknown>} parameters
   * @returns {Promise<XMLHttpRequest>} also when it has failed
   */
  ask(parameters) {
    this.#parameters = parameters;
    return new Promise((resolve) => {
      this.#resolve = resolve;
      htmx.trigger(this.element, "seek");
    });
  }
}
