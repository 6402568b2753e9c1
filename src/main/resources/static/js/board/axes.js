// The numbers round a square board.

/**
 * The numbers of the rows, then those of the columns.
 * @param {HTMLElement} board
 */
const axesOf = (board) => [".down", ".across"].map((way) => [...board.children].find((child) => child.matches(way)));

/**
 * Writes the numbers afresh, when the board is a window that has moved.
 * @param {HTMLElement} board
 */
export function renumber(board) {
  const corner = String(board.dataset.corner).split(",").map(Number);
  axesOf(board).forEach((axis, way) =>
    [...(axis?.children ?? [])].forEach((number, place) => (number.textContent = String(corner[way] + place))),
  );
}

/**
 * The numbers of a slot's row and column.
 * @param {HTMLElement} board
 * @param {{row: number, col: number}} place
 */
export function numbersOf(board, { row, col }) {
  const [down, across] = axesOf(board);
  return [down?.children[row], across?.children[col]];
}
