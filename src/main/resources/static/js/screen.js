// Puts frames on the page, and knows which step is there.
import { locate, paint } from "./board.js";
import { find, parse } from "./dom.js";
import { Layers } from "./layers.js";
import { Panels } from "./panels.js";
import { Side } from "./side.js";

/** @typedef {HTMLTemplateElement} Frame what turns the page at step data-from into the page at data-step */

const DEFAULT_LANGUAGE = "java";

/**
 * @param {string} fragment a step request's answer
 * @returns {Frame[]}
 */
export function framesOf(fragment) {
  return [...parse(fragment).querySelectorAll("template")];
}

export class Screen {
  /** @type {((after?: Frame) => Record<string, string>) | undefined} what a page adds to each step request */
  ownState;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.transport = find("#transport", HTMLFormElement, root);
    this.step = Number(this.transport.dataset.step);
    this.total = Number(this.transport.dataset.total);
    this.kind = root.dataset.kind ?? "";
    this.boards = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".board"))];
    const openedPinned = root.querySelector("#overview") && new URLSearchParams(location.search).get("window");
    /** The corner at which the user has pinned a large maze's window, or "" while it follows the current cell. */
    this.pinned = openedPinned ? String(this.boards[0].dataset.corner) : "";
    this.side = new Side(root);
    this.layers = new Layers(root);
    const panels = root.querySelector("#panels");
    /** A race has none. */
    this.panels = panels instanceof HTMLElement ? new Panels(panels) : undefined;
    this.boards.forEach(locate);
    this.highlight();
  }

  /**
   * What an address must say, besides the run, to open on what is shown. A value is "" where the default will do.
   * @returns {import("./address.js").View}
   */
  view() {
    const language = this.root.querySelector("[name=lang][aria-pressed=true]")?.getAttribute("value") ?? "";
    const lang = language === DEFAULT_LANGUAGE ? "" : language;
    return { lang, tab: this.side.preference, layer: this.layers.choice, window: this.pinned, step: String(this.step) };
  }

  /**
   * What a step request must say about the page as it is now, or as it will be after a frame.
   * @param {Frame} [after]
   * @returns {Record<string, string>}
   */
  state(after) {
    const board = after ? after.content.querySelector("data") : this.root.querySelector(".board");
    return {
      shown: after?.dataset.step ?? String(this.step),
      "shown-window": board?.getAttribute("data-corner") ?? "",
      window: this.pinned,
      speed: find("#speed", HTMLSelectElement, this.root).value,
      ...(this.panels?.unfolded && { unfold: "true" }),
      ...this.side.state(after),
      ...this.layers.state(after),
      ...this.ownState?.(after),
    };
  }

  /**
   * Shows frames that follow one another: the cells of each, and the text of the last.
   * @param {Frame[]} frames
   */
  show(frames) {
    const last = frames[frames.length - 1];
    if (Number(frames[0].dataset.from) !== this.step || Number(last.dataset.total) !== this.total) {
      // The server has changed under the page, and its differences no longer apply.
      location.reload();
      return;
    }
    this.side.show(frames);
    this.layers.show(frames);
    for (const changes of frames.flatMap((frame) => [...frame.content.querySelectorAll("data")])) {
      paint(find(`#${changes.value}`, HTMLElement, this.root), changes.dataset);
    }
    this.boards.forEach(locate);
    const focused = document.activeElement?.id;
    htmx.swap(this.root, last.innerHTML, { swapStyle: "none", swapDelay: 0, settleDelay: 0 });
    this.step = Number(last.dataset.step);
    this.kind = last.dataset.kind ?? "";
    this.note(last.dataset.note ?? "");
    this.showPlace();
    this.highlight();
    this.panels?.offer(focused);
    this.root.dispatchEvent(new CustomEvent("clew:frame", { bubbles: true, detail: { step: this.step, last } }));
  }

  /** @param {string} text a remark over the maze, which lasts until the next step */
  note(text) {
    const note = find("#note", HTMLElement, this.root);
    if (note.textContent !== text) {
      note.textContent = text;
    }
  }

  showPlace() {
    find("#counter", HTMLElement, this.root).textContent = `${this.step} / ${this.total}`;
    for (const button of this.transport.querySelectorAll(".buttons [name=jump]")) {
      const backward = button.matches("[value=first], [value=previous]");
      button.setAttribute("aria-disabled", String(this.step === (backward ? 1 : this.total)));
    }
  }

  /** Marks the listing's line for this kind of step, and scrolls the listing, never the page, to it. */
  highlight() {
    const listing = this.root.querySelector("#listing");
    listing?.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = listing?.querySelector(`[data-kinds~="${this.kind}"]`);
    if (listing && line instanceof HTMLElement) {
      line.setAttribute("aria-current", "step");
      const margin = parseFloat(getComputedStyle(listing).scrollPaddingTop) || line.offsetHeight;
      const lowest = line.offsetTop + line.offsetHeight + margin - listing.clientHeight;
      listing.scrollTop = Math.max(lowest, Math.min(listing.scrollTop, line.offsetTop - margin));
    }
  }
}
