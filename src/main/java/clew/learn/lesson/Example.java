package clew.learn.lesson;

import clew.format.MazeReader;
import clew.format.reading.ReadOptions;
import clew.learn.puzzle.Puzzle;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import java.util.Optional;

/**
 * One of the runs that a lesson can put in its player.
 *
 * @param name what the lesson's address and text call it
 */
public record Example(String name, String title, Subject subject) {
    public sealed interface Subject {}

    /** Any run that the main player could show. */
    public record OfMaze(Address address) implements Subject {}

    /** Depth-first search under the listing over a 0/1 matrix, which switches can break. */
    public record OfSwitches(Address address) implements Subject {}

    public record OfPuzzle(Puzzle puzzle, int size) implements Subject {}

    /**
     * From a run's address, in which {@code grid} may spell out a maze with a slash between its rows and {@code
     * switches=true} makes it breakable; or from {@code puzzle} and {@code n}.
     */
    static Example parse(String name, String title, Params params) {
        Optional<Puzzle> puzzle = params.choice("puzzle", Puzzle.values(), Puzzle::id);
        if (puzzle.isPresent()) {
            Puzzle chosen = puzzle.get();
            int size = params.integer("n", chosen.minSize(), chosen.maxSize(), chosen.defaultSize());
            return new Example(name, title, new OfPuzzle(chosen, size));
        }
        MazeSource source = params.text("grid")
                .map(grid -> MazeSource.of(MazeReader.read(grid.replace('/', '\n'), ReadOptions.DEFAULT)
                        .maze()))
                .orElseGet(() -> MazeSource.Generated.parse(params));
        Address address = Address.parse(params, source);
        return new Example(name, title, params.flag("switches") ? new OfSwitches(address) : new OfMaze(address));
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
