"""Runs listings on the tables of states in jobs.json, and prints the places visited and those of the path."""

import importlib
import json
from pathlib import Path


class States:
    """Stands for both the maze and its goals."""

    def __init__(self, rows):
        self.rows = {row["state"]: row for row in rows}
        self.visits = []

    def __contains__(self, state):  # a search asks once about each state that it visits
        self.visits.append(state)
        return self.rows[state]["goal"]

    def neighbours(self, state, _directions):
        return [int(near) for near in self.rows[state]["moves"]]

    def cost(self, state, near):
        return self.rows[state]["moves"][str(near)]

    def place(self, state):
        return self.rows[state]["place"]

    def h(self, state):
        return self.rows[state]["h"]

    def places(self, states):
        return [self.place(state) for state in states if self.place(state) >= 0]


for name, rows in json.loads(Path("jobs.json").read_text()):
    maze = States(rows)
    search = getattr(importlib.import_module(name), "solve" if name == "dfs" else name)
    path = search(maze, rows[0]["state"], maze, None, *([maze.h] if name == "astar" else []))
    print(maze.places(maze.visits), maze.places(path or []))
