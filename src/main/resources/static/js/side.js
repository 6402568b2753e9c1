// The tabs of the code card, and the side view that the chosen one shows. The server draws the view; this puts it in.
// The event "clew:side" on the view tells that it has changed, and whether as a whole.
import { find } from "./dom.js";

const CODE = "code";

export class Side {
  /** @param {HTMLElement} root the player */
  constructor(root) {
    this.root = root;
    /** Null where the run has only its code. */
    this.view = /** @type {HTMLElement | null} */ (root.querySelector("#side-view"));
    this.reveal(true);
    root.querySelector("#fit")?.addEventListener("change", () => this.reveal(false));
  }

  get tab() {
    return this.view?.dataset.tab ?? CODE;
  }

  /** The tab as an address names it: "" for the one on which the run opens. */
  get preference() {
    return this.tab === (this.view?.dataset.usual ?? CODE) ? "" : this.tab;
  }

  /** Whether the view is not what any step would show, so that the next frame must bring all of it. */
  get astray() {
    return this.tab !== CODE && this.view?.dataset.step === "";
  }

  /**
   * Shows a tab, which stays empty until a frame fills it.
   * @param {string} tab
   * @returns {boolean} false if it is shown already, or the run has no such tab
   */
  choose(tab) {
    const buttons = [.../** @type {NodeListOf<HTMLButtonElement>} */ (this.root.querySelectorAll("[role=tab]"))];
    const chosen = buttons.find((button) => button.value === tab);
    if (!this.view || !chosen || tab === this.view.dataset.tab) {
      return false;
    }
    const { top } = chosen.getBoundingClientRect();
    if (tab === CODE) {
      delete this.root.dataset.aside;
    } else {
      this.root.dataset.aside = tab;
    }
    buttons.forEach((button) => button.setAttribute("aria-selected", String(button === chosen)));
    Object.assign(this.view.dataset, { tab, step: "" });
    this.view.replaceChildren();
    this.view.setAttribute("aria-labelledby", chosen.id);
    this.view.hidden = tab === CODE;
    find("#code-view", HTMLElement, this.root).hidden = tab !== CODE;
    find("#languages", HTMLElement, this.root).hidden = tab !== CODE;
    find("#tab-hint", HTMLElement, this.root).textContent = chosen.dataset.hint ?? "";
    if (top > 0 && top < innerHeight) {
      // In one column the card changes places with the others, and its tabs should stay under the finger.
      scrollBy(0, chosen.getBoundingClientRect().top - top);
    }
    return true;
  }

  /**
   * What a step request must say about the side view as it is now, or as it will be after a frame.
   * @param {import("./screen.js").Frame} [after]
   * @returns {Record<string, string>}
   */
  state(after) {
    const shown = after?.dataset.step ?? this.view?.dataset.step ?? "";
    return this.tab === CODE && !this.preference ? {} : { tab: this.tab, "tab-shown": shown };
  }

  /**
   * Takes the side view's changes out of frames that follow one another, and makes them.
   * @param {import("./screen.js").Frame[]} frames
   * @param {boolean} [astray] whether they show another part of the view than their step would
   */
  show(frames, astray = false) {
    const { view } = this;
    const focused = view?.contains(document.activeElement) ? document.activeElement?.id : undefined;
    let changed = false;
    let renewed = false;
    for (const frame of frames) {
      const change = /** @type {HTMLElement | null} */ (frame.content.querySelector("[data-side]"));
      change?.remove();
      const whole = change?.dataset.whole === "true";
      // A frame may have been asked for before the tab was changed.
      if (!view || !change || change.dataset.side !== this.tab || !(whole || view.dataset.step)) {
        continue;
      }
      if (whole) {
        view.replaceChildren(...change.childNodes);
      } else {
        change.querySelectorAll("[id]:not([id] *)").forEach((part) => {
          view.querySelector(`#${part.id}`)?.replaceWith(part);
        });
      }
      view.dataset.step = astray ? "" : frame.dataset.step;
      changed = true;
      renewed ||= whole;
    }
    if (focused && !view?.contains(document.activeElement)) {
      (document.getElementById(focused) ?? view)?.focus({ preventScroll: true });
    }
    if (changed) {
      this.reveal(renewed);
    }
  }

  /**
   * Brings what the view marks as current into sight.
   * @param {boolean} whole whether all of the view is new
   */
  reveal(whole) {
    const current = this.view?.querySelector("[aria-current]");
    if (current) {
      this.scrollTo(current);
    }
    this.view?.dispatchEvent(new CustomEvent("clew:side", { bubbles: true, detail: { whole } }));
  }

  /**
   * Scrolls the view, never the page, until something is well inside it.
   * @param {Element} element
   */
  scrollTo(element) {
    const { view } = this;
    if (view) {
      // A node's box would take in its edge, which can be wider than the view.
      const wanted = (element.querySelector("rect") ?? element).getBoundingClientRect();
      const box = view.getBoundingClientRect();
      view.scrollBy(
        overhang(wanted.left - box.left, wanted.width, view.clientWidth),
        overhang(wanted.top - box.top, wanted.height, view.clientHeight),
      );
    }
  }
}

/**
 * How far to scroll along one axis, so that something has a margin on both sides.
 * @param {number} start
 * @param {number} length
 * @param {number} room
 */
function overhang(start, length, room) {
  if (start + length < 0 || start > room) {
    return start + (length - room) * 0.6; // after a leap both sides are wanted, and more of what came before
  }
  const margin = Math.min(64, (room - length) / 2);
  return margin <= 0 ? 0 : Math.min(start - margin, Math.max(0, start + length + margin - room));
}
