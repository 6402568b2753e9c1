"""The maze and the heap that the listings are written against."""

from collections import namedtuple
from itertools import count

Cell = namedtuple("Cell", "row col")


class Maze:
    """Read from one line of numbers, which ListingCase describes."""

    def __init__(self, line):
        numbers = map(int, line.split())
        self.rows, self.cols, self.straight, self.diagonal = (next(numbers) for _ in range(4))
        cells = [Cell(row, col) for row in range(self.rows) for col in range(self.cols)]
        self.start = cells[next(numbers)]
        self.goals = [cells[next(numbers)] for _ in range(next(numbers))]
        self.directions = [(next(numbers), next(numbers)) for _ in range(next(numbers))]
        self.exits, self.terrain, self.estimate = ({cell: next(numbers) for cell in cells} for _ in range(3))

    def contains(self, cell):
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    def place(self, cell):
        return cell

    def beside(self, cell, way):
        return Cell(cell.row + way[0], cell.col + way[1])

    def has_wall(self, cell, way):
        return not self.exits[cell] >> self.directions.index(way) & 1

    def neighbours(self, cell, directions):
        return [self.beside(cell, way) for way in directions if not self.has_wall(cell, way)]

    def cost(self, cell, near):
        return self.terrain[near] * (self.straight if cell.row == near.row or cell.col == near.col else self.diagonal)


class Heap:
    """Lowest priority first, then lowest tie, then oldest. A decrease counts as a new entry."""

    def __init__(self, tie=lambda cell: 0):
        self.tie, self.keys, self.turn = tie, {}, count()

    def __len__(self):
        return len(self.keys)

    def __contains__(self, cell):
        return cell in self.keys

    def push(self, cell, priority):
        self.keys[cell] = (priority, self.tie(cell), next(self.turn))

    def decrease(self, cell, priority):
        assert priority < self.keys[cell][0]
        self.push(cell, priority)

    def pop(self):
        cell = min(self.keys, key=self.keys.get)
        del self.keys[cell]
        return cell
