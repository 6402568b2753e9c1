package clew.web.home;

import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.address.SearchOptions;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.MazeSummary;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.solve.catalogue.Solver;
import clew.web.export.ExportMenu;
import clew.web.lease.Upload;
import clew.web.player.Players;
import clew.web.problem.AnswerView;
import clew.web.side.Tabs;
import java.util.List;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class HomeController {
    private static final FormPage PAGE = new FormPage("/", "home/page");
    private static final Params FIRST_VISIT = Params.NONE.and("solver", Solver.DFS_UNWIND.id());

    private final GalleryController gallery;

    HomeController(GalleryController gallery) {
        this.gallery = gallery;
    }

    /** A refused page has the examples too, since a run may take its place without a reload. */
    @ModelAttribute("gallery")
    List<GalleryController.Card> gallery() {
        return gallery.cards();
    }

    @GetMapping("/")
    ModelAndView player(Params params, SolverSession session, Lease lease) {
        if (params.list().isEmpty()) {
            return PAGE.redirect(session.place()
                    .map(place -> place.run().and("step", place.step()))
                    .orElseGet(
                            () -> Address.parse(FIRST_VISIT, session).params().and("step", 1)));
        }
        return PAGE.orRefused(params, () -> {
            Address address = Address.parse(params, session);
            if (address.maze().source() instanceof MazeSource.Generated && !params.has("seed")) {
                return PAGE.redirect(
                        address.params().and(params.only(List.of("tab"))).and("step", params.step("step")));
            }
            Playable playable = address.playable();
            Replay replay = Tabs.replay(lease, playable, params, Footprint.PAGE);
            MazeSummary summary = replay.summary();
            return PAGE.showing(address.params(), summary.maze())
                    .addObject("player", Players.openResumable(playable, replay, params, session))
                    .addObject("weight", WeightView.of(address, replay).orElse(null))
                    .addObject("answer", AnswerView.of(address, replay))
                    .addObject("homework", Homework.of(address, replay.stepped()))
                    .addObject("export", ExportMenu.of(address, summary.maze(), replay))
                    .addObject("run", RunView.of(address, summary.maze(), summary.statistics()));
        });
    }

    @PostMapping("/run")
    ModelAndView picture(Params form, Lease lease, Upload upload) {
        return PAGE.withPicture(form, "/run", () -> lease.mask(upload.take()));
    }

    @GetMapping("/run")
    ModelAndView run(Params form, SolverSession session, Lease lease) {
        return PAGE.orRefused(form, () -> {
            Params wanted = FormPage.wanted(form, session);
            // The weight that was set for A* is still in the form when another solver is chosen.
            boolean weighted = SearchOptions.SOLVER.read(wanted).takesWeight();
            Address address = Address.parse(weighted ? wanted : wanted.without("weight"), session);
            // A run that cannot be made is refused here, while the form is still at hand.
            lease.replay(address.playable(), Footprint.LITTLE);
            return PAGE.redirect(address.params().and("step", 1));
        });
    }
}
