from math import inf


# @begin
# directions: {order}
# {corners}
def ida(maze, start, goals, directions, h):
    def search(cell, g):
        nonlocal least
        path.append(cell)  # @move
        if cell in goals:
            return True  # @goal
        for near in maze.neighbours(cell, directions):
            if near in path:
                continue
            cost = g + maze.cost(cell, near)
            if cost + h(near) > bound:
                least = min(least, cost + h(near))  # @cut-off
            elif search(near, cost):
                return True
        path.pop()  # and forget it @backtrack
        return False

    bound = h(start)
    while True:  # Clew stops it if it runs long @gave-up
        path, least = [], inf  # the least f refused
        if search(start, 0):  # @start
            return path  # @done
        if least == inf:
            return None  # @no-path
        bound = least  # @deepen
# @end
