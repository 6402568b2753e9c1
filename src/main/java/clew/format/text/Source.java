package clew.format.text;

import clew.Refusal;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.List;

/** A text to be read, with every line ending in a line feed. */
public record Source(String text) {
    /** Room for the tallest line drawing, at two lines a cell, with an empty line after each. */
    static final int MAX_LINES = 10 * Grid.MAX_SIDE;

    public Source {
        // Web pages and word processors turn spaces into no-break spaces. U+FE0F only asks for an emoji in colour.
        text = text.replace("\uFEFF", "")
                .replace("\uFE0F", "")
                .replace('\u00A0', ' ')
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        if (text.isBlank()) {
            throw new Refusal("There is no maze here: the text is empty.");
        }
        if (text.indexOf(0) >= 0) {
            throw new Refusal("This file is neither text nor a PNG, JPEG, GIF or BMP image. "
                    + "If it is text, save it as UTF-8, or as UTF-16 with a byte order mark.");
        }
    }

    /** All but the empty ones. */
    List<Line> lines() {
        return lines(new Line(1, text, 0, text.length()));
    }

    /** The lines of a passage that are not empty. */
    static List<Line> lines(Line passage) {
        String text = passage.text();
        List<Line> lines = new ArrayList<>();
        for (int at = 0, number = passage.number(); at < text.length(); number++) {
            int end = text.indexOf('\n', at);
            end = end < 0 ? text.length() : end;
            if (end > at) {
                lines.add(new Line(number, text.substring(at, end), passage.from() + at, passage.from() + end));
            }
            if (lines.size() > MAX_LINES) {
                throw Table.tooLarge();
            }
            at = end + 1;
        }
        return lines;
    }
}
