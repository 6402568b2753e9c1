import sys

lines = sys.stdin.read().splitlines()
stack = [(1, 1)]
seen = set()
while stack:
    r, c = stack.pop()
    if (r, c) in seen or lines[r][c] in "+-|":
        continue
    seen.add((r, c))
    if (r, c) == (3, 5):
        break
    stack += [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]
