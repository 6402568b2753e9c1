import heapq

cost = [[1, 3, 1, 2], [2, 8, 1, 9], [4, 2, 5, 1]]
best = {(0, 0): 0}
heap = [(0, (0, 0))]
while heap:
    total, (r, c) = heapq.heappop(heap)
    if (r, c) == (2, 3):
        break
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < 3 and 0 <= nc < 4 and total + cost[nr][nc] < best.get((nr, nc), 999):
            best[nr, nc] = total + cost[nr][nc]
            heapq.heappush(heap, (best[nr, nc], (nr, nc)))
