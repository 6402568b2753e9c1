// A panel has room for a few entries. This says how many entries that leaves out, and unfolds them when asked.
import { find } from "./dom.js";

export class Panels {
  /** @param {HTMLElement} card */
  constructor(card) {
    this.card = card;
    new ResizeObserver(() => this.offer()).observe(this.card);
    void document.fonts.ready.then(() => this.offer());
  }

  get unfolded() {
    return this.card.classList.contains("unfolded");
  }

  toggle() {
    this.card.classList.toggle("unfolded");
    this.offer();
  }

  /**
   * Gives a button to each panel that hides something.
   * @param {string} [focused] the id of what had the focus before a step replaced the panels
   */
  offer(focused) {
    const sections = [...this.card.children];
    const texts = sections.map((section) => (this.unfolded ? "Show fewer" : hiddenIn(section)));
    sections.forEach((section, index) => {
      const button = section.querySelector("button") ?? document.createElement("button");
      Object.assign(button, { id: `unfold-${index}`, type: "button", textContent: texts[index] });
      button.setAttribute("aria-expanded", String(this.unfolded));
      if (!texts[index]) {
        button.remove();
      } else if (!button.isConnected) {
        section.querySelector("ol")?.before(button);
      }
      if (button.id === focused) {
        (button.isConnected ? button : this.card).focus({ preventScroll: true });
      }
    });
  }
}

/**
 * What a folded panel's button says, or "" if all of it shows.
 * @param {Element} section
 */
function hiddenIn(section) {
  const { bottom, right } = find("ol", HTMLElement, section).getBoundingClientRect();
  const entries = [...section.querySelectorAll("li:not(.more)")];
  const unsent = Number(section.querySelector(".more")?.textContent?.replace(/\D/g, "") ?? 0);
  const boxes = entries.map((entry) => entry.getBoundingClientRect());
  const hidden = unsent + boxes.filter((box) => box.bottom > bottom + 1 || box.left > right).length;
  if (hidden > 0) {
    return `Show ${hidden} more`;
  }
  const cut = entries.some((entry) => entry.scrollWidth > entry.clientWidth || entry.scrollHeight > entry.clientHeight);
  return cut ? "Show in full" : "";
}
