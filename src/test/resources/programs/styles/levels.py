ROOM = ["..#...", "..#.#.", "....#.", ".##..."]


def distance(start, goal):
    seen = {start}
    level = [start]
    steps = 0
    while level:
        following = []
        for r, c in level:
            if (r, c) == goal:
                return steps
            for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= a < 4 and 0 <= b < 6 and ROOM[a][b] == "." and (a, b) not in seen:
                    seen.add((a, b))
                    following.append((a, b))
        level = following
        steps += 1


print(distance((0, 0), (0, 5)))
