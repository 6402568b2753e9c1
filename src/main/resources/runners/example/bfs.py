from collections import deque

MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def solve(maze, start, goal):
    rows, cols = len(maze), len(maze[0])
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.popleft()
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            if r < rows and c < cols:
                if maze[r][c] == 0 and (r, c) not in seen:
                    queue.append(path + [(r, c)])
                    seen.add((r, c))


MAZE = [
    [1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0],
    [1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0],
    [1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1],
    [1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1],
]
print(solve(MAZE, (4, 1), (2, 11)))
