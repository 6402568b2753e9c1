maze = [list("S..#"), list(".#.."), list("...G")]
r = c = 0
route = [(r, c)]
for move in "RRDRD":
    r, c = r + (move == "D"), c + (move == "R")
    maze[r][c] = "*"
    route.append((r, c))
