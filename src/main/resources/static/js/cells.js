// Choosing a cell, by pointer or by walking the maze with the keyboard.
// A choice is the event "clew:cell" on the board. Unless it is cancelled, the player goes to that cell's step.
// The event's detail has the cell's slot, its id for an address and its name for a sentence.
import { cellAt, identify, isGraph, slotOf } from "./board.js";
import { around } from "./dom.js";
import { reveal } from "./graph/nodes.js";
import { player } from "./player.js";
import { describe, nextSlot, WAYS } from "./cell-cursor.js";

/**
 * The slot that the keyboard is on: at first the current cell.
 * @param {HTMLElement} board
 */
export function cursorSlot(board) {
  const cell = ["[data-cursor][data-state]", ".here", ".start", "[data-state]"]
    .map((kind) => board.querySelector(kind))
    .find(Boolean);
  return cell ? slotOf(cell) : 0;
}

/**
 * Puts the keyboard on a slot, and says what is there.
 * @param {HTMLElement} board
 * @param {number} slot
 */
export function walk(board, slot) {
  board.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
  const cell = cellAt(board, slot);
  if (!cell.dataset.state) {
    return; // a window can lie wholly outside a mask
  }
  cell.dataset.cursor = "";
  board.querySelector(".cursor")?.setAttribute("d", String(cell.getAttribute("d")));
  if (isGraph(board)) {
    reveal(board, cell);
  }
  document.getElementById("note")?.replaceChildren(describe(board, slot));
  cell.dispatchEvent(new CustomEvent("clew:walk", { bubbles: true }));
}

/**
 * @param {HTMLElement} board
 * @param {number} slot
 */
function choose(board, slot) {
  const detail = { slot, ...identify(board, slot) };
  if (board.dispatchEvent(new CustomEvent("clew:cell", { bubbles: true, cancelable: true, detail }))) {
    player()?.go(`cell:${detail.id}`);
  }
}

// A click leaves the focus off the maze, so that the arrow keys go on stepping.
document.addEventListener("mousedown", (event) => {
  if (around(event, ".board") && document.activeElement instanceof HTMLElement) {
    event.preventDefault();
    document.activeElement.blur();
  }
});

document.addEventListener("click", (event) => {
  const cell = around(event, ".board [data-state]");
  const board = around(event, ".board");
  if (board && cell) {
    choose(board, slotOf(cell));
  }
});

// Rows and columns are hard to follow across hexagons and rings, so a cell gives its name to a pointer that rests on it.
document.addEventListener("pointerover", (event) => {
  const board = around(event, ".board.tiles");
  const cell = around(event, "[data-state]");
  board?.setAttribute("title", cell ? identify(board, slotOf(cell)).name : "");
});

document.addEventListener("focusin", (event) => {
  const board = around(event, ".board");
  if (board) {
    walk(board, cursorSlot(board));
  }
});

document.addEventListener("focusout", (event) => {
  if (around(event, ".board")) {
    document.getElementById("note")?.replaceChildren();
  }
});

document.addEventListener(
  "keydown",
  (event) => {
    const board = around(event, ".board");
    if (!board || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const slot = cursorSlot(board);
    if (event.key in WAYS) {
      event.preventDefault();
      walk(board, nextSlot(board, slot, WAYS[event.key]));
    } else if (event.key === "Enter") {
      event.preventDefault();
      choose(board, slot);
    }
  },
  { capture: true },
);
