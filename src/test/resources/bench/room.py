"""Searches an open room breadth first, in one of several styles. Usage: room.py STYLE ROWS COLUMNS"""

import sys
from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
rows, cols = int(sys.argv[2]), int(sys.argv[3])
maze = [[0] * cols for _ in range(rows)]


def with_set():
    queue = deque([(0, 0)])
    seen = {(0, 0)}
    while queue:
        row, col = queue.popleft()
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c))
    return len(seen)


def with_map():
    queue = deque([(0, 0)])
    steps = {(r, c): None for r in range(rows) for c in range(cols)}
    steps[0, 0] = 0
    parent = {(0, 0): None}
    while queue:
        row, col = queue.popleft()
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            if (r, c) in steps and maze[r][c] == 0 and (r, c) not in parent:
                steps[r, c] = steps[row, col] + 1
                parent[r, c] = (row, col)
                queue.append((r, c))
    return len(parent)


def with_grid():
    queue = deque([(0, 0)])
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    while queue:
        row, col = queue.popleft()
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0 and not seen[r][c]:
                seen[r][c] = True
                queue.append((r, c))
    return sum(map(sum, seen))


class Node:
    def __init__(self, row, col, parent):
        self.row = row
        self.col = col
        self.parent = parent

    def __eq__(self, other):
        return (self.row, self.col) == (other.row, other.col)

    def __hash__(self):
        return hash((self.row, self.col))


def with_nodes():
    queue = deque([Node(0, 0, None)])
    seen = {queue[0]}
    while queue:
        node = queue.popleft()
        for dr, dc in MOVES:
            step = Node(node.row + dr, node.col + dc, node)
            if 0 <= step.row < rows and 0 <= step.col < cols and maze[step.row][step.col] == 0 and step not in seen:
                seen.add(step)
                queue.append(step)
    return len(seen)


search = {"set": with_set, "map": with_map, "grid": with_grid, "nodes": with_nodes}[sys.argv[1]]
print(search(), "cells")
