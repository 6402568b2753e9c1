package clew.learn.worksheet;

import clew.Refusal;
import clew.draw.Typeface;
import clew.format.mask.WordMask;
import clew.generate.catalogue.Recipe;
import clew.generate.level.SizeLadder;
import clew.maze.Maze;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask;
import clew.solve.Solution;
import clew.space.Order;
import clew.space.Problem;
import java.awt.geom.Rectangle2D;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides a class set. One that could not be printed legibly is refused.
 *
 * @param recipe what the mazes are like; its seed is the set's, from which theirs are drawn. Under a level, its size
 *     gives only the proportions by which the page is laid out
 * @param grading counts only where the exercise is to find the way
 * @param title may be empty
 * @param order the order in which the answer's search tries directions, where cells are square
 * @param keys whether answer keys follow
 */
public record Worksheet(
        Recipe recipe,
        Grading grading,
        int count,
        int perPage,
        Paper paper,
        String title,
        boolean nameLine,
        Exercise exercise,
        Order order,
        boolean keys) {
    public static final int MAX_COUNT = 300;
    public static final int MIN_SIDE = 2;
    public static final int MAX_SIDE = 60;
    public static final int MAX_TITLE = 80;
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    /** The most that a maze may take of a page that it shares with a table, in points. */
    static final double HEIGHT_ABOVE_TABLE = 310;

    private static final int MAX_WORD_COLS = 160;
    private static final double MILLIMETRE = 72 / 25.4;

    /** The narrowest cell that a pencil can follow, in points. */
    static final double LEAST_CELL = 2 * MILLIMETRE;

    /** In a round maze "outward" can mean several cells. */
    static final String OUTWARD_ORDER = " Where several ways lead outward, take them anticlockwise around the"
            + " middle; in the middle cell, begin at the top.";

    public Worksheet {
        if (count < 1 || count > MAX_COUNT || !PER_PAGE.contains(perPage)) {
            throw new Refusal("A set has 1 to " + MAX_COUNT + " mazes, with 1, 2, 4 or 6 to a page.");
        }
        title = printable(title);
        grading = exercise.numbered() ? Grading.BY_SIZE : grading;
        perPage = exercise.tabled() ? 1 : perPage;
        order = recipe.rooms().square().isPresent() ? order : Order.DEFAULT;
        if (!hasRoom(recipe, perPage, paper, exercise)) {
            throw tooLarge(recipe, perPage, paper, exercise);
        }
    }

    /** A word needs more columns than other mazes, and far fewer rows. */
    public static int maxCols(@Nullable Mask mask) {
        return mask instanceof WordMask ? MAX_WORD_COLS : MAX_SIDE;
    }

    /** Whether the cells would be large enough for the exercise. */
    public static boolean hasRoom(Recipe recipe, int perPage, Paper paper, Exercise exercise) {
        Tiling cells = recipe.cells();
        double scale = exercise.tabled()
                ? Math.min(
                        roomAboveTable(paper).getWidth() / cells.width(),
                        roomAboveTable(paper).getHeight() / cells.height())
                : usualSlots(recipe, perPage, paper, exercise).fitting(cells).scale(cells);
        return scale >= leastCell(exercise, cells);
    }

    private static Rectangle2D roomAboveTable(Paper paper) {
        double ruler = LabelledBoard.RULER;
        return new Rectangle2D.Double(0, 0, paper.width() - 2 * Slots.MARGIN - ruler, HEIGHT_ABOVE_TABLE - ruler);
    }

    private static double leastCell(Exercise exercise, Tiling cells) {
        return exercise.tabled() ? LabelledBoard.leastCell(cells) : exercise.numbered() ? 5 * MILLIMETRE : LEAST_CELL;
    }

    /** The width of a page in points, which is the paper's height if it is turned. */
    public double pageWidth() {
        return slots().pageWidth();
    }

    public double pageHeight() {
        return slots().pageHeight();
    }

    /** The run that answers the exercise on this maze. */
    Solution solve(Maze maze) {
        return exercise.solver().program(new Problem(maze, order, false)).run();
    }

    /** What the pupil is to do. */
    String task() {
        return exercise.task(orderWords()) + (exercise.numbered() && isRound(recipe.rooms()) ? OUTWARD_ORDER : "");
    }

    /** What a key shows. */
    String answer() {
        return exercise.answer(orderWords());
    }

    private String orderWords() {
        return recipe.rooms().square().isPresent()
                ? order.words()
                : recipe.rooms().portOrder();
    }

    private static boolean isRound(Tiling tiling) {
        return tiling.kind() == TilingKind.ROUND;
    }

    Slots slots() {
        Slots usual = usualSlots(recipe, perPage, paper, exercise);
        return exercise.tabled() ? usual : usual.fitting(recipe.cells());
    }

    private static Slots usualSlots(Recipe recipe, int perPage, Paper paper, Exercise exercise) {
        return new Slots(paper, perPage, !exercise.numbered() ? 1 : isRound(recipe.rooms()) ? 4 : 3);
    }

    /** The most cells that a maze can have, as far as is known before any is made. */
    public int mostCells() {
        return grading.hasLevel() ? SizeLadder.MAX_CELLS : recipe.cells().size();
    }

    /** The pages of puzzles. As many again hold the keys. */
    public int puzzlePages() {
        return (count + perPage - 1) / perPage;
    }

    public int pages() {
        return (keys ? 2 : 1) * puzzlePages();
    }

    /** The index of the first maze on a page of puzzles or of keys. Pages count from 1. */
    int firstOn(int page) {
        return (page - 1) % puzzlePages() * perPage;
    }

    /** How many mazes the set has up to the end of a page. */
    public int countUpTo(int page) {
        return Math.min(count, firstOn(page) + perPage);
    }

    private static String printable(String typed) {
        // Some keyboards send an accent apart from its letter.
        String title = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("[\\s\\p{Zs}]+", " ")
                .strip();
        int length = title.codePointCount(0, title.length());
        if (length > MAX_TITLE) {
            throw new Refusal("A title has at most " + MAX_TITLE + " characters, and this one has " + length + ".");
        }
        for (int character : title.codePoints().toArray()) {
            if (!Typeface.canPrint(character)) {
                String shown = Character.isISOControl(character) ? "" : "“" + Character.toString(character) + "” ";
                String name = Objects.requireNonNullElse(Character.getName(character), "unassigned");
                throw new Refusal(String.format(
                        Locale.ROOT,
                        "The title has a character that cannot be printed: %s(U+%04X, %s). Titles may use Latin, Greek and Cyrillic letters.",
                        shown,
                        character,
                        name.toLowerCase(Locale.ROOT)));
            }
        }
        return title;
    }

    private static Refusal tooLarge(Recipe recipe, int perPage, Paper paper, Exercise exercise) {
        Rectangle2D room = exercise.tabled()
                ? roomAboveTable(paper)
                : usualSlots(recipe, perPage, paper, exercise).slot(0);
        Tiling cells = recipe.cells();
        double least = leastCell(exercise, cells);
        int rows = most(MAX_SIDE, side -> cells(recipe, side, MIN_SIDE).height() * least <= room.getHeight());
        int cols = most(
                maxCols(recipe.mask()),
                side -> cells(recipe, isRound(cells) ? side : MIN_SIDE, side).width() * least <= room.getWidth());
        String largest = isRound(cells) ? Math.min(rows, cols) + " rings" : rows + " rows and " + cols + " columns";
        return new Refusal("The cells would be too small "
                + (exercise.tabled() ? "to read" : exercise.numbered() ? "to write in" : "for a pencil")
                + (exercise.tabled() ? ". Above a table" : ". With " + perPage + " to a page")
                + ", a maze can have up to " + largest
                + ". Choose a smaller size" + (recipe.mask() instanceof WordMask ? " or a shorter word" : "")
                + (perPage > 1 ? ", or fewer to a page." : "."));
    }

    private static Tiling cells(Recipe like, int rows, int cols) {
        return new Recipe(like.generator(), like.rooms().kind().of(rows, cols), 0, like.walls()).cells();
    }

    private static int most(int limit, IntPredicate fits) {
        return IntStream.rangeClosed(MIN_SIDE, limit).takeWhile(fits).max().orElse(MIN_SIDE);
    }
}
