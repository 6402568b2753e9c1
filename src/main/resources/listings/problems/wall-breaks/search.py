from collections import deque


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def fewest_moves(grid, k):
    rows, cols = len(grid), len(grid[0])
    if grid[0][0] == 1 or grid[-1][-1] == 1:
        return -1  # @blocked
    moves = {(0, 0, k): 0}  # row, column, breaks left
    queue = deque(moves)  # @start
    while queue:
        r, c, left = state = queue.popleft()  # @dequeue
        if (r, c) == (rows - 1, cols - 1):  # @goal
            return moves[state]  # @done
        for dr, dc in WAYS:
            y, x = r + dr, c + dc
            if not (0 <= y < rows and 0 <= x < cols):
                continue
            near = (y, x, left - grid[y][x])
            if left >= grid[y][x] and near not in moves:
                moves[near] = moves[state] + 1
                queue.append(near)  # @enqueue
    return -1  # @no-path
# @end
