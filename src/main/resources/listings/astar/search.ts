import { type Cell, type Direction, Heap, type Maze } from "./maze.js";

// @begin
// directions: {order}
// {corners}
function astar(maze: Maze, start: Cell,
    goals: Set<Cell>, directions: Direction[],
    h: (cell: Cell) => number) { // guesses cost to go
  const cost = new Map([[start, 0]]);
  const parent: Parents = new Map();
  const heap = new Heap(h); // lowest f, then h, oldest
  heap.push(start, h(start)); // @start
  while (heap.size > 0) {
    const cell = heap.pop(); // @pop
    if (goals.has(cell)) return routeTo(cell, parent); // @goal
    const nearby = maze.neighbours(cell, directions);
    for (const near of nearby) {
      const g = cost.get(cell)! + maze.cost(cell, near);
      if (!cost.has(near)) {
        cost.set(near, g);
        parent.set(near, cell);
        heap.push(near, g + h(near)); // @push
      } else if (heap.has(near)
          && g < cost.get(near)!) {
        cost.set(near, g);
        parent.set(near, cell);
        heap.decrease(near, g + h(near)); // @cheaper
      }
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

export { astar };
