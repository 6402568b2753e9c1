package clew.learn.lesson;

import clew.format.MazeReader;
import clew.format.problem.ChosenEnds;
import clew.format.problem.ProblemReader;
import clew.format.reading.ReadOptions;
import clew.learn.puzzle.Puzzle;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.problem.KnownProblem;
import clew.trace.listing.Resources;
import java.util.Optional;

/**
 * One of the runs that a lesson can put in its player.
 *
 * @param name what the lesson's address and text call it
 * @param withGraph whether its maze is shown beside its graph, with the same search on both
 */
public record Example(String name, String title, Subject subject, boolean withGraph) {
    public sealed interface Subject {}

    /** Any run that the main player could show. */
    public record OfMaze(Address address) implements Subject {}

    /** Depth-first search under the listing over a 0/1 matrix, which switches can break. */
    public record OfSwitches(Address address) implements Subject {}

    public record OfPuzzle(Puzzle puzzle, int size) implements Subject {}

    /**
     * From a run's address, or from {@code puzzle} and {@code n}. In an address, {@code grid} may spell out a maze with a
     * slash between its rows, and {@code file} may name one beside the lessons. {@code switches=true} makes the run
     * breakable, and {@code graph=true} shows the maze's graph too.
     */
    static Example parse(String name, String title, Params params) {
        Optional<Puzzle> puzzle = params.choice("puzzle", Puzzle.values(), Puzzle::id);
        if (puzzle.isPresent()) {
            Puzzle chosen = puzzle.get();
            int size = params.integer("n", chosen.minSize(), chosen.maxSize(), chosen.defaultSize());
            return new Example(name, title, new OfPuzzle(chosen, size), false);
        }
        MazeSource source = params.text("grid")
                .map(grid -> grid.replace('/', '\n'))
                .or(() -> params.text("file").map(file -> Resources.text("lessons/" + file)))
                .map(text -> MazeSource.of(read(text, params)))
                .orElseGet(() -> MazeSource.Generated.parse(params));
        Address address = Address.parse(params, source);
        return new Example(
                name,
                title,
                params.flag("switches") ? new OfSwitches(address) : new OfMaze(address),
                params.flag("graph"));
    }

    /** With {@code symbols}, a grid is read as the input of that well-known problem is, and so may hold keys. */
    private static Maze read(String text, Params params) {
        return params.choice("symbols", KnownProblem.ALL.toArray(KnownProblem[]::new), KnownProblem::id)
                .map(known -> ProblemReader.read(text, known.legend(), ChosenEnds.NONE)
                        .reading())
                .orElseGet(() -> MazeReader.read(text, ReadOptions.DEFAULT))
                .maze();
    }

    public boolean takesSwitches() {
        return subject instanceof OfSwitches;
    }

    /** The same run in the main player; a puzzle has none. */
    public Optional<Address> address() {
        if (subject instanceof OfSwitches breakable) {
            return Optional.of(breakable.address());
        }
        return subject instanceof OfMaze maze ? Optional.of(maze.address()) : Optional.empty();
    }
}
