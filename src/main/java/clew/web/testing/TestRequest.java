package clew.web.testing;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.check.Check;
import clew.learn.check.Subject;
import clew.learn.testing.Plan;
import clew.learn.testing.ProgramRun;
import clew.learn.testing.Symbols;
import clew.learn.testing.TerminalText;
import clew.run.address.Params;
import clew.solve.catalogue.Solver;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The body of each request in a test. */
record TestRequest(
        @Schema(
                allowableValues = {"dfs", "bfs", "dijkstra", "astar", "greedy"},
                requiredMode = Schema.RequiredMode.REQUIRED)
        @Nullable
        String solver,

        @Schema(
                allowableValues = {"visits", "path"},
                description = "Without it, Clew tells visits from a path by the output")
        @Nullable
        String prints,

        @Schema(description = "For a wall, floor, the start and the goal", defaultValue = "#.SG") @Nullable
        String symbols,

        @Schema(description = "Goes on past the first failure, for a score") @Nullable
        Boolean all,

        @Schema(
                types = {"integer", "string"},
                description = "Chooses another set of mazes")
        @Nullable
        String seed,

        @Schema(description = "How long one run may take", defaultValue = "10", minimum = "1", maximum = "120")
        @Nullable
        Double seconds,

        @Schema(description = "From the last answer") @Nullable
        String state,

        @Nullable ReportedRun run) {

    static final String EXAMPLE = "{\"solver\": \"bfs\"}";

    /** What the runner saw. */
    record ReportedRun(
            @Schema(allowableValues = {"exit", "time", "output"}) @Nullable
            String ended,

            @Nullable Long status,
            @Nullable Double seconds,
            @Nullable String output,

            @Schema(description = "The last 2,000 characters of standard error") @Nullable
            String errors) {

        ProgramRun read() {
            return new ProgramRun(
                    choice("run.ended", ended, List.of(ProgramRun.Ended.values()), ProgramRun.Ended::id),
                    requireNonNullElse(status, 0L),
                    requireNonNullElse(seconds, 0.0),
                    requireNonNullElse(output, ""),
                    requireNonNullElse(errors, ""));
        }
    }

    Plan plan() {
        double limit = requireNonNullElse(seconds, (double) Plan.USUAL_SECONDS);
        if (!(limit > 0 && limit <= Plan.MAX_SECONDS)) {
            throw new Refusal("The limit in seconds must be from 1 to " + Plan.MAX_SECONDS + ".");
        }
        return new Plan(
                choice("solver", solver, Check.SOLVERS, Solver::id),
                prints == null ? null : choice("prints", prints, List.of(Subject.values()), Subject::id),
                symbols == null ? Symbols.USUAL : new Symbols(symbols),
                Boolean.TRUE.equals(all),
                Params.NONE.and("seed", requireNonNullElse(seed, "")).seed().orElse(Plan.USUAL_SEED),
                (int) Math.ceil(limit));
    }

    private static <T> T choice(String field, @Nullable String given, List<T> options, Function<T, String> id) {
        return options.stream()
                .filter(option -> id.apply(option).equals(given))
                .findFirst()
                .orElseThrow(() -> new Refusal("The field " + field + " must be one of "
                        + options.stream().map(id).collect(joining(", "))
                        + (given == null ? "." : ", and not “" + TerminalText.line(given, 40) + "”.")));
    }
}
