# @begin
# directions: {order}
# {corners}
def solve(maze, start, goals, directions):
    visited, route = set(), []

    def explore(cell):
        if cell in goals:
            return True  # @goal
        for way in directions:
            near = maze.beside(cell, way)
            if (in_bounds(near) and is_open(cell, way)
                    and is_new(near) and enter(near)):  # @backtrack
                return True
        return False  # @dead-end

    def enter(cell):
        visited.add(cell)  # @start @move
        if explore(cell):
            route.append(cell)  # @unwind
            return True
        return False

    def in_bounds(cell):
        return maze.contains(cell)

    def is_open(cell, way):
        return not maze.has_wall(cell, way)

    def is_new(cell):
        return cell not in visited

    if enter(start):
        return route[::-1]  # @done
    return None  # @no-path
# @end
