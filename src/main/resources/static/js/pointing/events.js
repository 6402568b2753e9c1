// Follows what the mouse, a finger or the keyboard points at, and goes to the step of a node that is chosen.
import { around, on } from "../dom.js";
import { player } from "../player.js";
import { darken, keyOf, light } from "./lights.js";
import { endPeek, peek } from "./peek.js";

const NODE = ".search-tree [data-step]";

/** @type {import("./lights.js").Target | undefined} */
let target;

/**
 * @param {Element | null} element
 * @returns {import("./lights.js").Target | undefined}
 */
function targetOf(element) {
  const board = element?.closest("#player #maze");
  const cell = element?.closest("[data-state]");
  if (board instanceof HTMLElement && cell) {
    return { cell: keyOf(board, cell), unreached: cell.matches("[data-state=open], [data-state=wall]") };
  }
  const item = /** @type {HTMLElement | null | undefined} */ (element?.closest(`#player .side [data-cell], ${NODE}`));
  return item ? { cell: item.dataset.cell, of: item.dataset.of, node: item.matches(NODE) ? item.id : "" } : undefined;
}

function relight() {
  const root = player()?.screen.root;
  return root && target ? light(root, target) : (darken(), []);
}

/** @param {EventTarget | null} element */
function point(element) {
  const next = targetOf(element instanceof Element ? element : null);
  const shown = player();
  if (!shown || JSON.stringify(next) === JSON.stringify(target)) {
    return;
  }
  target = next;
  if (!target) {
    endPeek(shown, true);
  }
  const reveal = () => {
    const nodes = relight();
    if (!shown.playing && !target?.node && nodes.length > 0) {
      shown.screen.side.scrollTo(nodes[nodes.length - 1]);
    }
    return nodes.length > 0;
  };
  if (reveal()) {
    endPeek(shown, false);
  } else if (target?.unreached) {
    endPeek(shown, true);
  } else if (target) {
    peek(shown, target, reveal);
  }
}

document.addEventListener("pointerover", (event) => point(event.target));

// A finger leaves as soon as it is lifted, and what it touched stays lit until the next touch.
document.addEventListener("pointerout", (event) => {
  if (event.pointerType !== "touch" && !event.relatedTarget) {
    point(null);
  }
});

on(document, "clew:walk", (_, event) => point(event.target));

document.addEventListener("focusout", (event) => {
  if (around(event, "#maze, #side-view, #panels")) {
    point(null);
  }
});

on(document, "clew:frame", relight);
on(document, "clew:player", () => point(null));

// A node's id means another node in another piece of the tree.
on(document, "clew:side", ({ whole }) => {
  if (whole && target?.node) {
    target = { ...target, node: "" };
  }
});

document.addEventListener("click", (event) => {
  const node = around(event, NODE);
  if (node) {
    player()?.go(Number(node.dataset.step));
  }
});

document.addEventListener("keydown", (event) => {
  const panels = around(event, "#player #panels");
  const way = wayOf(event);
  if (panels && way) {
    event.preventDefault();
    const entries = [...panels.querySelectorAll("[data-cell]")];
    // A call stack has two entries for a cell.
    const lit = entries.map((entry) => entry.hasAttribute("data-pointed"));
    const entry = entries[Math.max(0, way > 0 ? lit.lastIndexOf(true) + 1 : lit.indexOf(true) - 1)];
    if (entry) {
      point(entry);
      if (panels.matches(".unfolded")) {
        entry.scrollIntoView({ block: "nearest" });
      }
      player()?.screen.note(entry.textContent ?? "");
    }
  }
});

// Left and Right go on stepping, so the nodes are walked as an outline is: each after its parent and its elder siblings.
document.addEventListener("keydown", (event) => {
  const view = around(event, "#side-view[data-tab=tree]");
  const way = wayOf(event);
  const shown = player();
  if (!view || !shown || way === undefined) {
    return;
  }
  event.preventDefault();
  const nodes = [.../** @type {NodeListOf<SVGElement>} */ (view.querySelectorAll(NODE))];
  const from = view.querySelector("[data-pointed]") ?? view.querySelector("[aria-current]");
  const node = nodes[Math.max(0, Math.min(nodes.length - 1, nodes.findIndex((each) => each === from) + way))];
  if (node && way === 0) {
    shown.go(Number(node.dataset.step));
  } else if (node) {
    point(node);
    shown.screen.side.scrollTo(node);
    shown.screen.note(describe(node));
  }
});

/** @param {KeyboardEvent} event */
function wayOf(event) {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  return plain ? { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key] : undefined;
}

/** @param {Element} node */
function nameOf(node) {
  const texts = node.querySelectorAll(node.querySelector("title") ? "title" : "text");
  return [...texts].map((text) => text.textContent).join(", ");
}

/** @param {SVGElement} node */
function describe(node) {
  const parent = document.getElementById(node.dataset.up ?? "");
  return `${nameOf(node)}: ${node.classList[0]}, ${parent ? `below ${nameOf(parent)}` : "at the top"}, from step ${node.dataset.step}.`;
}
