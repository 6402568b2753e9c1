package clew.web.open;

import clew.Refusal;
import clew.draw.Overview;
import clew.format.TextFormat;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Legend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.run.store.CannotKeep;
import clew.shape.CellNames;
import clew.web.lease.Upload;
import clew.web.settings.Limits;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** The page holds the file, and posts it again whenever the user changes how it is read. */
@Controller
class OpenController {
    private static final String READING = "open/reading :: reading";

    /** One cell of a list that was typed into a single field, or else whatever stands there in its place. */
    private static final Pattern TYPED_CELL = Pattern.compile("[0-9]++[,\\s]++[0-9]++|[^\\s;,()\\[\\]{}]++");

    private static final Map<String, String> LABELS = Map.of("start", "Start", "goal", "Goals", "grid", "Grid");

    private final Limits limits;

    OpenController(Limits limits) {
        this.limits = limits;
    }

    @GetMapping("/open")
    ModelAndView page(Params params, SolverSession session) {
        session.start();
        return new ModelAndView("open/page")
                .addObject(
                        "target",
                        "/open?" + SearchOptions.parse(params).params().query())
                .addObject("limit", limits.upload());
    }

    @PostMapping("/open")
    ModelAndView read(Params params, SolverSession session, Lease lease, Upload upload) {
        SearchOptions options = SearchOptions.parse(params);
        Reading reading;
        try {
            reading = lease.read(upload.take(), options(params));
        } catch (UnclearLegend question) {
            return refused(new Choices(params, null, question.legend(), question.grids()), question)
                    .addObject("symbols", new SymbolPicture(question.grid(), question.legend()));
        } catch (Refusal unreadable) {
            return refused(new Choices(params, null, Legend.NONE, null), unreadable);
        }
        ModelAndView answer = new ModelAndView(READING).addObject("choices", Choices.of(params, reading));
        MazeSource source = MazeSource.of(reading.maze());
        // An end that cannot stand where it was put gives way to the file's own, so that the maze stays in view.
        Params ends = Params.NONE;
        for (String end : List.of("start", "goal")) {
            Params chosen = ends(params).only(List.of(end));
            try {
                MazeAddress.parse(chosen, source).withEnds(reading.maze());
                ends = ends.and(chosen);
            } catch (Refusal badEnd) {
                answer.addObject("problem", badEnd.inTermsOf(LABELS)).setStatus(HttpStatus.BAD_REQUEST);
            }
        }
        try {
            session.keep(source);
        } catch (CannotKeep full) {
            return refused(Choices.of(params, reading), full).addObject("unkept", true);
        }
        MazeAddress address = MazeAddress.parse(ends, source);
        Maze maze = address.withEnds(reading.maze());
        return answer.addObject(
                "preview", new OpenedFile(new Address(address, suited(options, maze), Watch.SOLVER), maze, reading));
    }

    /** The file as a save file, with the ends that were chosen, for a maze that the store could not keep. */
    @PostMapping("/open/save-file")
    ResponseEntity<String> saveFile(Params params, Lease lease, Upload upload) {
        Maze read = lease.read(upload.take(), options(params)).maze();
        Maze maze = MazeAddress.parse(ends(params), MazeSource.of(read)).withEnds(read);
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(TextFormat.JSON.write(maze, List.of()));
    }

    @GetMapping(path = "/open/preview.png", produces = "image/png")
    @ResponseBody
    byte[] preview(Params params, SolverSession session, Lease lease) {
        return Overview.png(lease.maze(Address.parse(params, session).maze(), Footprint.OVERVIEW));
    }

    private static ReadOptions options(Params params) {
        return ReadParameters.read(params.without("start").without("goal").and(ends(params)));
    }

    /** A graph's goal is chosen from a list, as {@code goal}. A maze's goals are typed into one field. */
    private static Params ends(Params params) {
        return TYPED_CELL
                .matcher(params.text("goals").orElse(""))
                .results()
                .limit(Maze.MAX_GOALS + 1)
                .map(goal -> Params.NONE.and("goal", goal.group()))
                .reduce(params.only(List.of("start", "goal")), Params::and);
    }

    /** The solver that the user came from, unless it cannot run on this maze. */
    private static SearchOptions suited(SearchOptions options, Maze maze) {
        try {
            options.solver().program(options.on(maze));
            return options;
        } catch (Refusal unsuited) {
            return SearchOptions.parse(Params.NONE);
        }
    }

    private static ModelAndView refused(Choices choices, Refusal refusal) {
        return new ModelAndView(READING, HttpStatus.BAD_REQUEST)
                .addObject("choices", choices)
                .addObject("problem", CellNames.unbroken(refusal.inTermsOf(LABELS)));
    }
}
