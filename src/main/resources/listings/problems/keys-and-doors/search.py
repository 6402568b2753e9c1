from collections import deque


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def fewest_moves(grid):
    maze = {(r, c): x for r, row in enumerate(grid)
            for c, x in enumerate(row) if x != "#"}
    every = {x for x in maze.values() if x.islower()}
    r, c = next(p for p in maze if maze[p] == "@")
    moves = {(r, c, frozenset()): 0}
    queue = deque(moves)  # @start
    while queue:
        r, c, keys = state = queue.popleft()  # @dequeue
        if keys == every:  # @goal
            return moves[state]  # @done
        for dr, dc in WAYS:
            x = maze.get((r + dr, c + dc))
            if x is None:
                continue
            if x.isupper() and x.lower() not in keys:
                continue
            held = keys | {x} if x.islower() else keys
            near = (r + dr, c + dc, held)
            if near not in moves:
                moves[near] = moves[state] + 1
                queue.append(near)  # @enqueue
    return -1  # @no-path
# @end
