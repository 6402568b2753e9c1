package clew.web.draw;

import clew.Refusal;
import clew.format.TextFormat;
import clew.format.reading.Family;
import clew.format.reading.ReadOptions;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.run.Busy;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.RuleParameters;
import clew.run.address.SearchOptions;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.run.store.CannotKeep;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.space.Rules;
import clew.web.home.RunForm;
import clew.web.lease.Upload;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** The page holds the drawing, and sends it whole after each change. The server packs it and solves it. */
@Controller
class DrawController {
    private static final Grid BLANK = new Grid(15, 21);
    private static final String[] RULES =
            RuleParameters.DECLARED.stream().map(Parameter::name).toArray(String[]::new);

    /**
     * What the editor starts with.
     *
     * @param problem why this is not the maze that was asked for, or empty
     */
    public record Editor(Address address, String saveFile, Maze maze, String problem) {
        public String mazeQuery() {
            return address.maze().params().query();
        }

        public RunForm form() {
            return new RunForm(address.options().params());
        }

        public int maxSide() {
            return Viewport.WHOLE_SIDE;
        }

        public int maxStarts() {
            return Rules.MAX_STARTS;
        }

        public List<Character> locks() {
            return Item.ALL.stream()
                    .filter(item -> !item.isDoor())
                    .map(Item::letter)
                    .toList();
        }

        public boolean hasChosenRules() {
            return !address.options().rules().equals(Rules.NONE);
        }

        /** The options that the page has no field for. */
        public Params unshown() {
            return address.options()
                    .params()
                    .without("solver", "diagonals", "corners", "moves", "breaks", "turn", "facing", "goals", "climb");
        }

        public String saveLink() {
            return address.saveLink();
        }

        public int maxGoals() {
            return Maze.MAX_GOALS;
        }
    }

    @GetMapping("/draw")
    ModelAndView editor(Params params, SolverSession session, Lease lease) {
        session.start();
        Address blank = new Address(MazeSource.of(blankMaze()), SearchOptions.parse(params));
        boolean namesMaze = params.list().stream().anyMatch(param -> !SearchOptions.PARAMETERS.contains(param.name()));
        Address address = namesMaze ? Address.parse(params.without("watch"), session) : blank;
        Optional<Tiling> tiling = address.maze().source().tiling();
        // Only the maze itself tells whether it is masked, and it is loaded only if it is not too large.
        Optional<String> problem = obstacle(tiling.orElse(null))
                .or(() -> obstacle(lease.maze(address.maze(), Footprint.PAGE).shape()));
        return problem.map(why -> page(blank, why + " Here is a blank one.", lease))
                .orElseGet(() -> page(address, "", lease));
    }

    /** Takes a save file. {@code replaces} names the draft before it, if that had to go into the store. */
    @PostMapping(path = "/draw/result", produces = "application/json")
    @ResponseBody
    DrawingResult result(Params params, SolverSession session, Lease lease, Upload upload) {
        Maze maze = lease.read(upload.take(), ReadOptions.DEFAULT.withFamily(Family.JSON.id()))
                .maze();
        obstacle(maze.shape()).ifPresent(why -> {
            throw new Refusal(why);
        });
        // The user types the rules, so they may be invalid. The drawing first gets an address without them, which it
        // keeps if they are refused.
        Address address = new Address(MazeSource.of(maze), SearchOptions.parse(params.without(RULES)));
        DrawingResult result;
        try {
            address = new Address(address.maze().source(), SearchOptions.parse(params));
            result = DrawingResult.of(address, lease.solution(address, Footprint.PAGE));
        } catch (Refusal unsuited) {
            result = DrawingResult.refused(address, maze, unsuited);
        }
        try {
            session.keepDraft(address.maze().source(), params.text("replaces").orElse(""));
            return result;
        } catch (CannotKeep | Busy unkept) {
            return result.unkept(String.valueOf(unkept.getMessage()));
        }
    }

    private static ModelAndView page(Address address, String problem, Lease lease) {
        Maze maze = lease.maze(address.maze(), Footprint.PAGE);
        return new ModelAndView(
                "draw/page", "editor", new Editor(address, TextFormat.JSON.write(maze, List.of()), maze, problem));
    }

    private static Maze blankMaze() {
        int middle = BLANK.rows() / 2;
        return MazeBuilder.open(BLANK, Walls.BLOCK)
                .build(BLANK.cell(middle, 3), List.of(BLANK.cell(middle, BLANK.cols() - 4)));
    }

    /** Why a maze of this shape cannot be drawn on. Null stands for a graph that has not been loaded. */
    private static Optional<String> obstacle(@Nullable Shape shape) {
        if (!(shape instanceof Grid grid)) {
            String what = shape instanceof Tiling
                    ? (shape.square().isPresent() ? "is cut to a mask" : "has " + shape.words())
                    : "is a graph";
            return Optional.of("Only a maze of square cells with no mask can be drawn on, and that one " + what + ".");
        }
        return Viewport.isWindowed(grid)
                ? Optional.of("A maze of up to %1$d × %1$d cells can be drawn on, and that one has %2$d × %3$d."
                        .formatted(Viewport.WHOLE_SIDE, grid.rows(), grid.cols()))
                : Optional.empty();
    }
}
