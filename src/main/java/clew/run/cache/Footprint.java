package clew.run.cache;

import clew.format.MazeReader;
import clew.format.saved.GraphWriter;
import clew.run.compare.Comparison;
import clew.run.replay.Viewport;
import clew.run.walk.MoveGraph;
import clew.shape.Tiling;
import clew.view.TraceTable;
import java.util.function.IntToLongFunction;

/**
 * The most heap that a request needs to make its answer, beside the maze or run that it makes it from. A controller
 * names the kind of answer, and the figures are all here. The benchmark {@code Memory} checks them against the heap.
 */
public final class Footprint {
    private static final long KB = 1 << 10;
    private static final long MB = 1 << 20;
    private static final long WHOLE_BOARD = Math.max(Viewport.WHOLE_SIDE * Viewport.WHOLE_SIDE, Tiling.MAX_CELLS);

    /** A redirect, or a small file that is already made. */
    public static final Footprint LITTLE = new Footprint(cells -> 256 * KB);

    /** A page with a board on it. */
    public static final Footprint PAGE = pages(1);

    /** A page with many small boards. */
    public static final Footprint CATALOGUE = new Footprint(cells -> MB);

    public static final Footprint COMPARISON = pages(Comparison.MAX_SOLVERS);

    /** A page of Predict, whose questions follow the search from its start. */
    public static final Footprint QUIZ = new Footprint(cells -> PAGE.bytes(cells) + 24L * cells);

    /** A page that lists a program's cells again. */
    public static final Footprint CHECKED_PAGE = new Footprint(cells -> PAGE.bytes(cells) + 2 * MB);

    /** A batch of a recorded program's frames, which is cut short at 256 KB, and the layers that one is drawn from. */
    public static final Footprint RECORDED_STEPS = new Footprint(cells -> MB + Math.min(8 * MB, 32L * cells));

    public static final Footprint OVERVIEW = new Footprint(cells -> 4 * MB + 2L * cells);

    public static final Footprint SLIDE = new Footprint(cells -> 16 * MB);

    /** A link's picture of up to four boards. */
    public static final Footprint PREVIEW = new Footprint(cells -> 4 * MB + 256 * Math.min(cells, WHOLE_BOARD));

    public static final Footprint RECORDED_PREVIEW =
            new Footprint(cells -> PREVIEW.bytes(cells) + RECORDED_STEPS.bytes(cells));
    public static final Footprint MAZE_TEXT = new Footprint(cells -> 256 * KB + 40L * cells);

    /** A line for each cell and for each way out of it. */
    public static final Footprint MAZE_GRAPH =
            new Footprint(cells -> 256 * KB + 1200L * Math.min(cells, GraphWriter.MAX_CELLS));

    public static final Footprint MAZE_PICTURE =
            new Footprint(cells -> MB + 15 * MB * Math.min(cells, 800) / 800 + 48L * cells);

    private final IntToLongFunction bytes;
    private final boolean slow;

    private Footprint(IntToLongFunction bytes) {
        this(bytes, false);
    }

    private Footprint(IntToLongFunction bytes, boolean slow) {
        this.bytes = bytes;
        this.slow = slow;
    }

    private static Footprint pages(int boards) {
        return new Footprint(cells -> 384 * KB + 176L * boards * Math.min(cells, WHOLE_BOARD));
    }

    /** Frames of the player, or of each solver in a comparison. */
    public static Footprint frames(int count, int boards) {
        return new Footprint(cells -> 32 * KB + boards * (8 * KB * count + 56 * Math.min(cells, WHOLE_BOARD)));
    }

    /** A GIF of so many frames, each of which draws so many cells. One is held at a time, beside the file. */
    public static Footprint gif(int frames, int drawn) {
        return new Footprint(cells -> 10 * MB + 256L * drawn + 32 * KB * frames, true);
    }

    /** The same as a PDF, whose pages are held compressed until they are copied into the file. */
    public static Footprint slides(int pages, int drawn) {
        return new Footprint(cells -> 6 * MB + 256L * drawn + 4L * pages * (3L * KB + 48L * drawn), true);
    }

    /** The page of a walk, which holds every move that can be made. Its size is that of a search of the maze, in cells. */
    public static Footprint walk(int size) {
        long states = Math.min(MoveGraph.MAX_STATES, size);
        return new Footprint(cells -> PAGE.bytes(cells) + 400L * cells + 640 * states, states > 5000);
    }

    /** Steps with their captions, as a list. */
    public static Footprint captions(int count) {
        return new Footprint(cells -> 128 * KB + 768L * count);
    }

    /** A table of so many steps at most, which is written as it is made. */
    public static Footprint table(int rows) {
        return new Footprint(cells -> MB + 320 * Math.min(rows, 8L * cells));
    }

