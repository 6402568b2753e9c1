package clew.learn.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.solve.catalogue.Solver;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a program prints. It is learnt on the first mazes, which leave no doubt, and held to on the others, where a
 * path and visits may look alike.
 *
 * @param draws whether its path is a drawing of the maze
 * @param visits where they stand, if a simple rule finds them
 * @param path the same
 * @param moves null unless its path is a line of moves
 * @param unnamed where it prints visits that it may take for its path, until a maze with no path tells
 */
record Habit(
        Prints prints,
        Coordinates coordinates,
        boolean draws,
        @Nullable Place visits,
        @Nullable Place path,
        @Nullable MoveNames moves,
        @Nullable Place unnamed) {
    static final Habit UNKNOWN = new Habit(Prints.UNKNOWN, Coordinates.USUAL, false, null, null, null, null);

    private static final Pattern LABELLED_X = Pattern.compile("(?i)\\bx\\b");

    enum Prints {
        UNKNOWN,
        /** Cells that may have been the visits of a search that went straight to the goal. */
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
        if (!maze.hasPath()) {
            return unnamed == null ? this : settledBy(Transcript.of(maze, output, plan, coordinates), unnamed);
        } else if (isKnown()) {
            return this;
        }
        Coordinates named = coordinates;
        Transcript printed = Transcript.of(maze, output, plan, named);
        if (prints == Prints.UNKNOWN
                && !printed.hasRightAnswer()
                && LABELLED_X.matcher(output).find()) {
            // Try the row first too, since many programs have a class whose x is the row.
            Transcript rowFirst = Transcript.of(maze, output, plan, Coordinates.ROW_COLUMN);
            named = rowFirst.hasRightAnswer() ? Coordinates.ROW_COLUMN : named;
            printed = rowFirst.hasRightAnswer() ? rowFirst : printed;
        }
        return shownBy(printed, named, plan);
    }

    /** A search visits cells whether or not there is a path. Cells that are printed only if there is one are meant as the path. */
    private Habit settledBy(Transcript printed, Place place) {
        if (place.cells(printed).size() > 1) {
            return new Habit(prints, coordinates, draws, visits, path, moves, null);
        }
        return place.equals(visits)
                ? new Habit(Prints.PATH, coordinates, false, null, place, null, null)
                : new Habit(Prints.BOTH, coordinates, false, visits, place, null, null);
    }

    private Habit shownBy(Transcript printed, Coordinates named, Plan plan) {
        ParsedOutput route = printed.path();
        ParsedOutput search = printed.search().orElse(null);
        if (search == null && route.spots.size() < 2) {
            return this;
        }
        Place ofPath = route.doubt == null ? Place.of(route, printed) : null;
        MoveNames names = ofPath == null && route.isRight() ? MoveNames.of(route) : null;
        boolean draws = route.isDrawing() && route.isRight();
        if (search == null) {
            // These cells may be visits that went straight to the goal by luck. That can happen past the first mazes,
            // where only a program that crashed on those is still unknown.
            boolean lucky = printed.visits().isRight()
                    && (!MazeSet.showsHabit(printed.maze()) || (prints == Prints.UNKNOWN && route.isRight()));
            return new Habit(lucky ? Prints.PATH_SO_FAR : Prints.PATH, named, draws, null, ofPath, names, null);
        }
        boolean wrongPath = route.doubt == null
                && route.follows(search)
                && (route.isCalledPath()
                        || (route.spots.size() > 2 && !route.branches() && printed.beginsAtAnEnd(route)));
        if (route.isRight() || wrongPath) {
            return new Habit(Prints.BOTH, named, draws, Place.of(search, printed), ofPath, names, null);
        } else if (printed.namedPath().isPresent() && !search.isCalledPath()) {
            return new Habit(Prints.BOTH, named, false, Place.of(search, printed), null, null, null);
        }
        // A depth-first path that keeps its dead ends is exactly the visits.
        List<ParsedOutput> copies = printed.copiesOf(search);
        ParsedOutput last = copies.get(copies.size() - 1);
        boolean doubtful = plan.prints() == null
                && last.isUnnamed()
                && (copies.size() > 1 || last.hasArrows() || plan.solver() == Solver.DFS);
        Place ofVisits = Place.of(doubtful ? copies.get(0) : search, printed);
        return new Habit(Prints.VISITS, named, false, ofVisits, null, null, doubtful ? Place.of(last, printed) : null);
    }

    /**
     * Whether the program is judged on its visits or its path. Until it has printed a cell it is the path, for which
     * the reader gives fuller advice.
     */
    Subject subject(Plan plan) {
        return requireNonNullElse(plan.prints(), printsVisits() ? Subject.VISITS : Subject.PATH);
    }

    /** The cells in its usual place for a path; empty if there are none, or it has no such place. */
    List<Spot> pathIn(Transcript printed) {
        return path != null ? path.cells(printed) : moves != null ? moves.cells(printed) : List.of();
    }

    /** Whether the program is held to its path as well as its visits. */
    boolean isJudgedOnBoth(Plan plan) {
        return plan.prints() == null && prints == Prints.BOTH;
    }

    boolean isKnown() {
        return prints != Prints.UNKNOWN && prints != Prints.PATH_SO_FAR;
    }

    boolean printsVisits() {
        return prints == Prints.VISITS || prints == Prints.BOTH;
    }
}
