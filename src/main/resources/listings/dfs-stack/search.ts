import type { Cell, Direction, Maze } from "./maze.js";

// @begin
// directions: {order}
// {corners}
function solve(maze: Maze, start: Cell,
    goals: Set<Cell>, directions: Direction[]) {
  const parent: Parents = new Map([[start, undefined]]);
  const stack = [start]; // @start
  while (stack.length > 0) {
    const cell = stack.pop()!; // @pop
    if (goals.has(cell)) return routeTo(cell, parent); // @goal
    const nearby = maze.neighbours(cell, directions);
    for (const near of nearby) {
      if (parent.has(near)) continue;
      parent.set(near, cell); // marks it
      stack.push(near); // @push
    }
  }
  return null; // @no-path
}

function routeTo(goal: Cell, parent: Parents) {
  const route: Cell[] = [];
  let cell: Cell | undefined = goal;
  for (; cell; cell = parent.get(cell))
    route.push(cell); // @route
  return route.reverse(); // @done
}

type Parents = Map<Cell, Cell | undefined>;
// @end

export { solve };
