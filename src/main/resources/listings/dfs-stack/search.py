# @begin
# directions: {order}
# {corners}
def solve(maze, start, goals, directions):
    parent = {start: None}
    stack = [start]  # @start
    while stack:
        cell = stack.pop()  # @pop
        if cell in goals:  # @goal
            return route_to(cell, parent)
        for near in maze.neighbours(cell, directions):
            if near not in parent:
                parent[near] = cell  # marks it
                stack.append(near)  # @push
    return None  # @no-path

def route_to(cell, parent):
    route = []
    while cell is not None:
        route.append(cell)  # @route
        cell = parent[cell]
    return route[::-1]  # @done
# @end
