import sys
from collections import deque

lines = sys.stdin.read().splitlines()


def neighbours(r, c):
    for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if lines[2 * r + 1 + dr][2 * c + 1 + dc] == " ":
            yield r + dr, c + dc


goal = (1, 2)
todo = deque([(0, 0)])
seen = {(0, 0)}
while todo:
    cell = todo.popleft()
    if cell == goal:
        break
    for near in neighbours(*cell):
        if near not in seen:
            seen.add(near)
            todo.append(near)
