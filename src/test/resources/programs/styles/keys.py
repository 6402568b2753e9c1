from collections import deque

maze = ["S.D.G", ".####", "..k.."]
queue = deque([(0, 0, False)])
seen = {(0, 0, False)}
while queue:
    r, c, key = queue.popleft()
    if maze[r][c] == "G":
        break
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < 3 and 0 <= nc < 5 and maze[nr][nc] != "#" and (key or maze[nr][nc] != "D"):
            state = (nr, nc, key or maze[nr][nc] == "k")
            if state not in seen:
                seen.add(state)
                queue.append(state)
