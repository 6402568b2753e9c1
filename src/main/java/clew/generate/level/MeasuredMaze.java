package clew.generate.level;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.space.Difficulty;
import java.util.List;

/**
 * How to make a maze again, and how hard it is. It does not hold the maze, so hundreds take little memory.
 *
 * @param ends the start and then the goal, or nothing if they are the recipe's own
 */
public record MeasuredMaze(CutRecipe source, long seed, List<Integer> ends, Difficulty difficulty) {
    public Recipe recipe() {
        return source.recipe().withSeed(seed);
    }

    public Maze make() {
        return withEnds(source.make(seed), ends);
    }

    static Maze withEnds(Maze maze, List<Integer> ends) {
        return ends.isEmpty() ? maze : maze.withEnds(ends.get(0), List.of(ends.get(1)));
    }
}
