package clew.web.home;

import clew.Refusal;
import clew.format.mask.PictureMask;
import clew.maze.Maze;
import clew.run.address.KeptMazes;
import clew.run.address.MaskParameters;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Position;
import clew.run.address.ProblemParameter;
import clew.run.address.SearchOptions;
import clew.run.compare.Comparison;
import clew.run.store.NotKept;
import clew.shape.Tiling;
import clew.solve.catalogue.Need;
import clew.solve.catalogue.UnmetNeed;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** A page that has a {@link RunForm} above what it shows. */
public record FormPage(String path, String template) {
    /**
     * What a sent form asks for: a new maze from its fields or, with {@code same}, the one on screen. That takes the
     * form's terrain and keys too, which are laid last and so without moving a wall. A page whose address was refused has
     * no maze on screen, but its fields still name the one that was asked for.
     */
    public static Params wanted(Params form, KeptMazes store) {
        if (!wantsSameMaze(form)) {
            new ShapeFields(form).requireFilled("Maze");
            return new RunForm(form).visible();
        }
        Params maze = sameMaze(form);
        Params rules = form.only(
                SearchOptions.PARAMETERS.stream().flatMap(Comparison::spellings).toList());
        if (RunForm.isGenerated(maze)) {
            rules = rules.without("climb"); // left in its hidden field by an earlier maze with heights
        }
        boolean square =
                MazeSource.parse(maze, store).tiling().flatMap(Tiling::square).isPresent();
        Params search = square ? rules : rules.without(RunForm.SQUARE_RULES);
        return maze.without(ProblemParameter.PROBLEM.name())
                .and(ProblemParameter.PROBLEM
                        .read(maze)
                        .map(known -> ProblemParameter.posing(known, search))
                        .orElse(search));
    }

    private static boolean wantsSameMaze(Params form) {
        return form.has("same") && form.has("current");
    }

    private static Params sameMaze(Params form) {
        Params maze = Params.parse(form.text("current").orElseThrow());
        for (String laidLast : List.of("terrain", "keys")) {
            if (RunForm.isGenerated(maze) && form.mentions(laidLast)) {
                maze = maze.without(laidLast).and(form.only(List.of(laidLast)));
            }
        }
        for (String end : List.of("start", "goal")) {
            if (form.mentions(RuleFields.TYPED_ENDS.getOrDefault(end, ""))) {
                maze = maze.without(end).and(Position.typed(end, new RuleFields(form).ends(end), Maze.MAX_STARTS));
            }
        }
        // A graph's ends have selects of their own, named apart so that they never reach the next maze.
        if (form.has("start-node")) {
            maze = maze.without("start").and("start", form.text("start-node").orElseThrow());
        }
        if (form.has("goal-node")) {
            maze = maze.without("goal").and("goal", form.text("goal-node").orElseThrow());
        }
        return maze;
    }

    /** Answers a picture that is posted to the form's own address, as a browser without scripts does. */
    public ModelAndView withPicture(Params form, String action, Supplier<PictureMask> picture) {
        return orRefused(
                form.and("mask", "picture"),
                () -> new FormPage(action, template).redirect(form.and(MaskParameters.of(picture.get()))));
    }

    /** The page, with its form filled from the run and the maze that it shows. */
    public ModelAndView showing(Params run, Maze maze) {
        // The seed is left out, so that the next maze is a new one unless a seed is typed in.
        Params fields =
                RunForm.isGenerated(run) ? ShapeFields.ofRun(run).without("seed") : run.and(ShownMaze.fieldsLike(maze));
        return new ModelAndView(template).addObject("form", new RunForm(fields, ShownMaze.of(run, maze)));
    }

    public ModelAndView redirect(Params params) {
        return new ModelAndView(new RedirectView(path + "?" + params.query(), true));
    }

    /** A refusal is shown beside the form, which is filled as it was sent. */
    public ModelAndView orRefused(Params form, Supplier<ModelAndView> page) {
        try {
            return page.get();
        } catch (NotKept gone) {
            throw gone; // no change to the form would help, so it has a page of its own
        } catch (Refusal refusal) {
            return new ModelAndView(template, HttpStatus.BAD_REQUEST)
                    .addObject("problem", explain(refusal, form))
                    .addObject("form", new RunForm(form));
        }
    }

    /** In the words of the page, with advice that can be followed on it. */
    private static String explain(Refusal refusal, Params form) {
        if (refusal instanceof UnmetNeed unmet && unmet.need() == Need.NO_TERRAIN) {
            return unmet.advising(
                    RunForm.isGenerated(wantsSameMaze(form) ? sameMaze(form) : form)
                            ? "Set “Terrain” to 0 under “More options” in the Maze menu and try again, or choose A*."
                            : "This maze came with its terrain, which the “Terrain” field does not change. Take the"
                                    + " terrain out of your drawing or file, or choose A*.");
        }
        if (refusal instanceof UnmetNeed unmet && unmet.need() == Need.NO_RULES) {
            return unmet.advising("Choose depth-first, breadth-first, Dijkstra's or A*"
                    + (RunForm.isGenerated(wantsSameMaze(form) ? sameMaze(form) : form)
                            ? ", or take the rule away under “More options” in the Maze menu."
                            : "."));
        }
        return refusal.inTermsOf(new RunForm(form).labels());
    }
}
