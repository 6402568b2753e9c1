from collections import deque

maze = ["S..#..", ".#....", "...#.G"]


def grow(queue, mine, theirs):
    r, c = queue.popleft()
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < 3 and 0 <= nc < 6 and maze[nr][nc] != "#" and (nr, nc) not in mine:
            mine.add((nr, nc))
            queue.append((nr, nc))
    return mine & theirs


ahead, behind = deque([(0, 0)]), deque([(2, 5)])
near, far = {(0, 0)}, {(2, 5)}
while not grow(ahead, near, far) and not grow(behind, far, near):
    pass
