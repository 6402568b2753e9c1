// The result at the flag, and the way from there to Compare.
import { find } from "../dom.js";
import { recall, remember } from "./storage.js";
import { counted } from "./words.js";

const CONFETTI = 28;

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
  const { maze, length, steps, route, deadEnds } = journey;
  const [cost, cheapest] = [route, maze.best(0)].map((states) => rounded(maze.cost(states)));
  // Where moves differ in cost, the cheapest route is the best one, though it may not be the shortest.
  const best = maze.costed ? cost <= cheapest : length <= maze.fewestMoves;
  // Exploring is how a maze is solved, so steps that were taken back cost no star.
  const stars = 1 + Number(best) + Number(hints === 0);
  const praise =
    steps === 0
      ? "The mouse starts on the flag."
      : stars === 3 && steps === length
        ? "A perfect walk!"
        : "You made it!";
  const verdict = verdictOn(best, hints, maze.costed ? "cheaper" : "shorter");
  const times =
    record === undefined
      ? "Your first try"
      : ms < record
        ? `Beats your ${clock(record)}`
        : `Your best is ${clock(record)}`;
  const figures = [
    [
      "Moves",
      length.toLocaleString("en"),
      `${maze.costed ? "Fewest:" : "The best is"} ${maze.fewestMoves.toLocaleString("en")}`,
    ],
    ...(maze.costed ? [["Route cost", String(cost), `Least: ${cheapest}`]] : []),
    [
      "Steps walked",
      steps.toLocaleString("en"),
      deadEnds.size > 0 ? counted(deadEnds.size, "dead end") : "No dead ends",
    ],
    ["Time", clock(ms), times],
  ];
  const starred = find("#stars", HTMLElement);
  starred.textContent = "★".repeat(stars).padEnd(3, "☆");
  starred.setAttribute("aria-label", `${counted(stars, "star")} of 3.`);
  find("#praise", HTMLElement).textContent = praise;
  find("#verdict", HTMLElement).textContent = verdict;
  find("#figures", HTMLElement).replaceChildren(...figures.map(figureOf));

  const { code } = journey;
  const tooLong = code.length > Number(race.dataset.longest);
  find("[name=walk]", HTMLInputElement, race).value = code;
  race.hidden = tooLong || steps === 0;
  find("#no-race", HTMLElement).hidden = !tooLong;
  return [praise, ...figures.map(([what, value, against]) => `${what}: ${value}. ${against}.`), verdict].join(" ");
}

/**
 * Why the walk has its stars. There is one for the flag, one for a best route, and one for taking no hint.
 * @param {boolean} best
 * @param {number} hints
 * @param {string} better what a better route would be
 */
function verdictOn(best, hints, better) {
  if (hints === 0) {
    return best ? "You found the best route, with no hints." : `Find a ${better} route for another star.`;
  }
  const more = best ? "Use none for another star." : `Use none and find a ${better} route for three stars.`;
  return `You took ${counted(hints, "hint")}. ${more}`;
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
