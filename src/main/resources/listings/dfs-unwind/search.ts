import type { Cell, Direction, Maze } from "./maze.js";

// @begin
// directions: {order}
// {corners}
function solve(maze: Maze, start: Cell,
    goals: Set<Cell>, directions: Direction[]) {
  const visited = new Set<Cell>();
  const route: Cell[] = [];

  function explore(cell: Cell): boolean {
    if (goals.has(cell)) return true; // @goal
    for (const way of directions) {
      const near = maze.beside(cell, way);
      if (inBounds(near) && isOpen(cell, way)
          && isNew(near) && enter(near)) return true; // @backtrack
    }
    return false; // @dead-end
  }

  function enter(cell: Cell): boolean {
    visited.add(cell); // @start @move
    if (!explore(cell)) return false;
    route.push(cell); // @unwind
    return true;
  }

  const inBounds = (cell: Cell) => maze.contains(cell);
  const isOpen = (cell: Cell, way: Direction) =>
    !maze.hasWall(cell, way);
  const isNew = (cell: Cell) => !visited.has(cell);

  if (enter(start)) return route.reverse(); // @done
  return null; // @no-path
}
// @end

export { solve };
