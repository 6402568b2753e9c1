// A single step moves gently. Jumps and fast play do not, since motion would only trail behind them.

const TIMING = { duration: 140, easing: "ease-out" };

/** A step that changes more cells than this is a jump. */
const FEW = 10;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<HTMLElement, {at: number, gentle: boolean}>} each board's last change */
const last = new WeakMap();

/**
 * Notes that a board is about to change, and says whether it should do so gently.
 * @param {HTMLElement} board
 * @param {number} cells how many change
 */
export function begin(board, cells) {
  const at = performance.now();
  const gentle = cells <= FEW && !reduced.matches && at - (last.get(board)?.at ?? -Infinity) > TIMING.duration;
  last.set(board, { at, gentle });
  return gentle;
}

/**
 * Call it before a cell changes. What it returns fades the cell from its old look.
 * @param {Element} cell
 * @returns {() => void}
 */
export function fadeFrom(cell) {
  const property = cell instanceof SVGElement ? "fill" : "backgroundColor";
  const old = getComputedStyle(cell)[property];
  const wasOpen = cell.matches("i[data-state=open]");
  return () => {
    cell.animate([{ [property]: old, offset: 0 }], TIMING);
    if (wasOpen) {
      cell.animate([{ opacity: 0, offset: 0 }], { ...TIMING, pseudoElement: "::before" });
    }
  };
}

/**
 * Slides the mark of the current cell to where it now stands, if the board's last change was gentle.
 * @param {HTMLElement} board
 * @param {Element} mark
 * @param {string} from where it stood, as the arguments of a CSS translation
 */
export function glide(board, mark, from) {
  if (last.get(board)?.gentle) {
    mark.animate({ transform: [`translate(${from})`, "none"] }, TIMING);
  } else {
    mark.getAnimations().forEach((animation) => animation.cancel());
  }
}
