"""Runs each listing named in jobs.txt on its mazes, and prints "visits|path" for each maze."""

import importlib
from pathlib import Path

from maze import Maze


class Stopped(Exception):
    pass


def search(module, entry, maze, visits):
    class Goals(set):  # a search asks once about each cell that it visits
        def __contains__(self, cell):
            visits.append(cell.row * maze.cols + cell.col)
            return super().__contains__(cell)

    estimate = [maze.estimate.get] if entry in ("astar", "ida") else []
    return getattr(module, entry)(maze, maze.start, Goals(maze.goals), maze.directions, *estimate)


def lesson(module, entry, maze, visits):
    matrix = [[int(maze.terrain[row, col] == 0) for col in range(maze.cols)] for row in range(maze.rows)]
    budget = 2 * sum(row.count(0) for row in matrix)

    def entered(row, col, length):
        visits.append(f"{row * maze.cols + col}:{length}")
        if len(visits) == budget and (row, col) != maze.goals[0]:
            raise Stopped

    module.entered = entered
    return getattr(module, entry)(matrix, maze.start, maze.goals[0])


for job in Path("jobs.txt").read_text().splitlines():
    name, entry, numbers = job.split(" ", 2)
    maze, visits = Maze(numbers), []
    try:
        path = (lesson if name.startswith("lesson") else search)(importlib.import_module(name), entry, maze, visits)
    except Stopped:
        path = None
    print(*visits, end="|")
    print(*(row * maze.cols + col for row, col in path or []))
