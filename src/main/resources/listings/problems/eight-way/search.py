from collections import deque


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1),
        (1, 1), (1, -1), (-1, -1), (-1, 1)]

def shortest_route(grid):
    rows, cols = len(grid), len(grid[0])
    if grid[0][0] == 1 or grid[-1][-1] == 1:
        return -1  # @blocked
    seen = {(0, 0)}
    queue = deque([(0, 0, 0)])  # @start
    while queue:
        r, c, moves = queue.popleft()  # @dequeue
        if (r, c) == (rows - 1, cols - 1):  # @goal
            return moves + 1  # the start counts too  # @done
        for dr, dc in WAYS:
            y, x = r + dr, c + dc
            if (0 <= y < rows and 0 <= x < cols
                    and grid[y][x] == 0
                    and (y, x) not in seen):
                seen.add((y, x))
                queue.append((y, x, moves + 1))  # @enqueue
    return -1  # @no-path
# @end
