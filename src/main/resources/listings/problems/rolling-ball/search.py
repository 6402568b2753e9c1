from heapq import heappop, heappush
from itertools import count


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def fewest_cells(grid, start, goal):
    floor = {(r, c) for r, row in enumerate(grid)
             for c, x in enumerate(row) if x == 0}
    if start not in floor or goal not in floor:
        return -1  # @blocked
    best = {start: 0}
    tie = count()  # of equal costs, the oldest first
    heap = [(0, next(tie), start)]  # @start
    while heap:
        cost, _, (r, c) = heappop(heap)  # @pop
        if cost > best[r, c]:
            continue
        if (r, c) == goal:  # @goal
            return cost  # @done
        for dr, dc in WAYS:
            y, x, g = r, c, cost
            while (y + dr, x + dc) in floor:
                y, x, g = y + dr, x + dc, g + 1
            if g < best.get((y, x), g + 1):
                best[y, x] = g
                heappush(heap, (g, next(tie), (y, x)))  # @push @cheaper
    return -1  # @no-path
# @end
