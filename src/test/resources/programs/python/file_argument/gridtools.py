WALL = "#"


def load(filename):
    with open(filename) as f:
        return [list(line.rstrip("\n")) for line in f if line.strip()]


def find(grid, symbol):
    for i, line in enumerate(grid):
        if symbol in line:
            return (i, line.index(symbol))


def neighbours(grid, cell):
    row, col = cell
    for i, j in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= i < len(grid) and 0 <= j < len(grid[i]) and grid[i][j] != WALL:
            yield (i, j)
