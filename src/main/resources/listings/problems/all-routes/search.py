# @begin
WAYS = {"D": (1, 0), "L": (0, -1),
        "R": (0, 1), "U": (-1, 0)}

def all_routes(grid):
    free = {(r, c) for r, row in enumerate(grid)
            for c, x in enumerate(row) if x == 1}
    goal = (len(grid) - 1, len(grid[0]) - 1)
    if (0, 0) not in free or goal not in free:
        return []  # @blocked
    routes = []

    def walk(r, c, route):
        free.remove((r, c))
        if (r, c) == goal:
            routes.append(route)  # @goal
        else:
            for letter, (dr, dc) in WAYS.items():
                y, x = r + dr, c + dc
                if (y, x) in free:
                    walk(y, x, route + letter)  # @move
        free.add((r, c))  # @backtrack

    walk(0, 0, "")  # @start
    return routes  # @done @no-path
# @end
