from collections import deque

SIZE = (6, 4)
walls = {(1, 0), (1, 1), (3, 1), (3, 2), (3, 3)}
goal = (5, 3)
frontier = deque([(0, 0)])
came_from = {(0, 0): None}
while frontier:
    x, y = frontier.popleft()
    if (x, y) == goal:
        break
    for near in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if 0 <= near[0] < SIZE[0] and 0 <= near[1] < SIZE[1] and near not in walls and near not in came_from:
            came_from[near] = (x, y)
            frontier.append(near)
