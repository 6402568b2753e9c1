"""Breadth-first search. It reads a maze on standard input, and prints each cell that it visits."""

import sys
from collections import deque

MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def find(maze: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(maze) if mark in line)


def search(maze: list[str]) -> None:
    start, goal = find(maze, "S"), find(maze, "G")
    queue = deque([start])
    seen = {start}
    while queue:
        cell = queue.popleft()
        print(cell)
        if cell == goal:
            return
        for dr, dc in MOVES:
            r, c = cell[0] + dr, cell[1] + dc
            inside = 0 <= r < len(maze) and 0 <= c < len(maze[r])
            if inside and maze[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c))
    print("No path")


search(sys.stdin.read().split())
