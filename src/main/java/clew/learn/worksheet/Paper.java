package clew.learn.worksheet;

import java.util.Locale;

/** A size of paper, upright, in points. */
public enum Paper {
    A4("A4", 595.28, 841.89),
    LETTER("Letter", 612, 792);

    private final String title;
    private final double width;
    private final double height;

    Paper(String title, double width, double height) {
        this.title = title;
        this.width = width;
        this.height = height;
    }

    public String id() {
        return title.toLowerCase(Locale.ROOT);
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public String title() {
        return title;
    }
}
