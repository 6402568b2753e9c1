package clew.learn.testing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a runner is told next. */
public sealed interface Turn {
    /**
     * Run the program on this maze.
     *
     * @param state to be sent back with the run
     * @param progress words to show meanwhile
     */
    record Next(String state, String progress, String maze, int seconds) implements Turn {}

    /**
     * The test is over.
     *
     * @param failure the smallest that was found; null for a pass
     * @param judged what the program was held to, in words
     * @param origin where it first failed, in words; empty for a pass
     * @param unrun how many mazes of the set were left out
     */
    record Over(
            Plan plan, @Nullable Failure failure, List<Score> scores, int runs, int unrun, String judged, String origin)
            implements Turn {}
}
