package clew.web.practice;

import clew.Refusal;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.space.Rules;
import java.util.List;

/** The refusal of a run with rules by an exercise that follows cells, not states. It knows where the user can go on. */
public final class PlainOnly extends Refusal {
    private static final long serialVersionUID = 1L;

    private static final List<String> PLAIN_OPTIONS = List.of("solver", "order", "diagonals", "corners", "heuristic");

    private final String plainLink;
    private final boolean sameMaze;
    private final String playerLink;

    private PlainOnly(String message, String path, Address address) {
        super(message);
        MazeAddress maze = address.maze();
        MazeSource source = maze.source() instanceof MazeSource.Generated generated
                ? new MazeSource.Generated(generated.recipe())
                : maze.source();
        sameMaze = source.header().plain();
        List<String> firstStart = maze.starts().stream().limit(1).toList();
        Params plain =
                sameMaze ? new MazeAddress(source, firstStart, maze.goals(), maze.places()).params() : Params.NONE;
        Params options = address.options().params().only(sameMaze ? PLAIN_OPTIONS : List.of("solver"));
        plainLink = path + "?" + plain.and(options).query();
        playerLink = address.link();
    }

    /**
     * Refuses a run that the exercise would follow as if it had no rule and no weight.
     *
     * @param exercise its name, as the subject of a sentence
     * @param path its page
     */
    public static void require(Address address, String exercise, String path) {
        if (!address.isPlainSearch()) {
            throw new PlainOnly(
                    exercise + " works on a plain search: one start, a goal, and no key, height, weight or"
                            + " other rule. This run has " + extra(address) + ".",
                    path,
                    address);
        }
    }

    private static String extra(Address address) {
        if (!address.options().rules().equals(Rules.NONE)) {
            return address.options().rules().names();
        }
        if (address.maze().starts().size() > 1) {
            return address.maze().starts().size() + " starts";
        }
        if (address.maze().source().header().keys() > 0) {
            return "keys and doors";
        }
        return address.hasRules() ? "a maze with doors, heights or other ends" : "a weight";
    }

    /** The exercise without the rules: on the {@linkplain #sameMaze same maze}, or else on a sample. */
    public String plainLink() {
        return plainLink;
    }

    public boolean sameMaze() {
        return sameMaze;
    }

    public String playerLink() {
        return playerLink;
    }
}
