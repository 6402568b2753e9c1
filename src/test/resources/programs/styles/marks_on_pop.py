from collections import deque, namedtuple

Cell = namedtuple("Cell", "row col")
maze = ["S..#", "....", "#..G"]
queue = deque([Cell(0, 0)])
visited = set()
while queue:
    cell = queue.popleft()
    visited.add(cell)
    if maze[cell.row][cell.col] == "G":
        break
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        near = Cell(cell.row + dr, cell.col + dc)
        if 0 <= near.row < 3 and 0 <= near.col < 4 and maze[near.row][near.col] != "#" and near not in visited:
            queue.append(near)
