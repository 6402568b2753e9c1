package clew.format.text;

import clew.Refusal;
import clew.shape.Grid;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rows of symbols that may be the maze, with one character of the {@link Alphabet} to a cell. They may yet be ragged,
 * framed or numbered.
 *
 * @param fault what is wrong with it, which matters only if it is the one to be read
 */
record Table(List<Line> rows, Form form, @Nullable Refusal fault) {
    /** Room for the widest line drawing, at up to eight characters a cell. */
    static final int WIDEST = 8 * Grid.MAX_SIDE + 100;

    /** How its cells were told apart. */
    enum Form {
        /** Items of a list in source code. */
        LISTED,
        /** Fields between separators. */
        SEPARATED,
        /** Characters of a string, whose quotes show where a row begins and ends. */
        QUOTED,
        /** Characters of a line, which may be indented or have lost the spaces at its end. */
        BARE
    }

    Table(List<Line> rows, Form form) {
        this(rows, form, null);
    }

    static Refusal tooLarge() {
        return new Refusal(
                "This text has too many rows, or too long a row: a maze has 1 to " + Grid.MAX_SIDE + " cells a side.");
    }

    /** Refuses it for its fault, or for a size that no way of drawing a maze explains. */
    Table checked() {
        if (fault != null) {
            throw fault;
        }
        if (map(Line::trimmed).width() >= WIDEST || rows.size() > 5 * Grid.MAX_SIDE) {
            throw tooLarge();
        }
        return this;
    }

    Table with(List<Line> newRows) {
        return new Table(newRows, form, fault);
    }

    Table map(UnaryOperator<Line> change) {
        return with(rows.stream().map(change).toList());
    }

    Table withoutFirstRow() {
        return with(rows.subList(1, rows.size()));
    }

    Table withoutBlankRows() {
        return with(rows.stream().filter(row -> !row.text().isBlank()).toList());
    }

    /** The blanks with which every row begins. */
    int indent() {
        return rows.stream().mapToInt(Line::indent).min().orElse(0);
    }

    boolean isCharacters() {
        return form == Form.QUOTED || form == Form.BARE;
    }

    Line first() {
        return rows.get(0);
    }

    Line last() {
        return rows.get(rows.size() - 1);
    }

    int width() {
        return rows.stream().mapToInt(Line::length).max().orElse(0);
    }

    /** The median length, or the first row's if there are too few to tell. */
    int usualWidth() {
        return rows.size() < 3
                ? first().length()
                : rows.stream().mapToInt(Line::length).sorted().toArray()[rows.size() / 2];
    }

    boolean isRectangle() {
        return rows.stream().allMatch(row -> row.length() == first().length());
    }

    /** Whether it is a rectangle but for a few slips. */
    boolean isMostlyEven() {
        int usual = usualWidth();
        return mostRows(row -> row.length() == usual);
    }

    /** Whether two thirds of the rows are like this. */
    boolean mostRows(Predicate<Line> like) {
        return 3 * rows.stream().filter(like).count() >= 2L * rows.size();
    }

    /** How much of the text it covers. */
    int span() {
        return last().to() - first().from();
    }

    Table withFault(Refusal newFault) {
        return new Table(rows, form, newFault);
    }

    /** From top to bottom, with spaces where a row is too short. */
    String column(int index) {
        StringBuilder column = new StringBuilder();
        rows.forEach(row -> column.append(row.at(index)));
        return column.toString();
    }

    /** Where it stands, for people. */
    String place() {
        return first().number() == last().number()
                ? "line " + first().number()
                : "lines " + first().number() + "–" + last().number();
    }
}
