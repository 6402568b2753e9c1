from collections import deque

maze = [["#"] * 7 for _ in range(5)]


def carve(r, c):
    maze[r][c] = " "
    for dr, dc in ((2, 0), (0, 2), (-2, 0), (0, -2)):
        if 0 < r + dr < 5 and 0 < c + dc < 7 and maze[r + dr][c + dc] == "#":
            maze[r + dr // 2][c + dc // 2] = " "
            carve(r + dr, c + dc)


def solve(start, end):
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        maze[r][c] = "."
        if (r, c) == end:
            return
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if maze[nr][nc] == " ":
                queue.append((nr, nc))


carve(1, 1)
solve((1, 1), (1, 3))
