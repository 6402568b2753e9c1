from collections import deque

queue = deque()


def shortest(maze):
    queue.clear()
    queue.append((0, 0, 0))
    seen = {(0, 0)}
    while queue:
        r, c, steps = queue.popleft()
        if r == len(maze) - 1 and c == len(maze[0]) - 1:
            return steps
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]) and maze[nr][nc] == 0 and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append((nr, nc, steps + 1))
    return -1


row = [[0, 0, 0, 0]]
square = [[0, 1], [0, 0]]
winding = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]
print(shortest(square), shortest(row), shortest(winding))
