package clew.run.compare;

import clew.Refusal;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.walk.WalkAddress;
import clew.solve.walk.OwnWalk;
import clew.solve.walk.WalkCode;
import java.util.Optional;

/**
 * A person's walk, entered in a comparison.
 *
 * @param walker their name, or blank
 */
public record WalkEntry(String code, String walker) {
    public static final int MAX_NAME = 24;

    static Optional<WalkEntry> parse(Params params) {
        return params.text("walk").map(code -> {
            WalkCode.requireWellFormed(code);
            String walker = params.text("walker")
                    .orElse("")
                    .replaceAll("[\\p{Cc}\\s]+", " ")
                    .strip();
            if (walker.codePointCount(0, walker.length()) > MAX_NAME) {
                throw Refusal.ofParameter("walker", "takes a name of up to " + MAX_NAME + " characters.");
            }
            return new WalkEntry(code, walker);
        });
    }

    public Params params() {
        return Params.NONE.andUnless("walker", walker, "").and("walk", code);
    }

    public String title() {
        return walker.isEmpty() ? "Your walk" : walker + "’s walk";
    }

    Playable playable(WalkAddress address) {
        Address run = address.run();
        return new Playable(
                address.params().and(params()),
                title(),
                "/walk",
                address.params(),
                run,
                run.size(),
                mazes -> OwnWalk.program(address.on(mazes.at(address.maze())), code));
    }
}
