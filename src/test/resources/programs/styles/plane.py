from collections import deque

TEXT = "S..#.\n.#...\n...#E"
grid = {x + y * 1j: ch for y, line in enumerate(TEXT.split()) for x, ch in enumerate(line)}
todo = deque([0j])
steps = {0j: 0}
while todo:
    z = todo.popleft()
    for turn in (1, 1j, -1, -1j):
        if grid.get(z + turn, "#") != "#" and z + turn not in steps:
            steps[z + turn] = steps[z] + 1
            todo.append(z + turn)
