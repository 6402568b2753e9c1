package clew.learn.worksheet;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.solve.Solution;

/** One maze of a class set, with the recipe that makes it again and its answer. */
public record PrintedMaze(Recipe recipe, Maze maze, Solution answer) {}
