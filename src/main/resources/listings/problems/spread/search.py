from collections import deque


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def rounds_to_spread(grid):
    maze = {(r, c): x for r, row in enumerate(grid)
            for c, x in enumerate(row)}
    unreached = {p for p in maze if maze[p] == 1}
    queue = deque()
    for p in maze:
        if maze[p] == 2:
            queue.append(p)  # @start
    round = 0
    while queue:
        round += 1  # @round
        for _ in range(len(queue)):
            r, c = queue.popleft()  # @dequeue
            for dr, dc in WAYS:
                near = (r + dr, c + dc)
                if near in unreached:
                    unreached.remove(near)
                    queue.append(near)  # @enqueue
    # The last round reaches nothing new.
    return -1 if unreached else max(0, round - 1)  # @complete
# @end
