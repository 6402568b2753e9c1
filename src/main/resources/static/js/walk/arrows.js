// Which way an arrow means. Ways can lie at any angle, so an arrow that means several opens a choice among them.
import { turnBetween } from "./maze.js";

/** @typedef {import("./journey.js").Way} Way */
/** @typedef {import("./journey.js").Journey} Journey */
/** @typedef {{ arrow: string, ways: Way[], aim: number }} Fork */

/** @type {Record<string, number>} each arrow's bearing */
export const ARROWS = {
  right: 0,
  down: 90,
  left: 180,
  up: -90,
  "down-right": 45,
  "down-left": 135,
  "up-left": -135,
  "up-right": -45,
};

/** @type {Record<string, string>} */
const KEYS = {
  arrowright: "right",
  arrowdown: "down",
  arrowleft: "left",
  arrowup: "up",
  home: "up-left",
  pageup: "up-right",
  end: "down-left",
  pagedown: "down-right",
  q: "up-left",
  e: "up-right",
  z: "down-left",
  c: "down-right",
};

/** @param {KeyboardEvent} event */
export const arrowOf = (event) => KEYS[event.key.toLowerCase()];

/**
 * @param {Journey} journey
 * @param {number} port
 */
export function bearingAt({ maze, cell }, port) {
  return maze.bearing(cell, maze.cells[cell].across[port]);
}

/**
 * The arrow that is nearest to a bearing.
 * @param {number} bearing
 * @param {boolean} diagonals whether the diagonal arrows count
 */
export function nearestArrow(bearing, diagonals) {
  const off = (/** @type {string} */ arrow) => Math.abs(turnBetween(ARROWS[arrow], bearing));
  return Object.keys(ARROWS)
    .slice(0, diagonals ? 8 : 4)
    .reduce((best, arrow) => (off(arrow) < off(best) ? arrow : best));
}

/**
 * The open ways that an arrow may mean, from left to right or from top to bottom. Every way has an arrow.
 * @param {Journey} journey
 * @param {string} arrow
 */
export function waysFor(journey, arrow) {
  const ways = journey.ways();
  const off = (/** @type {Way} */ way) => Math.abs(turnBetween(ARROWS[arrow], bearingAt(journey, way.port)));
  // A way that lies almost between two arrows answers to both, but a hexagon's or a triangle's next side does not.
  const cones = journey.maze.diagonals || arrow.includes("-") ? [23] : [45.5, 55];
  const across = (/** @type {Way} */ way) =>
    (ARROWS[arrow] % 180 === 0 ? Math.sin : Math.cos)((bearingAt(journey, way.port) * Math.PI) / 180);
  const meant = cones.map((cone) => ways.filter((way) => off(way) < cone)).find((some) => some.length > 0) ?? [];
  return meant.sort((a, b) => across(a) - across(b));
}

/**
 * The two arrows that choose at a fork: toward its first way, and toward its last.
 * @param {Fork} fork
 */
export const sidesOf = ({ arrow }) => (ARROWS[arrow] % 180 === 0 ? ["up", "down"] : ["left", "right"]);

/**
 * What an arrow does: it takes a way, opens or changes a fork, or neither where nothing is open.
 * @param {Journey} journey
 * @param {string} arrow
 * @param {Fork} [fork] the one that is open
 * @returns {{ way?: Way, fork?: Fork }}
 */
export function press(journey, arrow, fork) {
  if (fork?.arrow === arrow) {
    return { way: fork.ways[fork.aim] };
  }
  const side = fork ? sidesOf(fork).indexOf(arrow) : -1;
  if (fork && side >= 0) {
    const aim = Math.max(0, Math.min(fork.ways.length - 1, fork.aim + (side === 0 ? -1 : 1)));
    return fork.ways.length === 2 ? { way: fork.ways[side] } : { fork: { ...fork, aim } };
  }
  const ways = waysFor(journey, arrow);
  return ways.length > 1
    ? {
        fork: {
          arrow,
          ways,
          aim: Math.max(
            0,
            ways.findIndex((way) => !way.back),
          ),
        },
      }
    : { way: ways[0] };
}
