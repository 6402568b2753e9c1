package clew.web.open;

import clew.Refusal;
import clew.draw.Overview;
import clew.format.TextFormat;
import clew.format.legend.UnclearLegend;
import clew.format.problem.ChosenEnds;
import clew.format.problem.ProblemInput;
import clew.format.problem.ProblemReader;
import clew.format.reading.Legend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.reading.SavedSearch;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Position;
import clew.run.address.ProblemParameter;
import clew.run.address.SavedParameters;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.run.store.CannotKeep;
import clew.shape.CellNames;
import clew.shape.Graph;
import clew.web.lease.Upload;
import clew.web.settings.Limits;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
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
    ModelAndView read(Params sent, SolverSession session, Lease lease, Upload upload) {
        Params params = ProblemChoice.applied(sent);
        if (params.has(ProblemParameter.PROBLEM.name())) {
            return readProblem(sent, () -> problemInput(params, lease, upload), session);
        }
        Reading reading;
        SearchOptions wanted;
        try {
            reading = lease.read(upload.take(), options(params));
            if (isProblem(sent, reading)) {
                return readProblem(sent, () -> ProblemReader.adopt(reading, problemEnds(params)), session);
            }
            wanted = options(params, reading);
        } catch (UnclearLegend question) {
            return refused(new ReadingChoices(params, null, question.legend(), question.grids()), question)
                    .addObject("symbols", new SymbolPicture(question.grid(), question.legend()));
        } catch (Refusal unreadable) {
            return refused(new ReadingChoices(params, null, Legend.NONE, null), unreadable);
        }
        ModelAndView answer = new ModelAndView(READING).addObject("choices", ReadingChoices.of(params, reading));
        MazeSource source = MazeSource.of(reading.maze());
        // If the user's start or goal is invalid, the file's own is used instead, so that the page can still show the
        // maze.
        Params ends = Params.NONE;
        for (String end : List.of("start", "goal")) {
            Params chosen = ends(params, reading.maze()).only(List.of(end));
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
            return refused(ReadingChoices.of(params, reading), full).addObject("unkept", true);
        }
        MazeAddress address = MazeAddress.parse(ends, source);
        Maze maze = address.withEnds(reading.maze());
        Address run = new Address(address, wanted.suitedTo(maze), Watch.SOLVER);
        return answer.addObject("preview", new OpenedFile(run, maze, reading, wanted.rules()));
    }

    private static ModelAndView readProblem(Params sent, Supplier<ProblemInput> reader, SolverSession session) {
        Params params = ProblemChoice.applied(sent);
        try {
            ProblemInput input = reader.get();
            params = ProblemChoice.applied(sent, input.reading().search());
            Address run = ProblemParameter.address(params, input);
            Reading reading = input.reading();
            run.options().on(reading.maze()); // refuses rules that do not fit, while the choices are at hand
            try {
                session.keep(run.maze().source());
            } catch (CannotKeep full) {
                return refused(ReadingChoices.of(params, reading), full).addObject("unkept", true);
            }
            return new ModelAndView(READING)
                    .addObject("choices", ReadingChoices.of(params, reading))
                    .addObject(
                            "preview",
                            new OpenedFile(
                                    run, reading.maze(), reading, run.options().rules()));
        } catch (Refusal unreadable) {
            return refused(new ReadingChoices(params, null, Legend.NONE, null), unreadable);
        }
    }

    private static ProblemInput problemInput(Params params, Lease lease, Upload upload) {
        return lease.read(
                upload.take(),
                options(params),
                ProblemParameter.PROBLEM.read(params).orElseThrow(),
                problemEnds(params));
    }

    private static ChosenEnds problemEnds(Params params) {
        return ProblemParameter.ends(ends(params, false));
    }

    /** Whether it is the save file of a problem, and is to be read as one. */
    private static boolean isProblem(Params sent, Reading reading) {
        return ProblemChoice.applied(sent, reading.search()).has(ProblemParameter.PROBLEM.name());
    }

    /** The file as a save file, with the ends that were chosen, for a maze that the store could not keep. */
    @PostMapping("/open/save-file")
    ResponseEntity<String> saveFile(Params sent, Lease lease, Upload upload) {
        Params params = ProblemChoice.applied(sent);
        if (params.has(ProblemParameter.PROBLEM.name())) {
            return saveFile(sent, problemInput(params, lease, upload));
        }
        Reading reading = lease.read(upload.take(), options(params));
        if (isProblem(sent, reading)) {
            return saveFile(sent, ProblemReader.adopt(reading, problemEnds(params)));
        }
        Maze read = reading.maze();
        Maze maze = MazeAddress.parse(ends(params, read), MazeSource.of(read)).withEnds(read);
        return saveFile(maze, options(params, reading).suitedTo(maze));
    }

    private static ResponseEntity<String> saveFile(Params sent, ProblemInput input) {
        Params params = ProblemChoice.applied(sent, input.reading().search());
        return saveFile(
                input.reading().maze(), ProblemParameter.address(params, input).options());
    }

    private static ResponseEntity<String> saveFile(Maze maze, SearchOptions options) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .body(TextFormat.JSON.write(maze, SavedParameters.toSave(options, maze), List.of()));
    }

    @GetMapping(path = "/open/preview.png", produces = "image/png")
    @ResponseBody
    byte[] preview(Params params, SolverSession session, Lease lease) {
        return Overview.png(
                lease.maze(Address.parse(params, session).maze(), Footprint.OVERVIEW), Overview.Theme.LIGHT);
    }

    private static ReadOptions options(Params params) {
        return ReadParameters.read(params.without("start").without("goal").and(ends(params, false)));
    }

    /** A graph's ends are chosen from lists. A maze's starts are typed into one field, and its goals into another. */
    private static Params ends(Params params, boolean graph) {
        Params starts = graph
                ? params.only(List.of("start"))
                : Position.typed("start", String.join(" ", params.all("start")), Maze.MAX_STARTS);
        return starts.and(params.only(List.of("goal")))
                .and(Position.typed("goal", params.text("goal-cells").orElse(""), Maze.MAX_GOALS));
    }

    private static Params ends(Params params, Maze maze) {
        return ends(params, maze.shape() instanceof Graph);
    }

    /** The rules that the file was saved with take the place of those that the user came with. */
    private static SearchOptions options(Params params, Reading reading) {
        SavedSearch saved = reading.search().withoutProblem();
        return SearchOptions.parse(saved.equals(SavedSearch.NONE) ? params : SavedParameters.replaced(params, saved));
    }

    private static ModelAndView refused(ReadingChoices choices, Refusal refusal) {
        return new ModelAndView(READING, HttpStatus.BAD_REQUEST)
                .addObject("choices", choices)
                .addObject("problem", CellNames.unbroken(refusal.inTermsOf(LABELS)));
    }
}
