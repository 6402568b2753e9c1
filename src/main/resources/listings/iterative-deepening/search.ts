import type { Cell, Direction, Maze } from "./maze.js";

// @begin
// directions: {order}
// {corners}
function solve(maze: Maze, start: Cell,
    goals: Set<Cell>, directions: Direction[]) {
  const path: Cell[] = [];
  let limit = 0;
  let cutOff: boolean;

  function search(cell: Cell): boolean {
    path.push(cell); // @move
    if (goals.has(cell)) return true; // @goal
    const nearby = maze.neighbours(cell, directions);
    if (path.length > limit) cutOff = true; // @cut-off
    else
      for (const near of nearby)
        if (!path.includes(near) && search(near))
          return true;
    path.pop(); // and forget it @backtrack
    return false;
  }

  while (true) { // Clew stops it if it runs long @gave-up
    cutOff = false;
    if (search(start)) // @start
      return path; // @done
    if (!cutOff) return null; // @no-path
    limit++; // @deepen
  }
}
// @end

export { solve };
