package clew.web.api;

import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import clew.Refusal;
import clew.format.reading.Legend;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.shape.Shape;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.trace.Step;
import clew.view.Cursor;
import clew.web.json.JsonCell;
import clew.web.player.Playables;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/v1", produces = "application/json")
class RunApi {
    static final Parameter<Boolean> VISITS = Parameter.flag("visits", "Adds the cells in the order visited");
    static final Parameter<Integer> FROM = Parameter.whole("from", 1, Integer.MAX_VALUE, 1, "The first step");
    static final Parameter<Integer> LIMIT = Parameter.whole("limit", 1, 10_000, 1000, "How many steps");

    record Steps(
            int total,
            List<Entry> steps,
            @Nullable String link,
            List<String> notes,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<Legend.Symbol> legend) {}

    /** The state is named where its cell does not say it all. */
    record Entry(
            int step,
            String kind,
            @Nullable JsonCell cell,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String state,

            String caption) {}

    private final Playables playables;

    RunApi(Playables playables) {
        this.playables = playables;
    }

    @Operation(summary = "Solve a maze")
    @RequestMapping(
            path = "/solve",
            method = {GET, POST})
    Solved solve(Params params, SolverSession session, Lease lease, HttpServletRequest request) {
        boolean withVisits = VISITS.read(params);
        RunRequest asked = RunRequest.read(params, session, lease, request);
        boolean withAllRoutes = asked.address().options().solver() == Solver.ALL_ROUTES;
        Solution solution = lease.solution(asked.address(), Footprint.route(withVisits, withAllRoutes));
        return Solved.of(asked, solution, withVisits, asked.link(session, request));
    }

    @Operation(summary = "List a run's steps with their captions")
    @RequestMapping(
            path = "/steps",
            method = {GET, POST})
    Steps steps(Params params, SolverSession session, Lease lease, HttpServletRequest request) {
        long from = FROM.read(params);
        int limit = LIMIT.read(params);
        Playable other = request.getMethod().equals("GET")
                ? playables.other(params, session).orElse(null)
                : null;
        if (other != null) {
            Replay replay = lease.replay(other, Footprint.captions(limit));
            String link =
                    request.getContextPath() + other.path() + "?" + other.page().query();
            return new Steps(replay.trace().total(), entries(replay, from, limit), link, List.of(), null);
        }
        RunRequest asked = RunRequest.read(params, session, lease, request);
        Replay replay = lease.replay(asked.address().playable(), Footprint.captions(limit));
        return new Steps(
                replay.trace().total(),
                entries(replay, from, limit),
                asked.link(session, request),
                asked.notes(),
                asked.legendEntries());
    }

    private static List<Entry> entries(Replay replay, long from, int limit) {
        if (!replay.stepped()) {
            throw new Refusal("This run has too many steps to record. /api/v1/solve gives its result.");
        }
        int total = replay.trace().total();
        return replay.read(cursor -> LongStream.range(from, Math.min(from + limit, total + 1L))
                .mapToObj(step -> entry(cursor.seek((int) step)))
                .toList());
    }

    private static Entry entry(Cursor cursor) {
        Step step = cursor.step();
        int place = cursor.view().cellOf(step.cell());
        JsonCell cell =
                place == Shape.NONE ? null : JsonCell.of(place, cursor.view().shape());
        boolean moreThanCell = step.cell() != Shape.NONE
                && cursor.view()
                        .layers()
                        .filter(layers -> layers.states().isLayered() || cell == null)
                        .isPresent();
        String state = moreThanCell ? cursor.view().name(step.cell()) : null;
        return new Entry(step.number(), step.kind(), cell, state, cursor.caption());
    }
}
