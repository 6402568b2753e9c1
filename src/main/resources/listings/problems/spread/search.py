from collections import deque


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def rounds_to_spread(grid):
    queue, left = deque(), set()
    for r, row in enumerate(grid):
        for c, x in enumerate(row):
            if x == 2:
                queue.append((r, c))  # @start
            elif x == 1:
                left.add((r, c))
    rounds = 0
    while queue:
        rounds += 1  # @round
        for _ in range(len(queue)):
            r, c = queue.popleft()  # @dequeue
            for dr, dc in WAYS:
                near = (r + dr, c + dc)
                if near in left:
                    left.remove(near)
                    queue.append(near)  # @enqueue
    # The last round reaches nothing new.
    return -1 if left else max(0, rounds - 1)  # @complete
# @end
