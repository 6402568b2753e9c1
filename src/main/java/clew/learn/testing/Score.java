package clew.learn.testing;

import java.util.List;

/** How many mazes of one kind a program passed. One that was not run is not passed. */
public record Score(String name, int passed, int total) {
    private static final int MAX_NAME = 60;
    private static final int MAX_TOTAL = 1000;

    public Score {
        name = TerminalText.line(name, MAX_NAME);
        if (passed < 0 || passed > total || total > MAX_TOTAL) {
            throw new IllegalArgumentException("No score");
        }
    }

    public static int passed(List<Score> scores) {
        return scores.stream().mapToInt(score -> score.passed).sum();
    }

    public static int total(List<Score> scores) {
        return scores.stream().mapToInt(score -> score.total).sum();
    }
}
