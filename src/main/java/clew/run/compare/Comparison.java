package clew.run.compare;

import clew.Refusal;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.run.walk.WalkAddress;
import clew.solve.catalogue.Solver;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The address of a comparison: two to four competitors on one maze, under the same rules. Each solver has its own settings.
 *
 * @param runs the solvers'
 * @param walk a person's, which comes before the solvers and moves as the first of them does
 */
public record Comparison(List<Address> runs, Optional<WalkEntry> walk) {
    public static final int MAX_SOLVERS = 4;

    private static final List<Solver> USUAL = List.of(Solver.DFS, Solver.BFS, Solver.ASTAR, Solver.GREEDY);
    private static final List<Solver> USUAL_ON_A_GRAPH =
            List.of(Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);

    private static final List<Solver> BESIDE_A_WALK = List.of(Solver.BFS, Solver.DFS);

    /** What a solver may have for itself, as {@code weight-2} is the second's weight. Without a number, it is everyone's. */
    private static final List<String> SETTINGS = List.of("order", "diagonals", "corners", "heuristic", "weight");

    public static Comparison parse(Params params, SolverSession session) {
        List<Solver> named = params.choices("solver", Solver.values(), Solver::id);
        Optional<WalkEntry> walk = WalkEntry.parse(params);
        if (walk.isPresent() && named.size() >= MAX_SOLVERS) {
            throw new Refusal("A walk races at most " + (MAX_SOLVERS - 1) + " solvers.");
        }
        if ((named.size() == 1 && walk.isEmpty()) || named.size() > MAX_SOLVERS) {
            throw new Refusal("A comparison takes the parameter solver 2 to " + MAX_SOLVERS + " times.");
        }
        MazeAddress maze = MazeAddress.parse(params, MazeSource.parse(params, session));
        List<Solver> usual =
                walk.isPresent() ? BESIDE_A_WALK : maze.source().tiling().isPresent() ? USUAL : USUAL_ON_A_GRAPH;
        boolean marksCells = SearchOptions.parse(params).rules().marksCells();
        List<String> slots = named.isEmpty()
                ? usual.stream()
                        .filter(solver -> solver.canMarkCells() || !marksCells)
                        .map(Solver::id)
                        .toList()
                : slots(params);
        return new Comparison(
                IntStream.range(0, slots.size())
                        .filter(i -> !slots.get(i).isEmpty())
                        .mapToObj(i -> SearchOptions.parse(
                                own(params, i + 1).and("solver", slots.get(i)).and(params)))
                        .map(options -> new Address(maze, options, Watch.SOLVER))
                        .toList(),
                walk);
    }

    /** The solvers as they are numbered. A form sends a blank for each that is left out, and that keeps its number. */
    public static List<String> slots(Params params) {
        return params.list().stream()
                .filter(param -> param.name().equals("solver"))
                .map(param -> param.value().strip())
                .toList();
    }

    public static String numbered(String setting, int number) {
        return setting + "-" + number;
    }

    /** A parameter's name, and its numbered ones if it has any. */
    public static Stream<String> spellings(String name) {
        int numbers = SETTINGS.contains(name) ? MAX_SOLVERS : 0;
        return Stream.concat(Stream.of(name), IntStream.rangeClosed(1, numbers).mapToObj(n -> numbered(name, n)));
    }

    /** One solver's own settings, without their number. */
    private static Params own(Params params, int number) {
        Params own = Params.NONE;
        for (String setting : SETTINGS) {
            own = own.andUnless(setting, params.text(numbered(setting, number)).orElse(""), "");
        }
        return own;
    }

    public MazeAddress maze() {
        return runs.get(0).maze();
    }

    /** The maze with the rules by which a person walks it. */
    public WalkAddress walkAddress() {
        return WalkAddress.of(runs.get(0));
    }

    /** Each competitor's run, in order. */
    public List<Playable> playables() {
        return Stream.concat(
                        walk.stream().map(entry -> entry.playable(walkAddress())),
                        runs.stream().map(Address::playable))
                .toList();
    }

    /** All their {@linkplain Address#size(int) sizes} together. A walk's moves count as cells, three to a character. */
    public long size(int room) {
        long walked = walk.map(
                        entry -> runs.get(0).size(room) + 3 * entry.code().length())
                .orElse(0);
        return walked + runs.stream().mapToLong(run -> run.size(room)).sum();
    }

    /** The parameters that stay when other solvers are compared on the same maze. */
    public Params mazeAndWalk() {
        return maze().params().and(walk.map(WalkEntry::params).orElse(Params.NONE));
    }

    /** Refuses a maze too large to be shown whole. */
    public void requireWhole() {
        maze().source().tiling().filter(Viewport::isWindowed).ifPresent(grid -> {
            throw new Refusal("A comparison shows mazes of up to %d cells a side, and this one is %d by %d."
                    .formatted(Viewport.WHOLE_SIDE, grid.rows(), grid.cols()));
        });
    }

    public Params params() {
        Params params = mazeAndWalk();
        for (Address run : runs) {
            params = params.and("solver", run.options().solver().id());
        }
        for (String setting : SETTINGS) {
            params = params.and(spelled(setting));
        }
        return params.and(runs.get(0).options().params().without("solver").without(SETTINGS.toArray(String[]::new)));
    }

    /** Once if it is everyone's, and otherwise for each solver that does not have its default. */
    private Params spelled(String setting) {
        List<String> values = runs.stream()
                .map(run -> run.options().params().text(setting).orElse(""))
                .toList();
        // An order that is one solver's default must still be spelled out if it is not another's.
        boolean shared = setting.equals("order")
                ? runs.stream().map(run -> run.options().order()).distinct().count() == 1
                : values.stream().distinct().count() == 1;
        if (shared) {
            return Params.NONE.andUnless(setting, Collections.max(values), "");
        }
        Params each = Params.NONE;
        for (int i = 0; i < values.size(); i++) {
            each = each.andUnless(numbered(setting, i + 1), values.get(i), "");
        }
        return each;
    }

    /** Each competitor's title. A solver's has the settings in which it differs from another. */
    public List<String> titles() {
        List<String> solvers = new Titles(runs.stream().map(Address::options).toList()).all();
        return Stream.concat(walk.stream().map(WalkEntry::title), solvers.stream())
                .toList();
    }

    /** A sentence on the rule for corners, if they all have the same. Otherwise their titles give it. */
    public String cornerRule() {
        List<String> rules =
                runs.stream().map(run -> run.options().cornerRule()).distinct().toList();
        return rules.size() == 1 ? rules.get(0) : "";
    }
}
