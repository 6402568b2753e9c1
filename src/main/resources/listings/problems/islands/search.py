from collections import deque


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def count_islands(grid):
    land = {(r, c) for r, row in enumerate(grid)
            for c, x in enumerate(row) if x == 1}
    islands = 0
    for first in sorted(land):
        if first not in land:
            continue
        islands += 1  # @region
        land.remove(first)
        queue = deque([first])
        while queue:
            r, c = queue.popleft()  # @dequeue
            for dr, dc in WAYS:
                near = (r + dr, c + dc)
                if near in land:
                    land.remove(near)
                    queue.append(near)  # @enqueue
    return islands  # @complete
# @end
