package clew.web.compare;

import clew.maze.Maze;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.compare.Comparison;
import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.run.session.SolverSession;
import clew.view.Board;
import clew.view.Changes;
import clew.view.Cursor;
import clew.view.Window;
import clew.web.home.FormPage;
import clew.web.lease.Upload;
import clew.web.player.Batch;
import clew.web.player.BoardView;
import clew.web.player.TransportView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class CompareController {
    private static final FormPage PAGE = new FormPage("/compare", "compare/page");

    /** With its loops the solvers find different routes, and the informed ones visit far fewer cells. */
    private static final Params OPENING = Params.parse("rows=15&cols=15&loops=70&seed=7");

    public record CompetitorView(String name, CompetitorFrame frame, BoardView board, List<BoardView.Key> legend) {}

    public record CompetitorUpdate(CompetitorFrame frame, Changes changes) {}

    public record Update(
            int from, int step, int total, String caption, String note, List<CompetitorUpdate> competitors) {}

    @GetMapping("/compare")
    ModelAndView page(Params params, SolverSession session, Lease lease) {
        return PAGE.orRefused(params, () -> {
            boolean namesMaze = !params.without("solver", "step").list().isEmpty();
            Comparison comparison = Comparison.parse(namesMaze ? params : OPENING.and(params), session);
            Params address = comparison.params();
            if (comparison.maze().source() instanceof MazeSource.Generated && !params.has("seed")) {
                return PAGE.redirect(address.and("step", params.step("step")));
            }
            Race race = lease.race(comparison, Footprint.COMPARISON);
            Race.Landing at = race.follow(params);
            String stepLink = "/compare/step?" + address.query();
            Maze maze = race.competitors().get(0).replay().summary().maze();
            return PAGE.showing(address, maze)
                    .addObject("names", String.join(" vs ", comparison.titles()))
                    .addObject("mazeQuery", comparison.mazeAndWalk().query())
                    .addObject(
                            "rivals",
                            comparison.runs().stream()
                                    .map(run -> run.options().solver().title().replace(" search", ""))
                                    .collect(Collectors.joining(", ")))
                    .addObject("walked", race.walked())
                    .addObject("playsAtOnce", race.walked() && !params.has("step"))
                    .addObject(
                            "nextWalkLink",
                            "/walk?" + comparison.walkAddress().another(maze).query())
                    .addObject(
                            "walkLink",
                            "/walk?" + comparison.walkAddress().params().query())
                    .addObject("exportQuery", address.and("step", at.step()).query())
                    .addObject(
                            "competitors",
                            eachCompetitor(race, (i, cursor) -> view(comparison, race, i, at.step(), cursor)))
                    .addObject("unit", race.unit())
                    .addObject("caption", race.caption(at.step()))
                    .addObject("cornerRule", comparison.cornerRule())
                    .addObject("note", at.note())
                    .addObject(
                            "transport",
                            new TransportView(address, stepLink, at.step(), race.total(), race.keyMoments(), 0))
                    .addObject("results", ResultsTable.of(comparison, race));
        });
    }

    private static CompetitorView view(Comparison comparison, Race race, int index, int step, Cursor cursor) {
        CompetitorFrame frame = CompetitorFrame.of(race, index, step, cursor);
        return new CompetitorView(
                comparison.titles().get(index),
                frame,
                BoardView.of(frame.id(), board(cursor), cursor.view()),
                BoardView.legend(cursor.view()));
    }

    @GetMapping("/compare/run")
    ModelAndView run(Params form, SolverSession session, Lease lease) {
        return PAGE.orRefused(form, () -> {
            Comparison comparison = Comparison.parse(FormPage.wanted(form, session), session);
            // One that cannot be made is refused here, while the form is still at hand.
            lease.race(comparison, Footprint.LITTLE);
            return PAGE.redirect(comparison.params().and("step", 1));
        });
    }

    @PostMapping("/compare/run")
    ModelAndView picture(Params form, Lease lease, Upload upload) {
        return PAGE.withPicture(form, "/compare/run", () -> lease.mask(upload.take()));
    }

    @GetMapping("/compare/step")
    String step(Params params, SolverSession session, Lease lease, Model model) {
        Comparison comparison = Comparison.parse(params, session);
        Batch batch = Batch.parse(params);
        Race race = lease.race(
                comparison, Footprint.frames(batch.count(), comparison.runs().size()));
        Race.Landing at = race.follow(params);
        int from = race.clamp(params.step("shown"));
        int[] steps = batch.steps(at.step(), race.total());
        List<List<CompetitorUpdate>> competitors =
                eachCompetitor(race, (i, cursor) -> updates(race, i, from, steps, cursor));
        model.addAttribute(
                "updates",
                IntStream.range(0, steps.length)
                        .mapToObj(n -> new Update(
                                n == 0 ? from : steps[n - 1],
                                steps[n],
                                race.total(),
                                race.caption(steps[n]),
                                at.note(),
                                competitors.stream()
                                        .map(competitor -> competitor.get(n))
                                        .toList()))
                        .toList());
        return "compare/step";
    }

    private static List<CompetitorUpdate> updates(Race race, int index, int from, int[] steps, Cursor cursor) {
        Competitor competitor = race.competitors().get(index);
        List<CompetitorUpdate> updates = new ArrayList<>();
        Board before = board(cursor.seek(competitor.stepAt(from)));
        for (int step : steps) {
            CompetitorFrame frame = CompetitorFrame.of(race, index, step, cursor);
            Board after = board(cursor);
            updates.add(new CompetitorUpdate(frame, Changes.between(before, after)));
            before = after;
        }
        return updates;
    }

    private static Board board(Cursor cursor) {
        return cursor.board(Window.whole(cursor.view().shape()));
    }

    private static <T> List<T> eachCompetitor(Race race, BiFunction<Integer, Cursor, T> reader) {
        return IntStream.range(0, race.competitors().size())
                .mapToObj(i -> race.competitors().get(i).replay().read(cursor -> reader.apply(i, cursor)))
                .toList();
    }
}
