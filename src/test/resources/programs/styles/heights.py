from collections import deque

grid = ["abcd", "abfe", "acgh"]
start, goal = (0, 0), (2, 3)
queue = deque([start])
seen = {start}
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < 3 and 0 <= nc < 4 and (nr, nc) not in seen and ord(grid[nr][nc]) <= ord(grid[r][c]) + 1:
            seen.add((nr, nc))
            queue.append((nr, nc))
