from collections import deque

n, m = 3, 5
a = [[0] * 50 for _ in range(50)]
for i, line in enumerate(["11011", "01110", "11011"], 1):
    for j, digit in enumerate(line, 1):
        a[i][j] = int(digit)
vis = [[False] * 50 for _ in range(50)]
vis[1][1] = True
q = deque([(1, 1)])
while q:
    x, y = q.popleft()
    for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if a[nx][ny] and not vis[nx][ny]:
            vis[nx][ny] = True
            q.append((nx, ny))
print(vis[n][m])
