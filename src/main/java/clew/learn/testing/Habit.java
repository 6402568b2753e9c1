package clew.learn.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a program prints. It is learnt on the first mazes, which leave no doubt, and held to on the others, where a
 * path and visits may look alike.
 *
 * @param draws whether its path is a drawing of the maze
 * @param visits where they stand, if a simple rule finds them
 * @param path the same
 */
record Habit(Prints prints, Coordinates coordinates, boolean draws, @Nullable Place visits, @Nullable Place path) {
    static final Habit UNKNOWN = new Habit(Prints.UNKNOWN, Coordinates.USUAL, false, null, null);

    private static final Pattern LABELLED_X = Pattern.compile("(?i)\\bx\\b");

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
    }

    /** What is known once the program has printed this. */
    Habit after(Sketch maze, String output, Plan plan) {
        if (prints.compareTo(Prints.PATH_SO_FAR) > 0 || !maze.hasPath()) {
            return this;
        }
        Coordinates named = coordinates;
        Transcript printed = Transcript.of(maze, output, plan, named);
        if (prints == Prints.UNKNOWN && !printed.hasRightAnswer() && LABELLED_X.matcher(output).find()) {
            // Many a program has a class whose x is the row.
            Transcript rowFirst = Transcript.of(maze, output, plan, Coordinates.ROW_COLUMN);
            named = rowFirst.hasRightAnswer() ? Coordinates.ROW_COLUMN : named;
            printed = rowFirst.hasRightAnswer() ? rowFirst : printed;
        }
        return shownBy(printed, named);
    }

    private Habit shownBy(Transcript printed, Coordinates named) {
        Answer route = printed.path();
        Answer search = printed.search().orElse(null);
        if (search == null && route.spots.size() < 2) {
            return this;
        }
        Place ofPath = route.doubt == null ? Place.of(route, printed) : null;
        boolean draws = route.isDrawing() && route.isRight();
        if (search == null) {
            boolean lucky = prints == Prints.UNKNOWN && route.isRight() && printed.visits().isRight();
            return new Habit(lucky ? Prints.PATH_SO_FAR : Prints.PATH, named, draws, null, ofPath);
        }
        boolean wrongPath = route.doubt == null
                && route.follows(search)
                && (route.isCalledPath() || (route.spots.size() > 2 && !route.branches() && printed.beginsAtAnEnd(route)));
        return route.isRight() || wrongPath
                ? new Habit(Prints.BOTH, named, draws, Place.of(search, printed), ofPath)
                : new Habit(Prints.VISITS, named, false, Place.of(search, printed), null);
    }

    /** What the program is held to. With no cell printed so far, the reader's advice for a path is the fuller. */
    Subject subject(Plan plan) {
        return requireNonNullElse(plan.prints(), printsVisits() ? Subject.VISITS : Subject.PATH);
    }

    boolean printsVisits() {
        return prints == Prints.VISITS || prints == Prints.BOTH;
    }
}
