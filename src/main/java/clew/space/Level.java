package clew.space;

import java.util.Arrays;
import java.util.Locale;

/** A band of {@linkplain Difficulty#score scores}. The bands follow one another, so every maze has one level. */
public enum Level {
    EASY("Easy", 0, 14),
    MEDIUM("Medium", 15, 39),
    HARD("Hard", 40, 89),
    FIENDISH("Fiendish", 90, Integer.MAX_VALUE);

    private final String title;
    private final int least;
    private final int most;

    Level(String title, int least, int most) {
        this.title = title;
        this.least = least;
        this.most = most;
    }

    public static Level of(int score) {
        return Arrays.stream(values())
                .filter(level -> score <= level.most)
                .findFirst()
                .orElseThrow();
    }

    public String id() {
        return title.toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public int least() {
        return least;
    }

    public int most() {
        return most;
    }
}
