board = [[1, 1, 0, 1, 1], [1, 1, 1, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 1, 1]]
dist = [[-1] * 5 for _ in range(4)]
queue = [(0, 0)]
dist[0][0] = 0
head = 0
while head < len(queue):
    r, c = queue[head]
    head += 1
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < 4 and 0 <= nc < 5 and board[nr][nc] == 1 and dist[nr][nc] < 0:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
print(dist[3][4])
