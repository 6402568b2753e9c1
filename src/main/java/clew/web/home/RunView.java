package clew.web.home;

import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Watch;
import clew.space.Statistics;
import clew.view.Captions;
import clew.view.Frame.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * What the first page says around the player.
 *
 * @param line one line above the maze: what the algorithm guarantees, and under which rule for corners
 */
public record RunView(Address address, String title, String line, String about, List<Tab> tabs, List<Variable> facts) {
    public record Tab(String text, String link, boolean current) {}

    static RunView of(Address address, Maze maze, Statistics statistics) {
        List<Tab> tabs = new ArrayList<>();
        List<Variable> facts = new ArrayList<>();
        String title = address.rules().solver().title();
        String line = address.rules().solver().promise(address.rules().on(maze));
        String about = address.rules().solver().about();
        if (address.maze().source() instanceof MazeSource.Generated generated) {
            tabs.add(tab("Generation", address, Watch.GENERATOR));
            facts.add(new Variable("Seed", Long.toString(generated.recipe().seed())));
            if (address.watch() == Watch.GENERATOR) {
                title = generated.recipe().generator().title();
                line = title + ", seed " + generated.recipe().seed();
                about = generated.recipe().generator().about();
            }
        }
        if (address.watch() == Watch.DISTANCES) {
            title = "Distance map";
            line = "The fewest moves from the start to every cell.";
            about = Captions.about("distances");
        }
        if (address.watch() != Watch.GENERATOR) {
            line = (line + " " + address.rules().cornerRule()).strip();
        }
        tabs.add(tab("Search", address, Watch.SOLVER));
        tabs.add(tab("Distances", address, Watch.DISTANCES));
        facts.addAll(facts(maze, statistics));
        return new RunView(address, title, line, about, tabs, facts);
    }

    private static Tab tab(String text, Address address, Watch watch) {
        return new Tab(text, address.watching(watch).link(), address.watch() == watch);
    }

    private static List<Variable> facts(Maze maze, Statistics statistics) {
        OptionalInt length = statistics.solutionLength();
        return List.of(
                new Variable("Cells", maze.grid().rows() + " × " + maze.grid().cols()),
                new Variable("Dead ends", Integer.toString(statistics.deadEnds())),
                new Variable("Junctions", Integer.toString(statistics.junctions())),
                new Variable("Loops", Integer.toString(statistics.loops())),
                new Variable("Solution length", length.isPresent() ? length.getAsInt() + " cells" : "no path"));
    }

    /** The maze's parameters, for solving it again by other rules. */
    public String mazeQuery() {
        return address.maze().params().query();
    }

    /** The usual solvers on this maze, under the same rules. An order that is only this solver's default is left to each. */
    public String compareLink() {
        return "/compare?" + address.params().without("solver", "watch").query();
    }

    /** Where a generator's run leads on to; empty for the others. */
    public String solveLink() {
        return address.watch() == Watch.GENERATOR
                ? address.watching(Watch.SOLVER).link()
                : "";
    }
}
