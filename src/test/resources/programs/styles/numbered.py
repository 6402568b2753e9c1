from collections import deque

grid = ["S...#", ".##..", "....#", "#.#.G"]
rows, cols = len(grid), len(grid[0])
queue = deque([0])
seen = {0}
while queue:
    r, c = divmod(queue.popleft(), cols)
    if grid[r][c] == "G":
        break
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] != "#" and nr * cols + nc not in seen:
            seen.add(nr * cols + nc)
            queue.append(nr * cols + nc)
