package clew.web.api;

import clew.format.reading.Legend;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.shape.Cost;
import clew.shape.Grid;
import clew.solve.Solution;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer of /solve. */
record Solved(
        Shape maze,
        String solver,
        String outcome,
        List<int[]> path,
        @Nullable Integer moves,
        @Nullable BigDecimal cost,
        int visited,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<int[]> visits,
        @Nullable String link,
        List<String> notes,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Legend.Symbol> legend) {

    /** The seed is a string because JavaScript's numbers cannot hold 64 bits. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Shape(
            int rows,
            int cols,
            String walls,
            List<Integer> start,
            List<int[]> goals,
            @Nullable String seed) {}

    static Solved of(RunRequest asked, Solution solution, boolean withVisits, @Nullable String link) {
        Address address = asked.address();
        Maze maze = solution.maze();
        Grid grid = maze.grid();
        String seed = address.maze().source() instanceof MazeSource.Generated generated
                ? Long.toString(generated.recipe().seed())
                : null;
        return new Solved(
                new Shape(
                        grid.rows(),
                        grid.cols(),
                        maze.walls().id(),
                        List.of(grid.row(maze.start()), grid.col(maze.start())),
                        JsonCells.pairs(maze.goals(), grid),
                        seed),
                address.rules().solver().id(),
                solution.outcome().id(),
                JsonCells.pairs(solution.path(), grid),
                solution.found() ? solution.moves() : null,
                solution.found() ? new BigDecimal(Cost.text(solution.cost(), 6)) : null,
                solution.visited(),
                withVisits ? JsonCells.pairs(solution.visits().toArray(), grid) : null,
                link,
                asked.notes(),
                asked.legendEntries());
    }
}
