// The maze and the heap that the listings are written against.

/** A maze has one object for each cell, so cells can go in a Set or a Map. */
export type Cell = { row: number; col: number };
export type Direction = { rows: number; cols: number };

/** Read from one line of numbers, which ListingCase describes. */
export class Maze {
  rows: number;
  cols: number;
  start: Cell;
  goals: Cell[];
  directions: Direction[];
  terrain: number[];
  estimate: number[];
  private straight: number;
  private diagonal: number;
  private cells: Cell[];
  private exits: number[];

  constructor(numbers: number[]) {
    const next = () => numbers.shift()!;
    [this.rows, this.cols, this.straight, this.diagonal] = numbers.splice(0, 4);
    const length = this.rows * this.cols;
    this.cells = Array.from({ length }, (_, i) => ({ row: Math.floor(i / this.cols), col: i % this.cols }));
    this.start = this.cells[next()];
    this.goals = Array.from({ length: next() }, () => this.cells[next()]);
    this.directions = Array.from({ length: next() }, () => ({ rows: next(), cols: next() }));
    this.exits = numbers.splice(0, length);
    this.terrain = numbers.splice(0, length);
    this.estimate = numbers.splice(0, length);
  }

  index({ row, col }: Cell): number {
    return row * this.cols + col;
  }

  contains({ row, col }: Cell): boolean {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  place(cell: Cell): Cell {
    return cell;
  }

  beside(cell: Cell, way: Direction): Cell {
    const near = { row: cell.row + way.rows, col: cell.col + way.cols };
    return (near.col >= 0 && near.col < this.cols && this.cells[this.index(near)]) || near;
  }

  hasWall(cell: Cell, way: Direction): boolean {
    return ((this.exits[this.index(cell)] >> this.directions.indexOf(way)) & 1) === 0;
  }

  neighbours(cell: Cell, directions: Direction[]): Cell[] {
    return directions.filter((way) => !this.hasWall(cell, way)).map((way) => this.beside(cell, way));
  }

  cost(cell: Cell, near: Cell): number {
    const length = cell.row === near.row || cell.col === near.col ? this.straight : this.diagonal;
    return this.terrain[this.index(near)] * length;
  }
}

/** Lowest priority first, then lowest tie, then oldest. A decrease counts as a new entry. */
export class Heap {
  private priorities = new Map<Cell, number>(); // oldest first

  constructor(private tie: (cell: Cell) => number = () => 0) {}

  get size(): number {
    return this.priorities.size;
  }

  has(cell: Cell): boolean {
    return this.priorities.has(cell);
  }

  push(cell: Cell, priority: number): void {
    this.priorities.set(cell, priority);
  }

  decrease(cell: Cell, priority: number): void {
    if (!this.priorities.delete(cell)) throw new Error("The cell is not in the heap");
    this.push(cell, priority);
  }

  pop(): Cell {
    const [[cell]] = [...this.priorities].sort(([a, p], [b, q]) => p - q || this.tie(a) - this.tie(b));
    this.priorities.delete(cell);
    return cell;
  }
}
