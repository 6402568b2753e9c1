# @begin
# directions: {order}
# {corners}
def solve(maze, start, goals, directions):
    def search(cell):
        nonlocal cut_off
        path.append(cell)  # @move
        if cell in goals:
            return True  # @goal
        nearby = maze.neighbours(cell, directions)
        if len(path) > limit:
            cut_off = True  # @cut-off
        else:
            for near in nearby:
                if near not in path and search(near):
                    return True
        path.pop()  # and forget it @backtrack
        return False

    limit = 0
    while True:  # Clew stops it if it runs long @gave-up
        path, cut_off = [], False
        if search(start):  # @start
            return path  # @done
        if not cut_off:
            return None  # @no-path
        limit += 1  # @deepen
# @end
