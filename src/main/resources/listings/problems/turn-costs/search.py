from heapq import heappop, heappush
from itertools import count


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def least_cost(grid):
    maze = {(r, c): x for r, row in enumerate(grid)
            for c, x in enumerate(row) if x != "#"}
    r, c = next(p for p in maze if maze[p] == "S")
    start = (r, c, (0, 1))  # facing right
    best = {start: 0}
    tie = count()  # of equal costs, the oldest first
    heap = [(0, next(tie), start)]  # @start
    while heap:
        cost, _, (r, c, facing) = heappop(heap)  # @pop
        if cost > best[r, c, facing]:
            continue
        if maze[r, c] == "E":  # @goal
            return cost  # @done
        for dr, dc in WAYS:
            if (dr, dc) == facing:
                y, x, g = r + dr, c + dc, cost + 1
            else:
                y, x, g = r, c, cost + 1000
            near = (y, x, (dr, dc))
            if ((y, x) in maze and (-dr, -dc) != facing
                    and g < best.get(near, g + 1)):
                best[near] = g
                heappush(heap, (g, next(tie), near))  # @push @cheaper
    return -1  # @no-path
# @end
