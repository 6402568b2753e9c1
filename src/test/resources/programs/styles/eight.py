from collections import deque

grid = [[0, 1, 0, 0, 0], [1, 0, 1, 1, 0], [0, 1, 0, 0, 1], [0, 0, 0, 1, 0]]
MOVES = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
start, goal = (0, 0), (3, 4)
seen = {start}
queue = deque([start])
while queue:
    r, c = queue.popleft()
    if (r, c) == goal:
        break
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < 4 and 0 <= nc < 5 and grid[nr][nc] == 0 and (nr, nc) not in seen:
            seen.add((nr, nc))
            queue.append((nr, nc))
