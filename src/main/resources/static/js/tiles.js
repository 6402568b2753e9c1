// Redraws what lies over the cells of a tiling, exactly as clew.web.player.svg.TilingSvg first wrote it.
// The figures and the rules for using them come from the server, in a table.
import { glide } from "./board/motion.js";
import { find } from "./dom.js";

/**
 * @typedef {object} Table
 * @property {number} band how many cells are drawn together
 * @property {{ name: string, pattern: string, figure: string, unless: string }[]} inks
 * @property {string} tone
 * @property {string} covered the marks that leave no room for a label
 * @property {string} bead the marks on which a label stands on a dark disc
 * @property {Record<string, string>} glyphs
 * @property {boolean} costs whether terrain and heights are written
 * @property {number[]} lengths of each row
 * @property {boolean} wraps whether a row ends where it begins
 * @property {Record<string, string>} upright
 * @property {{ ways: string[], gates: number[][], figures: Record<string, string> }[]} forms
 * @property {Map<string, Stroke[]>} strokes worked out for each description that has been met
 * @property {Set<number>} stale the bands that wait to be redrawn
 */
/** @typedef {{ layer: number, classes: string, figure: string }} Stroke */

/** Two sides are one if their middles are this near, in the SVG's units. A cell is 100 across. */
const NEAR = 6;
const REACH = 200;

/** The centres of neighbours are nearer than this. */
const STRIDE = 155;

/** @type {WeakMap<HTMLElement, Table>} */
const tables = new WeakMap();

/**
 * @param {HTMLElement} board
 * @returns {Table}
 */
export function tableOf(board) {
  const table = tables.get(board) ?? {
    ...JSON.parse(String(find("svg", SVGElement, board).dataset.table)),
    strokes: new Map(),
    stale: new Set(),
  };
  tables.set(board, table);
  return table;
}

/**
 * A cell's outline begins with a move to its centre.
 * @param {Element} cell
 */
export function centreOf(cell) {
  return String(cell.getAttribute("d")).split(/[Mm ]/, 3).slice(1).map(Number);
}

/**
 * A cell's form, and the function that turns a point of the form to the cell's own angle.
 * @param {Table} table
 * @param {Element} cell
 */
function formOf(table, cell) {
  const [number, angle] = (cell.getAttribute("data-form") ?? "0 0").split(" ").map(Number);
  const [cos, sin] = [Math.cos(angle / 1000), Math.sin(angle / 1000)];
  const turn = (/** @type {number[]} */ [x, y]) => [Math.round(x * cos - y * sin), Math.round(x * sin + y * cos)];
  return { ...table.forms[number], turn };
}

/**
 * @param {Table} table
 * @param {Element} cell
 */
function gatesOf(table, cell) {
  const { gates, turn } = formOf(table, cell);
  const [x, y] = centreOf(cell);
  return gates.map(turn).map(([right, down]) => [x + right, y + down]);
}

/**
 * Each of a cell's sides that has a cell beyond it and no thin wall.
 * @param {HTMLElement} board
 * @param {Element} cell
 */
export function unwalledSides(board, cell) {
  const table = tableOf(board);
  const apart = (/** @type {number[]} */ a, /** @type {number[]} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const walled = (/** @type {Element} */ of, /** @type {number} */ port) => of.matches(`.w${port}, .u${port}`);
  const centre = centreOf(cell);
  const around = [...board.querySelectorAll("[data-state]")].filter(
    (other) => other !== cell && apart(centre, centreOf(other)) < REACH,
  );
  return gatesOf(table, cell).flatMap((gate, port) =>
    around.flatMap((beyond) => {
      const back = gatesOf(table, beyond).findIndex((other) => apart(gate, other) < NEAR);
      const open = back >= 0 && !walled(cell, port) && !walled(beyond, back);
      return open ? [{ way: formOf(table, cell).ways[port], beyond }] : [];
    }),
  );
}

/**
 * Redraws the bands of these slots, once for all the frames that are shown together.
 * @param {HTMLElement} board
 * @param {number[]} [slots] without them, every band
 */
