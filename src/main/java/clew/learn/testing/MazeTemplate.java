package clew.learn.testing;

import clew.generate.Dice;
import clew.learn.check.Spot;
import java.util.function.Predicate;

/**
 * A maze with cells left to chance: {@code ?} is a wall or floor, and {@code ~} is floor or terrain.
 *
 * @param rows with a slash between them
 * @param wanted what the maze must be like
 */
record MazeTemplate(String rows, Predicate<Sketch> wanted) implements MazeSet.Source {
    private static final int MAX_TRIES = 5000;
    private static final String GROUND = ".....2345789";

    static MazeTemplate withPath(String rows) {
        return new MazeTemplate(rows, Sketch::hasPath);
    }

    static MazeTemplate withoutPath(String rows) {
        return new MazeTemplate(rows, maze -> !maze.hasPath());
    }

    static MazeTemplate misleading(Ranking ranking, String rows) {
        return new MazeTemplate(rows, ranking::isMisledBy);
    }

    /** Rooms with pillars between them and a wall all round. The start and the goal are in two of the rooms. */
    static String rooms(int rows, int cols, Spot start, Spot goal) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                Spot spot = new Spot(row, col);
                boolean border = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
                char sign = border ? '#' : "#?.".charAt(row % 2 + col % 2);
                text.append(spot.equals(start) ? Sketch.START : spot.equals(goal) ? Sketch.GOAL : sign);
            }
            text.append('/');
        }
        return text.toString();
    }

    /** The last try is taken even if it is not as wanted, since a run is judged by its maze and not by its kind. */
    @Override
    public Sketch fill(Dice dice, Symbols symbols) {
        for (int tries = 1; ; tries++) {
            StringBuilder filled = new StringBuilder();
            for (int i = 0; i < rows.length(); i++) {
                char sign = rows.charAt(i);
                filled.append(
                        switch (sign) {
                            case '?' -> dice.below(10) < 3 ? Sketch.WALL : Sketch.FLOOR;
                            case '~' -> GROUND.charAt(dice.below(GROUND.length()));
                            default -> sign;
                        });
            }
            Sketch maze = symbols.withFreeCosts(Sketch.of(filled.toString()));
            if ((wanted.test(maze) && maze.hasFewWalks()) || tries == MAX_TRIES) {
                return maze;
            }
        }
    }
}
