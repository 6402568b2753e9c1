// Moves the window of a large maze, and marks its place on the overview.
import { around, find, on } from "./dom.js";
import { player } from "./player.js";

function windowOfMaze() {
  const { corner, rows, cols } = find("#maze", HTMLElement).dataset;
  const [top, left] = (player()?.screen.pinned || String(corner)).split(",").map(Number);
  return { top, left, rows: Number(rows), cols: Number(cols) };
}

/**
 * @param {number} top
 * @param {number} left
 */
function moveTo(top, left) {
  const { rows, cols } = windowOfMaze();
  const { rowsInAll, colsInAll } = find("#overview", HTMLElement).dataset;
  const within = (/** @type {number} */ place, /** @type {number} */ last) =>
    Math.max(0, Math.min(last, Math.round(place)));
  player()?.pinWindow(`${within(top, Number(rowsInAll) - rows)},${within(left, Number(colsInAll) - cols)}`);
}

/** @param {PointerEvent} event */
function point(event) {
  const map = around(event, "#overview .map svg");
  if (map instanceof SVGSVGElement && event.buttons === 1) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM()?.inverse());
    const { rows, cols } = windowOfMaze();
    moveTo(y - rows / 2, x - cols / 2);
  }
}
document.addEventListener("pointerdown", point);
document.addEventListener("pointermove", point);

document.addEventListener("click", (event) => {
  const button = around(event, "#overview button");
  if (!button) {
    return;
  }
  const { top, left, rows, cols } = windowOfMaze();
  if (button.dataset.way) {
    const [down, right] = button.dataset.way.split(",").map(Number);
    moveTo(top + down * Math.ceil(rows / 2), left + right * Math.ceil(cols / 2));
  } else {
    player()?.pinWindow(player()?.screen.pinned ? "" : `${top},${left}`);
  }
});

on(document, "clew:view", (view) => {
  document.getElementById("follow")?.setAttribute("aria-pressed", String(view.window === ""));
});

on(document, "clew:frame", () => {
  const label = document.querySelector("#overview #corner");
  const [top, left] = String(document.getElementById("maze")?.dataset.corner).split(",");
  if (label && label.textContent !== `(${top}, ${left})`) {
    label.textContent = `(${top}, ${left})`;
    for (const rect of document.querySelectorAll("#overview rect")) {
      rect.setAttribute("x", left);
      rect.setAttribute("y", top);
    }
  }
});
