from functools import cache
from heapq import heappop, heappush
from itertools import count


# @begin
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

def fewest_moves(grid):
    maze = {(r, c): x for r, row in enumerate(grid)
            for c, x in enumerate(row) if x != "%"}
    start = next(p for p in maze if maze[p] == "P")
    dots = frozenset(p for p in maze if maze[p] == ".")
    far = {dot: distances(maze, dot) for dot in dots}
    if any(start not in far[dot] for dot in dots):
        return -1  # @walled-off
    tree = cache(lambda left: spanning_tree(left, far))

    def estimate(cell, left):
        gaps = (far[dot][cell] for dot in left)
        return min(gaps, default=0) + tree(left)

    best = {(start, dots): 0}
    tie = count()  # lowest f, lowest h, oldest
    h = estimate(start, dots)
    heap = [(h, h, next(tie), start, dots)]  # @start
    while heap:
        f, h, _, (r, c), left = heappop(heap)  # @pop
        if f - h > best[(r, c), left]:
            continue
        if not left:  # @goal
            return f  # @done
        g = f - h + 1
        for near in beside(maze, r, c):
            rest = left - {near}
            if g < best.get((near, rest), g + 1):
                best[near, rest] = g
                h = estimate(near, rest)
                heappush(heap, (g + h, h, next(tie),  # @push @cheaper
                                near, rest))

def beside(maze, r, c):
    return [(r + dr, c + dc) for dr, dc in WAYS
            if (r + dr, c + dc) in maze]

def distances(maze, dot):
    moves, queue = {dot: 0}, [dot]
    for cell in queue:
        for near in beside(maze, *cell):
            if near not in moves:
                moves[near] = moves[cell] + 1
                queue.append(near)
    return moves

def spanning_tree(dots, far):
    total, gap = 0, dict.fromkeys(list(dots)[:1], 0)
    outside = set(dots)
    while outside:
        dot = min(gap, key=gap.get)
        total += gap.pop(dot)
        outside.remove(dot)
        for other in outside:
            d = far[dot][other]
            gap[other] = min(d, gap.get(other, d))
    return total
# @end
