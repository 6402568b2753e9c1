import heapq

# A digit is the cost of stepping on that square.
GRID = [
    "S11#111",
    "1#919#1",
    "1#1#111",
    "111551G",
]


def cost_of(r, c):
    return int(GRID[r][c]) if GRID[r][c].isdigit() else 1


def dijkstra(source, target):
    dist = {source: 0}
    prev = {}
    done = set()
    heap = [(0, source[0], source[1])]
    while heap:
        cost, r, c = heapq.heappop(heap)
        if (r, c) in done:
            continue
        done.add((r, c))
        if (r, c) == target:
            return cost
        for nr, nc in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if nr in range(len(GRID)) and nc in range(len(GRID[0])) and GRID[nr][nc] != "#":
                new_cost = cost + cost_of(nr, nc)
                if new_cost < dist.get((nr, nc), float("inf")):
                    dist[(nr, nc)] = new_cost
                    prev[(nr, nc)] = (r, c)
                    heapq.heappush(heap, (new_cost, nr, nc))
    return -1


print("Cheapest:", dijkstra((0, 0), (3, 6)))
