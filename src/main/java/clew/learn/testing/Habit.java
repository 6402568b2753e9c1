package clew.learn.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;

/**
 * How a program prints. It is learnt on the first mazes, which leave no doubt, and held to on the others, where a
 * path and visits may look alike.
 *
 * @param draws whether its path is a drawing of the maze
 * @param form that of the lines with its visits
 */
record Habit(Prints prints, Coordinates coordinates, boolean draws, String form) {
    static final Habit UNKNOWN = new Habit(Prints.UNKNOWN, Coordinates.USUAL, false, "");

    private static final int MAX_FORM = 200;

    enum Prints {
        UNKNOWN,
        /** A path once, which may have been a lucky depth-first search. */
        PATH_SO_FAR,
        PATH,
        VISITS,
        BOTH
    }

    Habit {
        requireNonNull(prints);
        requireNonNull(coordinates);
        form = Words.line(form, MAX_FORM);
    }

    /** What is known once the program has printed this. */
    Habit after(Sketch maze, String output, Plan plan) {
        if (prints.compareTo(Prints.PATH_SO_FAR) > 0 || !maze.hasPath()) {
            return this;
        }
        Coordinates named = coordinates;
        Transcript printed = Transcript.of(maze, output, plan.solver(), named);
        if (prints == Prints.UNKNOWN && !printed.hasRightAnswer()) {
            // Many a program has a class whose x is the row.
            Transcript rowFirst = Transcript.of(maze, output, plan.solver(), Coordinates.ROW_COLUMN);
            named = rowFirst.hasRightAnswer() ? Coordinates.ROW_COLUMN : named;
            printed = rowFirst.hasRightAnswer() ? rowFirst : printed;
        }
        Answer path = printed.path();
        Answer search = printed.search().orElse(null);
        if (search != null) {
            boolean both = path.isRight() || (path.follows(search) && (path.isCalledPath() || !path.branches()) && path.doubt == null && path.spots.size() > 2);
            return new Habit(both ? Prints.BOTH : Prints.VISITS, named, path.isDrawing(), search.form());
        } else if (path.spots.size() < 2) {
            return this;
        }
        boolean lucky = prints == Prints.UNKNOWN && path.isRight() && printed.visits().isRight();
        return new Habit(lucky ? Prints.PATH_SO_FAR : Prints.PATH, named, path.isDrawing(), "");
    }

    /** What the program is held to. With no cell printed so far, the reader's advice for a path is the fuller. */
    Subject subject(Plan plan) {
        return requireNonNullElse(plan.prints(), printsVisits() ? Subject.VISITS : Subject.PATH);
    }

    boolean printsVisits() {
        return prints == Prints.VISITS || prints == Prints.BOTH;
    }
}
