// What is said about a walk. It is enough to finish any maze without seeing it.
import { identify, isGraph } from "../board.js";
import { ARROWS, bearingAt, nearestArrow, sidesOf, waysFor } from "./arrows.js";
import { NONE, turnBetween } from "./maze.js";

/** @typedef {import("./journey.js").Journey} Journey */
/** @typedef {import("./journey.js").Way} Way */

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export class Narrator {
  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {number} cell */
  #name(cell) {
    return identify(this.board, cell).name;
  }

  /**
   * "down", or with the arrows that take it where its name does not tell: "clockwise (left)", "to Arad (up, then left)".
   * @param {Journey} journey
   * @param {Way} way
   */
  way(journey, way) {
    const word = this.#word(journey, way);
    if (word in ARROWS) {
      return word;
    }
    const arrow = nearestArrow(bearingAt(journey, way.port), false);
    const ways = waysFor(journey, arrow);
    const side = sidesOf({ arrow, ways, aim: 0 })[ways.findIndex((each) => each.port === way.port)];
    return `${word} (${arrow}${ways.length === 2 ? `, then ${side}` : ""})`;
  }

  /**
   * @param {Journey} journey
   * @param {Way} way
   */
  #word({ maze, cell }, way) {
    return maze.cells[cell].words[way.port] ?? `to ${this.#name(way.cell)}`;
  }

  /**
   * Where the mouse is, and which ways are open.
   * @param {Journey} journey
   */
  place(journey) {
    const { maze, cell, walked } = journey;
    const behind = journey.wayBack()?.port;
    const ways = journey.ways();
    const open = ways.map((way) => {
      const cost =
        maze.costed && !way.back && maze.states[journey.state].moves.find((move) => move.port === way.port)?.cost;
      const notes = [
        maze.goals.includes(way.cell) && "a flag",
        maze.items[way.cell],
        maze.states[way.state].layer.broken > journey.layer.broken && "by breaking a wall",
        way.port === behind ? "back" : walked.has(way.cell) && "walked",
        cost && cost !== 1 && `costs ${Number(cost.toFixed(2))}`,
      ];
      return [this.way(journey, way), ...notes.filter(Boolean)].join(", ");
    });
    const locked = maze.cells[cell].across.flatMap((near, port) =>
      this.#lockedDoor(journey, port) ? [` Locked ${maze.items[near]}: ${maze.cells[cell].words[port]}.`] : [],
    );
    const end = journey.atDeadEnd ? " A dead end." : "";
    return `At ${this.#name(cell)}.${end} Open: ${open.join("; ") || "nothing"}.${locked.join("")}`;
  }

  /**
   * The same, with what the mouse carries and where the flag is.
   * @param {Journey} journey
   */
  everything(journey) {
    const { maze, layer } = journey;
    const goals = maze.goals.filter((goal) => !layer.goals.includes(goal));
    const flags = goals
      .slice(0, 3)
      .map((goal) => this.#name(goal))
      .join(", ");
    const flag =
      goals.length === 1 ? `The flag is at ${flags}.` : `There are ${goals.length} flags, among them ${flags}.`;
    return [this.place(journey), layer.words && `You: ${layer.words}.`, goals.length > 0 && flag]
      .filter(Boolean)
      .join(" ");
  }

  /**
   * @param {Journey} journey
   * @param {number} port
   */
  #lockedDoor({ maze, cell, layer }, port) {
    const { open, across } = maze.cells[cell];
    const item = maze.items[across[port]] ?? "";
    return (open >> port) % 2 === 1 && item.startsWith("door") && !layer.keys.includes(item.slice(-1).toLowerCase());
  }

  /**
   * What keeps the mouse from going this way.
   * @param {Journey} journey
   * @param {number} bearing
   */
  obstacle(journey, bearing) {
    const { open, across } = journey.maze.cells[journey.cell];
    const taken = journey.ways().map((way) => way.port);
    const port = across.findIndex(
      (near, each) =>
        near !== NONE && !taken.includes(each) && Math.abs(turnBetween(bearing, bearingAt(journey, each))) < 44,
    );
    const arrow = nearestArrow(bearing, journey.maze.diagonals || Object.values(ARROWS).includes(bearing));
    if (isGraph(this.board)) {
      return port < 0 ? `No edge leads ${arrow}.` : `The edge from ${this.#name(across[port])} is one-way.`;
    }
    if (port >= 0 && this.#lockedDoor(journey, port)) {
      const letter = journey.maze.items[across[port]].slice(-1);
      return `Door ${letter} is locked. Find key ${letter.toLowerCase()}.`;
    }
    return port >= 0 && (open >> port) % 2 === 1 ? "That is too high to climb." : `A wall blocks the way ${arrow}.`;
  }

  /**
   * What a move did besides moving the mouse, if anything.
   * @param {Journey} journey
   * @param {import("./maze.js").Layer} before
   */
  event({ maze, cell, layer }, before) {
    const only = (/** @type {string} */ some, /** @type {string} */ others) =>
      [...some].filter((key) => !others.includes(key));
    return [
      ...only(layer.keys, before.keys).map((key) => `You have key ${key}! It opens door ${key.toUpperCase()}.`),
      ...only(before.keys, layer.keys).map((key) => `You put key ${key} back.`),
      maze.items[cell]?.startsWith("door") && `You open ${maze.items[cell]}.`,
      layer.goals.length > before.goals.length && `A flag! ${maze.goals.length - layer.goals.length} to go.`,
      layer.broken > before.broken && "You break through a wall.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  /**
   * @param {Journey} journey
   * @param {import("./arrows.js").Fork} fork
   */
  fork(journey, fork) {
    const [first, last] = sidesOf(fork);
    const words = fork.ways.map((way) => this.#word(journey, way));
    if (words.length > 2) {
      return `Way ${fork.aim + 1} of ${words.length}: ${words[fork.aim]}. Press ${fork.arrow} to go, ${first} or ${last} for another.`;
    }
    return `Two ways lead ${fork.arrow}. Press ${first} or ${last}${isGraph(this.board) ? `: ${words.join(", or ")}` : ""}.`;
  }

  /** @param {Journey} journey */
  hint(journey) {
    const way = journey.bestWay();
    const left = journey.maze.best(journey.state).length - 1;
    if (!way) {
      return "No route solves this maze, so there is no hint to give.";
    }
    return left === 0
      ? "No route goes on from here. Press Undo."
      : `Hint: go ${this.way(journey, way)}. ${counted(left, "move")} to go.`;
  }
}
