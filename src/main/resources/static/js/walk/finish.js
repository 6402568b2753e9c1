// The result at the flag, and the way from there to Compare.
import { find } from "../dom.js";
import { recall, remember } from "./storage.js";
import { counted } from "./words.js";

const CONFETTI = 28;
/** Within this many times the best, a walk has two stars. */
const CLOSE = 1.5;

const race = find("#race", HTMLFormElement);
const name = find("[name=walker]", HTMLInputElement, race);
name.value = recall("localStorage", "walker", "name") ?? "";
race.addEventListener("submit", () => remember("localStorage", "walker", "name", name.value));

/** @param {number} ms */
function clock(ms) {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** @param {number} cost */
const rounded = (cost) => Number(cost.toFixed(2));

/**
 * Fills in the result, and returns it as it is spoken.
 * @param {import("./journey.js").Journey} journey
 * @param {{ ms: number, hints: number, record?: number }} effort with the best time before this walk
 */
export function showResult(journey, { ms, hints, record }) {
  const { maze, count, route } = journey;
  const [cost, cheapest] = [route, maze.best(0)].map((states) => rounded(maze.cost(states)));
  // Where moves differ in cost, the cheapest route is the best one, though it may not be the shortest.
  const waste = maze.costed
    ? Math.max(cost / cheapest || 1, count / (route.length - 1) || 1)
    : count / maze.fewestMoves || 1;
  const stars = waste <= 1 ? 3 : waste <= CLOSE ? 2 : 1;
  const praise =
    count === 0 ? "The mouse starts on the flag." : stars === 3 && hints === 0 ? "A perfect walk!" : "You made it!";
  const times =
    record === undefined
      ? "Your first try"
      : ms < record
        ? `Beats your ${clock(record)}`
        : `Your best is ${clock(record)}`;
  const figures = [
    ["Moves", count.toLocaleString("en"), `The best is ${maze.fewestMoves.toLocaleString("en")}`],
    ["Time", clock(ms), times],
    maze.costed
      ? ["Route cost", String(cost), `The best is ${cheapest}`]
      : ["Dead ends", String(journey.deadEnds), hints === 0 ? "No hints" : counted(hints, "hint")],
  ];
  const starred = find("#stars", HTMLElement);
  starred.textContent = "★".repeat(stars).padEnd(3, "☆");
  starred.setAttribute("aria-label", `${counted(stars, "star")} of 3.`);
  find("#praise", HTMLElement).textContent = praise;
  find("#figures", HTMLElement).replaceChildren(...figures.map(figureOf));

  const { code } = journey;
  const tooLong = code.length > Number(race.dataset.longest);
  find("[name=walk]", HTMLInputElement, race).value = code;
  race.hidden = tooLong || count === 0;
  find("#no-race", HTMLElement).hidden = !tooLong;
  return [praise, ...figures.map(([what, value, against]) => `${what}: ${value}. ${against}.`)].join(" ");
}

/** @param {string[]} texts a figure's name, its value, and what it is measured against */
function figureOf(texts) {
  const figure = document.createElement("div");
  figure.append(
    ...texts.map((text, i) => Object.assign(document.createElement(i ? "dd" : "dt"), { textContent: text })),
  );
  return figure;
}

export function celebrate() {
  const pieces = Array.from({ length: CONFETTI }, () => {
    const piece = document.createElement("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.animationDelay = `${Math.random() * 0.5}s`;
    piece.style.setProperty("--spin", `${Math.random() * 1400 - 700}deg`);
    return piece;
  });
  find("#confetti", HTMLElement).replaceChildren(...pieces);
}
