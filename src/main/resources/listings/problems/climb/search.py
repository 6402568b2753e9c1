from collections import deque


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def height(letter):
    return ord({"S": "a", "E": "z"}.get(letter, letter))

def fewest_moves(grid):
    hill = {(r, c): x for r, row in enumerate(grid)
            for c, x in enumerate(row)}
    start = next(p for p in hill if hill[p] == "S")
    moves = {start: 0}
    queue = deque([start])  # @start
    while queue:
        r, c = queue.popleft()  # @dequeue
        if hill[r, c] == "E":  # @goal
            return moves[r, c]  # @done
        reach = height(hill[r, c]) + 1
        for dr, dc in WAYS:
            near = (r + dr, c + dc)
            if (near in hill and near not in moves
                    and height(hill[near]) <= reach):
                moves[near] = moves[r, c] + 1
                queue.append(near)  # @enqueue
    return -1  # @no-path
# @end
