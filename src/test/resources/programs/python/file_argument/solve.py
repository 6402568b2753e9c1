import sys
from queue import Queue

import gridtools


def search(grid):
    start = gridtools.find(grid, "S")
    end = gridtools.find(grid, "G")
    frontier = Queue()
    frontier.put(start)
    came_from = {start: None}
    while not frontier.empty():
        here = frontier.get()
        if here == end:
            break
        for there in gridtools.neighbours(grid, here):
            if there not in came_from:
                came_from[there] = here
                frontier.put(there)
    if end not in came_from:
        return []
    path = []
    while end is not None:
        path.insert(0, end)
        end = came_from[end]
    return path


def main():
    if len(sys.argv) != 2:
        sys.exit("usage: solve.py MAZE")
    grid = gridtools.load(sys.argv[1])
    for cell in search(grid):
        print(cell)


if __name__ == "__main__":
    main()