    /** A trace table of so many rows at most, with its frontiers folded like this. */
    public static Footprint traceTable(int rows, TraceTable.Fold fold) {
        return new Footprint(
                cells -> MB + Math.min(8 * MB, 16 * KB * cells) + (fold.bytes() + 200L) * Math.min(rows, cells));
    }

    /** A route as JSON, and perhaps the visits or a list of all routes too. */
    public static Footprint route(boolean withVisits, boolean withAllRoutes) {
        return new Footprint(cells -> (withAllRoutes ? 3 * MB : 64 * KB) + (withVisits ? 36L : 16L) * cells);
    }

    /** Copying a request's body, in pieces and then whole. */
    public static Footprint copy(int length) {
        return new Footprint(cells -> 64 * KB + 2L * length);
    }

    /** Reading a maze file, and a page that shows it. */
    static Footprint reading(byte[] file) {
        long working = MazeReader.workingBytes(file);
        return new Footprint(cells -> working + PAGE.bytes((int) Math.min(working, WHOLE_BOARD)));
    }

    /** Reading a recorded program of this length, and packing it for the store. */
    public static Footprint recording(int length) {
        return new Footprint(cells -> MB + Math.min(40 * MB, MB + 24L * length) + 4L * length);
    }

    /** A recorded program's page, which lists so many characters and lines of source. */
    public static Footprint source(int characters, int lines) {
        long coloured = 256L * Math.min(characters / 2, 30_000);
        return new Footprint(
                cells -> RECORDED_STEPS.bytes(cells) + PAGE.bytes(cells) + coloured + 32L * characters + 512L * lines);
    }

    /**
     * Converts the bytes that a run's inputs hold into a size in cells. It allows for twice those bytes, since reading
     * the inputs takes as much again.
     */
    public static int cellsIn(long bytes) {
        return (int) Math.min(Integer.MAX_VALUE, bytes / 32);
    }

    /** Decoding a posted form or JSON object of this length. */
    public static Footprint form(int length) {
        return new Footprint(cells -> 64 * KB + 9L * length);
    }

    /** Reading so many characters that a program printed, checking them, and showing them again. */
    public static Footprint printout(int characters) {
        long read = Math.min(characters, 5_000_000);
        return new Footprint(cells -> echo(characters).bytes(cells) + Math.max(32 * read, 10 * read + 36L * cells));
    }

    /** Judging a tested program's run, whose output is read both as visits and as a path. */
    public static Footprint testedRun(int characters) {
        return new Footprint(cells -> 512 * KB + 64L * characters, characters > 20_000);
    }

    /** A page that shows so many pasted characters again, each of which may have to be escaped. */
    public static Footprint echo(int characters) {
        return new Footprint(cells -> PAGE.bytes(cells) + 6L * characters);
    }

    /** Predict's table of scores for a paste of so many characters, and the round that is being scored. */
    public static Footprint scores(int characters) {
        long read = Math.min(characters, 2_000_000);
        return new Footprint(
                cells -> echo(characters).bytes(cells) + Math.min(8 * MB, 400 * read) + 16 * read + 24L * cells);
    }

    /** The problems' page, with a paste of so many characters shown again and its answer. */
    public static Footprint problems(int characters) {
        return new Footprint(cells -> 2 * MB + 9L * characters);
    }

    /**
     * Choosing a class set's mazes, of up to so many cells, and drawing one page of them. Thousands of mazes may be tried,
     * which takes long unless they are small.
     */
    public static Footprint classSet(int count, int mostCells) {
        return new Footprint(cells -> 4 * MB + (1000 + 2L * count) * mostCells, mostCells > 400);
    }

    /** A class set's PDF, with so many cells drawn on all its pages. It is held about four times while it is saved. */
    public static Footprint classPdf(int pages, long drawn, Tiling tiling, boolean numbered) {
        // Only the walls of squares merge into long lines.
        long perCell = (tiling.square().isPresent() ? 20L : 60L) + (numbered ? 40 : 0);
        return new Footprint(cells -> 6 * MB + 32 * KB * pages + perCell * drawn, drawn > 20_000 || pages > 60);
    }

    /** The same page or frames with a side view, whose size does not depend on the run's. */
    public Footprint withSideView() {
        return plus(3 * MB);
    }

    /** The same frames, of which so many have the small copies of a search's layers. */
    public Footprint withLayers(int frames) {
        return plus(128 * KB * frames);
    }

    Footprint plus(long more) {
        return new Footprint(cells -> bytes(cells) + more, slow);
    }

    long bytes(int cells) {
        return bytes.applyAsLong(cells);
    }

    boolean isSlow() {
        return slow;
    }
}
