maze = [[0, 0, 0, 1], [0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]]
queue = [(0, 0)]
seen = {(0, 0)}
while queue:
    r, c = queue[0]
    if (r, c) == (3, 1):
        break
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < 4 and 0 <= nc < 4 and not maze[nr][nc] and (nr, nc) not in seen:
            seen.add((nr, nc))
            queue.append((nr, nc))
    queue.pop(0)
