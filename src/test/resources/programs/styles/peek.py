maze = [list(line) for line in ["#######", "#  #  #", "# ## ##", "#     #", "# # # #", "#######"]]
stack = [(1, 1)]
maze[1][1] = "o"
while stack and stack[-1] != (4, 5):
    r, c = stack[-1]
    for nr, nc in ((r, c + 1), (r - 1, c), (r + 1, c), (r, c - 1)):
        if maze[nr][nc] == " ":
            maze[nr][nc] = "o"
            stack.append((nr, nc))
            break
    else:
        stack.pop()
print(stack)
