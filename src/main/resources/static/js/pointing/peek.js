// A large tree shows one piece at a time. While something is pointed at whose node lies in another, that one is shown.
import { identify, isGraph } from "../board.js";
import { find } from "../dom.js";
import { framesOf } from "../screen.js";

/** @typedef {NonNullable<ReturnType<typeof import("../player.js").player>>} Player */

/** A pointer that is only crossing the maze asks for nothing. */
const REST_MS = 200;

let timer = 0;
let asking = new AbortController();

/**
 * @param {Player} shown
 * @param {Record<string, string>} about
 * @param {() => void} then
 */
function ask(shown, about, then) {
  timer = setTimeout(async () => {
    const { screen } = shown;
    const { signal } = asking;
    const query = new URLSearchParams({ ...screen.state(), "tab-shown": "", step: String(screen.step), ...about });
    const idle = () =>
      !signal.aborted && !shown.playing && !shown.stepper.busy && query.get("step") === `${screen.step}`;
    // Nobody has asked for this in so many words, so a failure is not reported.
    const answer = idle() ? await fetch(`${shown.stepper.url}&${query}`, { signal }).catch(() => undefined) : undefined;
    const fragment = answer?.ok ? await answer.text().catch(() => "") : "";
    if (fragment && idle()) {
      screen.side.show(framesOf(fragment), "point" in about);
      then();
    }
  }, REST_MS);
}

/**
 * @param {Player} shown
 * @param {import("./lights.js").Target} target
 * @param {() => void} then called once the piece is there
 */
export function peek(shown, { cell, of }, then) {
  endPeek(shown, false);
  if (cell && shown.screen.root.querySelector(".search-tree[data-folded]")) {
    const board = find("#maze", HTMLElement);
    ask(shown, { point: isGraph(board) ? identify(board, Number(cell)).id : cell, "point-state": of ?? "" }, then);
  }
}

/**
 * @param {Player} shown
 * @param {boolean} back whether to go back to the piece of the step on screen
 */
export function endPeek(shown, back) {
  clearTimeout(timer);
  asking.abort();
  asking = new AbortController();
  if (back && shown.screen.side.astray) {
    ask(shown, {}, () => {});
  }
}
