grid = [[1, 1, 0, 0, 1], [1, 0, 0, 1, 1], [0, 0, 1, 0, 0]]


def sink(r, c):
    if 0 <= r < 3 and 0 <= c < 5 and grid[r][c]:
        grid[r][c] = 0
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            sink(r + dr, c + dc)


for i in range(3):
    for j in range(5):
        sink(i, j)
