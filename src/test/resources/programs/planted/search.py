"""Five right searches, into which the tests plant bugs. Usage: search.py SEARCH visits|path [FILE]"""

import sys

WALL, START, GOAL = "#", "S", "G"
search, prints = sys.argv[1:3]
grid = (open(sys.argv[3]) if sys.argv[3:] else sys.stdin).read().splitlines()
rows, cols = len(grid), len(grid[0])
start, goal = [next((r, row.index(mark)) for r, row in enumerate(grid) if mark in row) for mark in (START, GOAL)]
parent = {start: None}


def neighbours(cell):
    for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
        r, c = cell[0] + dr, cell[1] + dc
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] != WALL:
            yield r, c


def visit(cell):
    if prints == "visits":
        print(cell)
    return cell == goal


def dfs(cell=start):
    if visit(cell):
        return True
    for near in neighbours(cell):
        if near not in parent:
            parent[near] = cell
            if dfs(near):
                return True
    return False


def bfs():
    queue = [start]
    while queue:
        cell = queue.pop(0)
        if visit(cell):
            return True
        for near in neighbours(cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    return False


def best_first():
    best, done, waiting = {start: 0}, set(), [(0, start)]
    while waiting:
        waiting.sort()
        _, cell = waiting.pop(0)
        if cell in done:
            continue
        done.add(cell)
        if visit(cell):
            return True
        for r, c in neighbours(cell):
            cost = best[cell] + (int(grid[r][c]) if grid[r][c] in "23456789" else 1)
            if (r, c) not in done and cost < best.get((r, c), 999):
                best[r, c], parent[r, c] = cost, cell
                estimate = abs(r - goal[0]) + abs(c - goal[1])
                waiting.append(({"dijkstra": cost, "astar": cost + estimate, "greedy": estimate}[search], (r, c)))
    return False


found = {"dfs": dfs, "bfs": bfs}.get(search, best_first)()
if not found:
    print("No path")
elif prints == "path":
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    print(path[::-1])
