from heapq import heappop, heappush

grid = [
    [0, 0, 0, 0, 1, 0, 0, 0, 0],
    [0, 1, 1, 0, 1, 0, 1, 1, 0],
    [0, 0, 1, 0, 0, 0, 1, 0, 0],
    [1, 0, 1, 1, 1, 0, 1, 0, 1],
    [0, 0, 0, 0, 1, 0, 0, 0, 0],
]
WIDTH = len(grid[0])
HEIGHT = len(grid)


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def astar(start, goal):
    open_list = [(manhattan(start, goal), start)]
    g_score = {start: 0}
    came_from = {}
    closed = set()
    while open_list:
        f, pos = heappop(open_list)
        if pos in closed:
            continue
        closed.add(pos)
        if pos == goal:
            path = [pos]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return list(reversed(path))
        x, y = pos
        for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if nx < 0 or ny < 0 or nx >= WIDTH or ny >= HEIGHT or grid[ny][nx] == 1:
                continue
            g = g_score[pos] + 1
            if (nx, ny) not in g_score or g < g_score[(nx, ny)]:
                g_score[(nx, ny)] = g
                came_from[(nx, ny)] = pos
                heappush(open_list, (g + manhattan((nx, ny), goal), (nx, ny)))
    return []


for x, y in astar((0, 1), (8, 2)):
    print(f"x={x} y={y}")
