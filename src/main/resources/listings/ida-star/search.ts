import type { Cell, Direction, Maze } from "./maze.js";

// @begin
// directions: {order}
// {corners}
function ida(maze: Maze, start: Cell, goals: Set<Cell>,
    directions: Direction[], h: (c: Cell) => number) {
  const path: Cell[] = [];
  let bound = h(start);
  let least: number; // the least f refused

  function search(cell: Cell, g: number): boolean {
    path.push(cell); // @move
    if (goals.has(cell)) return true; // @goal
    const nearby = maze.neighbours(cell, directions);
    for (const near of nearby) {
      if (path.includes(near)) continue;
      const cost = g + maze.cost(cell, near);
      const f = cost + h(near);
      if (f > bound) least = Math.min(least, f); // @cut-off
      else if (search(near, cost)) return true;
    }
    path.pop(); // and forget it @backtrack
    return false;
  }

  while (true) { // Clew stops it if it runs long @gave-up
    least = Infinity;
    if (search(start, 0)) // @start
      return path; // @done
    if (least === Infinity) return null; // @no-path
    bound = least; // @deepen
  }
}
// @end

export { ida };
