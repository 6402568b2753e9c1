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
            return cost  # @route @done
        for dr, dc in WAYS:
            if (dr, dc) == facing:
                near = (r + dr, c + dc, facing)
                g = cost + 1
            else:
                near = (r, c, (dr, dc))
                g = cost + 1000
            if (near[:2] in maze and (-dr, -dc) != facing
                    and g < best.get(near, g + 1)):
                best[near] = g  # @cheaper
                heappush(heap, (g, next(tie), near))  # @push
    return -1  # @no-path
# @end
