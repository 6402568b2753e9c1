// A walk in progress: it takes the walker's wishes, and keeps the page, the live region and the saved walk up to date.
import { find } from "../dom.js";
import { ARROWS, press } from "./arrows.js";
import { Camera } from "./camera.js";
import { celebrate, showResult } from "./finish.js";
import { Journey } from "./journey.js";
import { Picture } from "./picture.js";
import { recall, remember } from "./storage.js";
import { counted, Narrator } from "./words.js";

/** A hint shows so many cells of the best route. */
const CRUMBS = 5;
/** A longer pause between two moves is time away from the maze, and counts only this much. */
const LONGEST_PAUSE_MS = 60_000;
const FIRST_ADVICE = matchMedia("(pointer: coarse)").matches
  ? "Slide your finger along a path, or tap the arrows."
  : "Press the arrow keys, or click and drag along a path.";

export class Game {
  /** @type {{ ms: number, hints: number, record?: number }} */
  #effort = { ms: 0, hints: 0 };
  /** @type {number | undefined} when the last move was made */
  #movedAt;
  /** @type {import("./arrows.js").Fork | undefined} */
  #fork;
  /** @type {number[]} */
  #crumbs = [];
  /** @type {string[] | undefined} what has happened since the page was last brought up to date */
  #events;

  /**
   * @param {import("./maze.js").Maze} maze
   * @param {string} query the maze's address, under which its walk is saved
   */
  constructor(maze, query) {
    const board = find("#maze", HTMLElement);
    this.query = query;
    this.journey = this.#resume(maze);
    this.picture = new Picture(board);
    this.narrator = new Narrator(board);
    this.camera = new Camera(find("#walk-view", HTMLElement), board, maze, this.journey.cell);
    this.#show("", this.narrator.everything(this.journey));
  }

  /**
   * Goes on with this tab's walk. A finished one returns only on a reload or Back, so a link always opens a puzzle.
   * @param {import("./maze.js").Maze} maze
   */
  #resume(maze) {
    const saved = recall("sessionStorage", "walks", this.query);
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    try {
      const journey = new Journey(maze, saved?.moves);
      if (saved && (!journey.finished || arrival?.type !== "navigate")) {
        this.#effort = saved.effort;
        return journey;
      }
    } catch {
      // The saved moves do not fit the maze, so the walk begins afresh.
    }
    return new Journey(maze);
  }

  /** @param {import("./journey.js").Way} way */
  go(way) {
    const { journey } = this;
    const before = journey.layer;
    const now = performance.now();
    this.#effort.ms += Math.min(LONGEST_PAUSE_MS, now - (this.#movedAt ?? now));
    this.#movedAt = now;
    way.moves.forEach((move) => journey.make(move));
    this.#fork = undefined;
    const eaten = this.#crumbs.indexOf(journey.cell);
    this.#crumbs = eaten < 0 ? [] : this.#crumbs.slice(eaten + 1);
    // One swipe may make many moves, and they are shown together.
    if (!this.#events) {
      this.#events = [];
      queueMicrotask(() => this.#arrive());
    }
    this.#events.push(this.narrator.event(journey, before));
  }

  #arrive() {
    const news = (this.#events ?? []).filter(Boolean).join(" ");
    this.#events = undefined;
    if (this.journey.finished) {
      const record = recall("localStorage", "times", this.query);
      this.#effort.record = record;
      remember("localStorage", "times", this.query, Math.min(record ?? Infinity, this.#effort.ms));
      celebrate();
    }
    this.#show(news, `${news} ${this.narrator.place(this.journey)}`);
    if (this.journey.finished) {
      find("#finish-title", HTMLElement).focus({ preventScroll: true });
    }
  }

  /** @param {string} arrow */
  press(arrow) {
    const { way, fork } = press(this.journey, arrow, this.#fork);
    this.#fork = fork;
    if (way) {
      this.go(way);
    } else if (fork) {
      this.#show(this.narrator.fork(this.journey, fork));
    } else {
      this.bump(ARROWS[arrow]);
    }
  }

  /** @param {number} bearing the direction in which the mouse could not go */
  bump(bearing) {
    if (this.journey.finished) {
      return;
    }
    const obstacle = this.narrator.obstacle(this.journey, bearing);
    if (this.#events) {
      this.#events.push(obstacle);
    } else {
      this.#show(obstacle, `${obstacle} ${this.narrator.place(this.journey)}`);
    }
  }

  undo() {
    const way = this.journey.wayBack();
    if (way && !this.journey.finished) {
      this.go(way);
    }
  }

  hint() {
    const { journey } = this;
    if (!journey.finished) {
      const route = journey.maze.best(journey.state).slice(0, 3 * CRUMBS);
      const cells = route.slice(1).flatMap((state, i) => journey.maze.entered(route[i], state));
      // Where the route doubles back from a key, the crumbs end at the key.
      const turn = cells.findIndex((cell, i) => cell === journey.cell || cells.indexOf(cell) < i);
      this.#crumbs = cells.slice(0, turn < 0 ? CRUMBS : Math.min(CRUMBS, turn));
      this.#effort.hints += cells.length > 0 ? 1 : 0;
      this.#fork = undefined;
      this.#show(this.narrator.hint(journey));
    }
  }

  /** Says where the mouse is, and gives up any choice at a fork. */
  describe() {
    this.#fork = undefined;
    this.#show(this.narrator.place(this.journey), this.narrator.everything(this.journey));
  }

  restart() {
    this.journey = new Journey(this.journey.maze);
    this.#effort = { ms: 0, hints: 0 };
    this.#movedAt = this.#fork = undefined;
    this.#crumbs = [];
    this.camera.showWhole(false);
    this.#show("", `Back at the start. ${this.narrator.everything(this.journey)}`);
  }

  /**
   * @param {string} news what to write under the maze, in place of the usual advice
   * @param {string} [spoken]
   */
  #show(news, spoken = news) {
    const { journey, camera } = this;
    const { finished, length, steps, deadEnds, layer } = journey;
    const fork = this.#fork;
    this.picture.show(journey);
    camera.follow(journey.cell);
    camera.signpost.pointTo(journey.maze.goals.filter((goal) => !layer.goals.includes(goal)));
    camera.scatter(
      fork ? (fork.ways.length > 2 ? [fork.ways[fork.aim]] : fork.ways).map((way) => way.cell) : this.#crumbs,
    );

    const tally = Object.assign(document.createElement("strong"), { textContent: counted(length, "move") });
    const met = deadEnds.size > 0 ? `, ${counted(deadEnds.size, "dead end")}` : "";
    const rest = `${met}. ${news || (length > 0 ? "Step back to undo." : "You are back at the start.")}`;
    find("#progress", HTMLElement).replaceChildren(...(steps > 0 ? [tally, rest] : [news || FIRST_ADVICE]));
    Object.assign(find("#pocket", HTMLElement), { textContent: layer.words, hidden: !layer.words });
    find("#undo", HTMLElement).setAttribute("aria-disabled", String(finished || !journey.wayBack()));

    find(".walk", HTMLElement).classList.toggle("finished", finished);
    find("#walking", HTMLElement).hidden = finished;
    find("#finish", HTMLElement).hidden = !finished;
    if (finished) {
      camera.showWhole(true);
    }
    const text = (finished ? showResult(journey, this.#effort) : spoken).trim();
    const region = find("#spoken", HTMLElement);
    // A screen reader says nothing when a region is given the text that it has.
    region.textContent = region.textContent === text ? `${text}\u00a0` : text;
    remember("sessionStorage", "walks", this.query, { moves: journey.moves, effort: this.#effort });
  }
}
