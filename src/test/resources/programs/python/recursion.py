maze = [
    list("S..#...."),
    list(".#.#.##."),
    list(".#...#.."),
    list(".####.#."),
    list("...#...E"),
]


def explore(row, col):
    if row < 0 or col < 0 or row >= len(maze) or col >= len(maze[0]):
        return False
    if maze[row][col] == "E":
        return True
    if maze[row][col] not in "S.":
        return False
    maze[row][col] = "*"
    if explore(row + 1, col) or explore(row, col + 1) or explore(row - 1, col) or explore(row, col - 1):
        return True
    maze[row][col] = "x"  # dead end
    return False


if explore(0, 0):
    for line in maze:
        print("".join(line))
else:
    print("No way out")
