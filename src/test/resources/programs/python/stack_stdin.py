import sys

lines = sys.stdin.read().split()
n = len(lines)
m = len(lines[0])
visited = [[False] * m for _ in range(n)]
stack = [[i, j] for i in range(n) for j in range(m) if lines[i][j] == "S"]
di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]

while len(stack) > 0:
    i, j = stack.pop()
    if visited[i][j]:
        continue
    visited[i][j] = True
    print(i, j)
    if lines[i][j] == "G":
        break
    for k in range(4):
        a = i + di[k]
        b = j + dj[k]
        if 0 <= a < n and 0 <= b < m and lines[a][b] != "#" and not visited[a][b]:
            stack.append([a, b])
