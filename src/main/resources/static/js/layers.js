// The small copies of a search's layers, and the choice of which is shown large. The server draws them; this puts them in.

const ALL = "all";

export class Layers {
  /** @param {HTMLElement} root the player */
  constructor(root) {
    /** Null where a cell is only ever one state. */
    this.strip = /** @type {HTMLElement | null} */ (root.querySelector("#layers"));
    this.wanted = this.strip?.dataset.choice ?? ALL;
    /** The choice that the board was last painted for. */
    this.shown = this.wanted;
    this.from = this.strip?.dataset.from ?? "0";
  }

  /** As an address has it: "" where the default will do. */
  get choice() {
    return this.wanted === ALL ? "" : this.wanted;
  }

  /** @param {HTMLButtonElement} button one of the strip's. Choosing a layer again lets go of it */
  press({ name, value }) {
    if (name === "layer") {
      this.wanted = value === this.wanted ? ALL : value;
    } else {
      this.from = value;
    }
  }

  /**
   * What a step request must say about the layers as they are now, or as they will be after a frame.
   * @param {import("./screen.js").Frame} [after]
   * @returns {Record<string, string>}
   */
  state(after) {
    return this.strip
      ? { layer: this.wanted, "shown-layer": after?.dataset.layer ?? this.shown, "layers-from": this.from }
      : {};
  }

  /**
   * Takes the strips out of frames that follow one another, and shows the last.
   * @param {import("./screen.js").Frame[]} frames
   */
  show(frames) {
    this.shown = frames.at(-1)?.dataset.layer ?? this.shown;
    const strips = frames.flatMap((frame) => [...frame.content.querySelectorAll("[data-layers]")]);
    for (const part of strips.at(-1)?.querySelectorAll("[id]") ?? []) {
      const old = this.strip?.querySelector(`#${part.id}`);
      if (old && !old.isEqualNode(part)) {
        renew(old, part);
      }
    }
    strips.forEach((strip) => strip.remove());
  }
}

/**
 * The element itself stays, so that it keeps the focus, and can be pressed while the search plays.
 * @param {Element} old
 * @param {Element} part
 */
function renew(old, part) {
  old
    .getAttributeNames()
    .filter((name) => !part.hasAttribute(name))
    .forEach((name) => old.removeAttribute(name));
  for (const { name, value } of part.attributes) {
    old.setAttribute(name, value);
  }
  old.replaceChildren(...part.childNodes);
}

// The switch is a link, so that it works without a script, but a switch is worked with the space bar too.
document.addEventListener(
  "keydown",
  (event) => {
    if (event.key === " " && event.target instanceof HTMLAnchorElement && event.target.matches("[role=switch]")) {
      event.preventDefault();
      event.target.click();
    }
  },
  { capture: true },
);
