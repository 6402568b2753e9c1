package clew.run.address;

import clew.Refusal;
import clew.format.saved.MazeLink;
import clew.maze.Maze;
import clew.run.problem.Attempt;
import clew.solve.DistanceMap;
import clew.solve.Solution;
import clew.space.Rules;
import clew.space.StateLimit;
import clew.space.TourEstimate;
import clew.trace.Program;

/** Everything that decides a run. A run is a pure function of it. */
public record Address(MazeAddress maze, SearchOptions options, Watch watch) {
    public static final Parameter<Watch> WATCH =
            Parameter.choice("watch", Watch.values(), Watch::id, Watch.SOLVER, "Whose steps are listed");

    public Address {
        if (watch == Watch.GENERATOR && !(maze.source() instanceof MazeSource.Generated)) {
            throw new Refusal("The parameter watch takes generator only for a generated maze.");
        }
    }

    public Address(MazeSource source, SearchOptions options) {
        this(new MazeAddress(source), options, Watch.SOLVER);
    }

    /** Picks a seed if the parameters have none. */
    public static Address parse(Params params, KeptMazes store) {
        return parse(params, MazeSource.parse(params, store));
    }

    public static Address parse(Params params, MazeSource source) {
        return new Address(MazeAddress.parse(params, source), SearchOptions.parse(params), WATCH.read(params));
    }

    public Address watching(Watch other) {
        return new Address(maze, options, other);
    }

    /**
     * Its parameters, always spelled the same way for the same run. Defaults are left out, except for the generator,
     * size, seed and solver.
     */
    public Params params() {
        return maze.params().and(options.params()).andUnless("watch", watch.id(), Watch.SOLVER.id());
    }

    /** The name of the algorithm that is watched. */
    public String title() {
        return switch (watch) {
            case SOLVER -> options.solver().title();
            case GENERATOR ->
                ((MazeSource.Generated) maze.source()).recipe().generator().title();
            case DISTANCES -> "Distance map";
        };
    }

    /** The player's address for this run, from the application's root. */
    public String link() {
        return "/?" + params().query();
    }

    /** The address of the maze's export, with the rules that a save file keeps. It lacks only the format. */
    public String saveLink() {
        return "/export?"
                + maze.params()
                        .and(options.params().only(SavedParameters.NAMES))
                        .query();
    }

    /** Whether the maze is too large for a link, so that the address names it in the store. */
    public boolean kept() {
        return maze.source() instanceof MazeSource.Kept;
    }

    /**
     * How much memory the search may take, as the number of cells of a plain maze that would take as much. It is known
     * without loading the maze.
     */
    public int size() {
        return size(StateLimit.MAX);
    }

    /** The same, for a search that may hold at most {@code room} states. */
    public int size(int room) {
        MazeLink.Header header = maze.source().header();
        int cells = maze.source().cells();
        int goals = Math.max(header.goals(), maze.goals().size());
        // The tables of distances take 4 bytes a cell, which is a sixth of the memory that is counted for a cell.
        long tables =
                Math.min(TourEstimate.MAX_TABLE_CELLS, (long) options.rules().targets(header.keys(), goals) * cells);
        return StateLimit.asCells(cells, options.rules().layers(header.keys(), goals), room) + (int) (tables / 6);
    }

    /** Whether the search may have rules, as far as can be told without loading the maze. */
    public boolean hasRules() {
        return !options.rules().equals(Rules.NONE)
                || maze.starts().size() > 1
                || !maze.source().header().plain();
    }

    /** Whether Predict and Check, which follow cells by plain costs and estimates, can follow it. */
    public boolean isPlainSearch() {
        return !hasRules() && (options.weight() == 1 || !options.solver().usesHeuristic());
    }

    public Playable playable() {
        Params params = params();
        return new Playable(params, title(), "/", params, this, size(), mazes -> switch (watch) {
            case SOLVER -> search(mazes.at(maze));
            case GENERATOR -> ((MazeSource.Generated) maze.source()).recipe().program();
            case DISTANCES -> DistanceMap.program(options.on(mazes.at(maze)));
        });
    }

    /** The solver's program on this address's maze. */
    public Program<Solution> search(Maze loaded) {
        return options.attempt(loaded)
                .map(Attempt::program)
                .orElseGet(() -> options.solver().program(options.on(loaded)));
    }
}
