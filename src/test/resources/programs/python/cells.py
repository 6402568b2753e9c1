from dataclasses import dataclass
from typing import Optional

PLAN = [
    "#S#.....",
    "#...##.#",
    "#.#.#...",
    "..#...#G",
]


@dataclass
class Cell:
    row: int
    col: int
    wall: bool
    visited: bool = False
    previous: Optional["Cell"] = None


board = [[Cell(r, c, ch == "#") for c, ch in enumerate(line)] for r, line in enumerate(PLAN)]


def adjacent(cell):
    result = []
    for r, c in [
        (cell.row - 1, cell.col),
        (cell.row, cell.col + 1),
        (cell.row + 1, cell.col),
        (cell.row, cell.col - 1),
    ]:
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and not board[r][c].wall:
            result.append(board[r][c])
    return result


def shortest(first, last):
    first.visited = True
    todo = [first]
    while todo:
        cell = todo.pop(0)
        if cell is last:
            break
        for other in adjacent(cell):
            if not other.visited:
                other.visited = True
                other.previous = cell
                todo.append(other)
    steps = 0
    while last.previous is not None:
        last = last.previous
        steps += 1
    return steps


print(shortest(board[0][1], board[3][7]), "steps")
