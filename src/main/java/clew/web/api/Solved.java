package clew.web.api;

import clew.format.reading.Legend;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.problem.Answer;
import clew.run.problem.Attempt;
import clew.shape.Cost;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.solve.Solution;
import clew.space.Problem;
import clew.web.json.JsonCell;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The answer of /solve. */
record Solved(
        Summary maze,
        String solver,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> rules,
        String outcome,
        @JsonUnwrapped @Nullable Answered answered,
        List<JsonCell> path,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Held> held,
        @Nullable Integer moves,
        @Nullable BigDecimal cost,
        int visited,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Found finding,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<JsonCell> visits,
        @Nullable String link,
        List<String> notes,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Legend.Symbol> legend) {

    /** A square names no shape, and a graph has no rows or columns. The seed is a string because JavaScript's numbers cannot hold 64 bits. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Summary(
            @Nullable String shape,
            @Nullable Integer rows,
            @Nullable Integer cols,
            String walls,
            @Nullable JsonCell start,
            @Nullable List<JsonCell> starts,
            List<JsonCell> goals,
            @Nullable String seed) {}

    static Solved of(RunRequest asked, Solution solution, boolean withVisits, @Nullable String link) {
        Address address = asked.address();
        Maze maze = solution.maze();
        Shape shape = maze.shape();
        Tiling tiling = shape instanceof Tiling tiles ? tiles : null;
        String seed = address.maze().source() instanceof MazeSource.Generated generated
                ? Long.toString(generated.recipe().seed())
                : null;
        Problem problem = address.options().on(maze);
        List<String> faults = address.options().solver().usesHeuristic() ? problem.heuristicFaults() : List.of();
        Optional<Attempt> attempt = address.options().attempt(maze);
        Optional<Answer> answer = attempt.map(each -> each.answer(solution));
        Stream<String> doubt = answer.filter(each -> !each.exact()).map(Answer::meaning).stream();
        return new Solved(
                new Summary(
                        maze.isSquare() ? null : shape.kindId(),
                        tiling == null ? null : tiling.rows(),
                        tiling == null ? null : tiling.cols(),
                        maze.walls().id(),
                        maze.startCount() == 0 ? null : JsonCell.of(maze.start(), shape),
                        maze.startCount() == 1 ? null : JsonCell.of(maze.starts(), shape),
                        JsonCell.of(maze.goals(), shape),
                        seed),
                address.options().solver().id(),
                problem.ruleWords().isEmpty() ? null : problem.ruleWords(),
                solution.outcome().id(),
                answer.map(each -> Answered.of(attempt.orElseThrow().known(), each))
                        .orElse(null),
                JsonCell.of(solution.path(), shape),
                solution.layers().count() == 0 ? null : Held.along(solution.layers(), problem),
                solution.found() ? solution.moves() : null,
                solution.found()
                        ? new BigDecimal(
                                Cost.isShort(solution.cost())
                                        ? Cost.text(solution.cost())
                                        : Cost.text(solution.cost(), 6))
                        : null,
                solution.visited(),
                solution.finding().map(Found::of).orElse(null),
                withVisits ? JsonCell.of(solution.visits().toArray(), shape) : null,
                link,
                Stream.of(asked.notes().stream(), faults.stream(), doubt)
                        .flatMap(notes -> notes)
                        .toList(),
                asked.legendEntries());
    }
}
