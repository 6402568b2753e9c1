maze = ["S..#.", ".#...", "...#G"]
todo = [(0, 0)]
seen = []
while todo:
    here = todo[0]
    todo = todo[1:]
    seen.append(here)
    r, c = here
    if maze[r][c] == "G":
        break
    for near in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if near[0] in range(3) and near[1] in range(5) and maze[near[0]][near[1]] != "#":
            if near not in seen and near not in todo:
                todo = todo + [near]
