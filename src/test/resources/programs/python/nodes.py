LAYOUT = """\
##########
#A   #   #
# ## # # #
#  #   #B#
## # #   #
##########"""


class Node:
    def __init__(self, state, parent=None):
        self.state = state
        self.parent = parent


class Frontier:
    def __init__(self):
        self.nodes = []

    def push(self, node):
        self.nodes.append(node)

    def take(self):
        return self.nodes.pop(0)

    def has(self, state):
        return any(n.state == state for n in self.nodes)

    def is_empty(self):
        return len(self.nodes) == 0


class Solver:
    def __init__(self, text):
        self.rows = text.split("\n")
        self.explored = set()
        self.start = self.locate("A")
        self.goal = self.locate("B")

    def locate(self, letter):
        for i in range(len(self.rows)):
            if letter in self.rows[i]:
                return (i, self.rows[i].index(letter))

    def moves(self, state):
        row, col = state
        around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        return [(r, c) for r, c in around if self.rows[r][c] != "#"]

    def solve(self):
        frontier = Frontier()
        frontier.push(Node(self.start))
        while not frontier.is_empty():
            node = frontier.take()
            self.explored.add(node.state)
            if node.state == self.goal:
                solution = []
                while node is not None:
                    solution.append(node.state)
                    node = node.parent
                return solution[::-1]
            for state in self.moves(node.state):
                if state not in self.explored and not frontier.has(state):
                    frontier.push(Node(state, node))


solver = Solver(LAYOUT)
answer = solver.solve()
print("Explored", len(solver.explored), "cells")
print("Solution:", answer)
