maze = ["S..#", ".#..", "...G"]


def search(r, c, limit, path):
    if maze[r][c] == "G":
        return True
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if limit and 0 <= nr < 3 and 0 <= nc < 4 and maze[nr][nc] != "#" and (nr, nc) not in path:
            if search(nr, nc, limit - 1, path + [(nr, nc)]):
                return True
    return False


depth = 1
while not search(0, 0, depth, [(0, 0)]):
    depth += 1
