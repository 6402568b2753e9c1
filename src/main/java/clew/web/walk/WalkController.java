package clew.web.walk;

import clew.Refusal;
import clew.format.mask.WordMask;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.compare.WalkEntry;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.run.store.NotKept;
import clew.run.walk.MoveGraph;
import clew.run.walk.WalkAddress;
import clew.solve.walk.WalkCode;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

@Controller
class WalkController {
    /** The most that are tried for a new maze. */
    private static final int SEEDS = 12;

    @GetMapping("/walk")
    ModelAndView page(Params params, SolverSession session, Lease lease) {
        try {
            return walk(params, session, lease);
        } catch (NotKept gone) {
            throw gone; // it has a page of its own
        } catch (Refusal refusal) {
            return new ModelAndView("walk/refused", HttpStatus.BAD_REQUEST).addObject("problem", refusal.getMessage());
        }
    }

    private static ModelAndView walk(Params params, SolverSession session, Lease lease) {
        boolean fog = params.flag("fog");
        Params view = Params.NONE.andUnless("fog", fog, false);
        Params wanted = namesMaze(params) ? params : params.and(chosen(params));
        WalkAddress address = parse(wanted, session);
        if (address.maze().source() instanceof MazeSource.Generated && !params.has("seed")) {
            // With its seed in the address, a reload shows the same maze.
            Params seeded = pick(wanted, session, lease).params();
            return new ModelAndView(new RedirectView("/walk?" + seeded.and(view).query(), true));
        }
        Maze maze = lease.maze(address.maze(), Footprint.walk(address.run().size()));
        return new ModelAndView("walk/page")
                .addObject("walk", WalkView.of(address, new MoveGraph(address.on(maze))))
                .addObject("menu", WalkMenu.of(address, maze, view))
                .addObject("fog", fog)
                .addObject("comparable", !Viewport.isWindowed(maze.shape()))
                .addObject("longestWalk", WalkCode.MAX_LENGTH)
                .addObject("longestWord", WordMask.MAX_LETTERS)
                .addObject("longestName", WalkEntry.MAX_NAME);
    }

    /** The maze for an address that names none. */
    private static Params chosen(Params params) {
        return params.text("word")
                .map(word -> WalkMenu.spelling(WordMask.parse("word", word.strip())))
                .orElseGet(WalkMenu::opening);
    }

    private static WalkAddress parse(Params params, SolverSession session) {
        WalkAddress address = WalkAddress.of(Address.parse(params, session));
        address.requireWhole();
        return address;
    }

    /** Tries seeds until a maze is hard enough and can be solved, or else gives the hardest that it saw. */
    private static WalkAddress pick(Params recipe, SolverSession session, Lease lease) {
        // Caves and dungeons are often little more than one room, so they get the hardest of all the seeds.
        boolean roomy = MazeSource.Generated.GENERATOR.read(recipe).makesBlocks();
        int toBeat = recipe.integer(WalkMenu.HARDER_THAN, 0, Integer.MAX_VALUE, roomy ? Integer.MAX_VALUE : 0);
        WalkAddress hardest = parse(recipe, session);
        int highest = score(hardest, lease);
        for (int tries = 1; tries < SEEDS && highest <= toBeat; tries++) {
            WalkAddress another = parse(recipe, session);
            int score = score(another, lease);
            if (score > highest) {
                hardest = another;
                highest = score;
            }
        }
        return hardest;
    }

    /** A seed whose maze is refused, as when it has no room for its keys, ranks last. If all are, the page says why. */
    private static int score(WalkAddress address, Lease lease) {
        try {
            return WalkMenu.score(lease.maze(address.maze(), Footprint.PAGE));
        } catch (Refusal unsuited) {
            return -1;
        }
    }

    /** A link that was passed around may have picked up parameters that are not Clew's. */
    private static boolean namesMaze(Params params) {
        return params.has(MazeSource.MAZE.name())
                || params.has(MazeSource.KEPT.name())
                || MazeSource.Generated.DECLARED.stream().anyMatch(parameter -> params.has(parameter.name()));
    }
}
