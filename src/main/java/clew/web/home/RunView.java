package clew.web.home;

import clew.learn.Terms;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.ProblemParameter;
import clew.run.address.Watch;
import clew.run.problem.Attempt;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.solve.DistanceMap;
import clew.space.Problem;
import clew.space.Rules;
import clew.space.Statistics;
import clew.view.Captions;
import clew.view.Frame.Variable;
import clew.web.form.Option;
import clew.web.player.MovableEnds;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * What the first page says around the player.
 *
 * @param line one line above the maze: what the algorithm guarantees, and under which rule for corners
 * @param faults where a graph's estimates mislead the solver that is watched
 */
public record RunView(
        Address address,
        Maze maze,
        String title,
        String line,
        List<String> faults,
        String about,
        List<Tab> tabs,
        List<Variable> facts) {
    public record Tab(String text, String link, boolean current) {}

    static RunView of(Address address, Maze maze, Statistics statistics) {
        List<Tab> tabs = new ArrayList<>();
        List<Variable> facts = new ArrayList<>();
        String title = address.options().solver().title();
        String line = address.options().solver().promise(address.options().on(maze));
        // The solver's paragraph describes the textbook's listing, which a problem replaces.
        String about = address.options()
                .attempt(maze)
                .filter(Attempt::ownSearch)
                .map(Attempt::known)
                .map(known -> known.statement() + " " + known.idea())
                .orElse(address.options().solver().about());
        if (address.maze().source() instanceof MazeSource.Generated generated) {
            tabs.add(tab("Generation", address, Watch.GENERATOR));
            facts.add(new Variable("Seed", Long.toString(generated.recipe().seed())));
            if (address.watch() == Watch.GENERATOR) {
                title = generated.recipe().generator().title();
                line = title + ", seed " + generated.recipe().seed()
                        + (generated.keys() > 0 ? ". Keys and doors are added once it is made." : "");
                about = generated.recipe().generator().about();
            }
        }
        if (address.watch() == Watch.DISTANCES) {
            title = "Distance map";
            line = "The fewest moves from the " + (maze.startCount() > 1 ? "nearest " : "") + "start to every "
                    + (address.options().on(maze).isLayered() ? "state" : unit(maze)) + ".";
            about = Captions.about("distances");
        }
        if (address.watch() != Watch.GENERATOR) {
            line = (line + " " + address.options().cornerRule()).strip();
        }
        tabs.add(tab("Search", address, Watch.SOLVER));
        if (DistanceMap.suits(maze)) {
            tabs.add(tab("Distances", address, Watch.DISTANCES));
        }
        Problem problem = address.options().on(maze);
        facts.addAll(facts(problem, statistics));
        boolean estimates =
                address.watch() == Watch.SOLVER && address.options().solver().usesHeuristic();
        List<String> faults = estimates ? address.options().on(maze).heuristicFaults() : List.of();
        return new RunView(
                address, maze, title, line, faults, new Terms(maze.shape()).say(about.replace("%", "%%")), tabs, facts);
    }

    private static Tab tab(String text, Address address, Watch watch) {
        return new Tab(text, address.watching(watch).link(), address.watch() == watch);
    }

    /** The statistics know nothing of rules, so under rules the figure for the route says that. */
    private static List<Variable> facts(Problem problem, Statistics statistics) {
        Maze maze = problem.maze();
        boolean ruled = !problem.rules().equals(Rules.NONE) || maze.hasItems() || maze.hasHeights();
        OptionalInt length = statistics.solutionLength();
        Variable solution = new Variable(
                ruled ? "Length without the rules" : "Solution length",
                length.isPresent()
                        ? length.getAsInt() + " " + unit(maze) + (length.getAsInt() == 1 ? "" : "s")
                        : "no path");
        if (maze.shape() instanceof Graph graph) {
            return List.of(
                    new Variable("Nodes", Integer.toString(graph.size())),
                    new Variable(
                            graph.directed() ? "One-way edges" : "Edges",
                            Integer.toString(graph.edges().size())),
                    new Variable(
                            ruled ? "Fewest moves to any goal" : "Fewest moves",
                            length.isPresent() ? Integer.toString(length.getAsInt() - 1) : "no path"));
        }
        List<Variable> all = List.of(
                new Variable("Cells", size((Tiling) maze.shape())),
                new Variable("Dead ends", Integer.toString(statistics.deadEnds())),
                new Variable("Junctions", Integer.toString(statistics.junctions())),
                new Variable("Loops", Integer.toString(statistics.loops())),
                solution);
        return maze.startCount() == 0 || maze.goals().isEmpty() ? all.subList(0, all.indexOf(solution)) : all;
    }

    private static String size(Tiling tiling) {
        String whole =
                tiling.kind() == TilingKind.ROUND ? tiling.unmasked().words() : tiling.rows() + " × " + tiling.cols();
        boolean rectangle = tiling.count() == tiling.rows() * tiling.cols() && tiling.kind() != TilingKind.ROUND;
        return rectangle ? whole : tiling.count() + " in " + whole;
    }

    private static String unit(Maze maze) {
        return maze.shape() instanceof Graph ? "node" : "cell";
    }

    /** "cell" or "node". */
    public String unit() {
        return unit(maze);
    }

    /** "maze" or "graph". */
    public String noun() {
        return isGraph() ? "graph" : "maze";
    }

    public boolean isGraph() {
        return maze.shape() instanceof Graph;
    }

    /** The editor takes a whole grid of square cells only. */
    public boolean drawable() {
        return maze.shape() instanceof Grid;
    }

    /** A walk leads from a start to a goal. */
    public boolean walkable() {
        return maze.startCount() > 0 && !maze.goals().isEmpty();
    }

    public String walkLink() {
        return "/walk?" + address.maze().params().query();
    }

    /** The ends that can be dragged. */
    public String ends() {
        return MovableEnds.query(address, maze);
    }

    public List<Option> starts() {
        return nodes(maze.starts());
    }

    public List<Option> goals() {
        return nodes(maze.goals());
    }

    /** A graph's nodes. The ends in force come first, with a blank value, which leaves the address as it is. */
    private List<Option> nodes(List<Integer> ends) {
        Shape graph = maze.shape();
        List<Option> options = new ArrayList<>();
        String own = ends.isEmpty() ? "None" : ends.stream().map(graph::name).collect(Collectors.joining(", "));
        options.add(new Option("", own, true));
        graph.cells()
                .filter(node -> !ends.equals(List.of(node)))
                .forEach(node -> options.add(new Option(graph.id(node), graph.name(node), false)));
        return options;
    }

    /** The maze's parameters and any problem that it poses, for solving it again by other rules. */
    public String mazeQuery() {
        return address.maze()
                .params()
                .and(address.options().params().only(List.of(ProblemParameter.PROBLEM.name())))
                .query();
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