export function redraw(board, slots) {
  const table = tableOf(board);
  const cells = find(".cells", SVGElement, board).children;
  const bands = find(".bands", SVGElement, board).children;
  const stale = slots?.map((slot) => Math.floor(slot / table.band)) ?? [...bands].keys();
  for (const band of stale) {
    table.stale.add(band);
  }
  queueMicrotask(() => {
    const changed = [...table.stale].map((band) => bands[band]);
    const from = currentIn(changed);
    for (const band of table.stale) {
      const members = Array.from({ length: table.band }, (_, i) => cells.item(band * table.band + i));
      bands[band].innerHTML = markupOf(
        table,
        members.filter((cell) => cell instanceof SVGPathElement),
      );
    }
    table.stale.clear();
    const to = currentIn(changed);
    if (from && to) {
      const [right, down] = [from.x - to.x, from.y - to.y];
      // A longer slide would cross walls.
      if ((right || down) && Math.hypot(right, down) < STRIDE) {
        to.marks.forEach((mark) => glide(board, mark, `${right}px, ${down}px`));
      }
    }
  });
}

/**
 * What marks the current cell and where it stands, if it is in one of these bands.
 * @param {Element[]} bands
 */
function currentIn(bands) {
  const marks = bands.flatMap((band) => [...band.querySelectorAll(".ink-here, .glyph-here")]);
  const glyph = marks.at(-1);
  return glyph && { marks, x: Number(glyph.getAttribute("x")), y: Number(glyph.getAttribute("y")) };
}

/**
 * @param {Table} table
 * @param {SVGPathElement[]} cells
 */
function markupOf(table, cells) {
  /** @type {Record<string, string>[]} the path data for each ink's classes */
  const layers = table.inks.map(() => ({}));
  let texts = "";
  for (const cell of cells) {
    const { state, label } = cell.dataset;
    const description = ` ${state} ${cell.getAttribute("class") ?? ""}${label ? " labelled " : " "}`;
    const { figures, turn } = formOf(table, cell);
    const [x, y] = centreOf(cell);
    for (const { layer, classes, figure } of strokesOf(table, description)) {
      const path =
        table.upright[figure] ??
        figures[figure].replace(/-?\d+ -?\d+/g, (point) => turn(point.split(" ").map(Number)).join(" "));
      layers[layer][classes] = `${layers[layer][classes] ?? ""}M${x} ${y}${path}`;
    }
    for (const [classes, text] of textsOf(table, description, cell.dataset)) {
      texts += `<text class="${classes}" x="${x}" y="${y}">${text.replace(/[&<]/g, (c) => `&#${c.charCodeAt(0)};`)}</text>`;
    }
  }
  const paths = layers.flatMap((layer) =>
    Object.keys(layer)
      .sort()
      .map((classes) => `<path class="${classes}" d="${layer[classes]}"/>`),
  );
  return paths.join("") + texts;
}

/**
 * @param {Table} table
 * @param {string} description
 */
function toneOf(table, description) {
  return [...description.matchAll(new RegExp(table.tone, "g"))].map((tone) => ` on-${tone[1]}`).join("");
}

/**
 * @param {Table} table
 * @param {string} description
 */
function strokesOf(table, description) {
  const strokes =
    table.strokes.get(description) ??
    table.inks.flatMap(({ name, pattern, figure, unless }, layer) =>
      new RegExp(unless).test(description)
        ? []
        : [...description.matchAll(new RegExp(` ${pattern}(?= )`, "g"))].map((match) => ({
            layer,
            classes: `ink-${name}${toneOf(table, description)}`,
            figure: figure + (match[1] ?? "").replace(" ", ""),
          })),
    );
  table.strokes.set(description, strokes);
  return strokes;
}

/**
 * The classes and the text of each thing that is written on a cell.
 * @param {Table} table
 * @param {string} description
 * @param {DOMStringMap} data of the cell
 */
function textsOf(table, description, { label }) {
  const tone = toneOf(table, description);
  const height = / height(\d+) /.exec(description);
  const ground = (height ? (10 + Number(height[1])).toString(36) : "") + (/ cost(\d) /.exec(description)?.[1] ?? "");
  const has = (/** @type {string} */ pattern) => new RegExp(pattern).test(description);
  const lock = / lock-(.) /.exec(description);
  const marks = Object.keys(table.glyphs).filter((mark) => description.includes(` ${mark} `));
  return [
    ...(table.costs && ground ? [[`ink-terrain${tone}`, ground]] : []),
    ...(lock ? [[`ink-letter${tone}`, lock[1]]] : []),
    ...marks.map((mark) => [`glyph-${mark}${tone}`, table.glyphs[mark]]),
    ...(label && !has(table.covered) ? [[`ink-label${has(table.bead) ? " beaded" : ""}${tone}`, label]] : []),
  ];
}
