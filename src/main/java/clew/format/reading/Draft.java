package clew.format.reading;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.space.StateSpace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a reader has found in a file so far. Finishing it chooses the ends that the file does not mark. */
public final class Draft {
    private final MazeBuilder builder;
    private final List<String> notes;
    private final BitSet goals = new BitSet();
    private final BitSet gaps = new BitSet(); // cells just inside a gap in a thin outer wall
    private int start = Shape.NONE;
    private String startOrigin = Ends.MARKED;
    private String goalOrigin = Ends.MARKED;
    private @Nullable Ends exactEnds;
    private UnaryOperator<Maze> furnishing = maze -> maze;
    private boolean directionOpen;
    private Legend legend = Legend.NONE;
    private @Nullable Layout layout;
    private List<Layout> layouts = List.of();
    private @Nullable Alternatives<String> grids;

    /** It begins with no inner wall. */
    public Draft(Shape shape, Walls walls, List<String> notes) {
        this.builder = MazeBuilder.open(shape, walls);
        this.notes = new ArrayList<>(notes);
    }

    public MazeBuilder builder() {
        return builder;
    }

    public Grid grid() {
        return builder.grid();
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    public void start(int cell) {
        start = cell;
    }

    public void goal(int cell) {
        goals.set(cell);
    }

    /**
     * Sets the start, unless there is one already.
     *
     * @param origin the end of a sentence that begins "The start is"
     */
    public void defaultStart(int cell, String origin) {
        if (!hasStart()) {
            start = cell;
            startOrigin = origin;
        }
    }

    /** Sets the goals, unless there is one already. */
    public void defaultGoals(List<Integer> cells, String origin) {
        if (!hasGoal()) {
            cells.forEach(goals::set);
            goalOrigin = origin;
        }
    }

    /** Sets all the ends, of which there may be several or none. Finishing then chooses no others. */
    public void exactEnds(List<Integer> starts, List<Integer> goals) {
        exactEnds = new Ends(ascending(starts), Ends.MARKED, ascending(goals), Ends.MARKED);
    }

    private static List<Integer> ascending(List<Integer> cells) {
        return cells.stream().distinct().sorted().toList();
    }

    /** Says how the finished maze gets its keys, doors and heights. */
    public void furnish(UnaryOperator<Maze> furnishing) {
        this.furnishing = furnishing;
    }

    /** Records a gap in the thin outer wall beside this cell. */
    public void gap(int cell) {
        gaps.set(cell);
    }

    public boolean hasStart() {
        return start != Shape.NONE;
    }

    public boolean hasGoal() {
        return !goals.isEmpty();
    }

    public boolean isMarked() {
        return hasStart() || hasGoal();
    }

    public void legend(Legend legend) {
        this.legend = legend;
    }

    public void layout(Layout chosen, List<Layout> choices) {
        if (choices.size() > 1) {
            layout = chosen;
            layouts = choices;
        }
    }

    public void directionOpen(boolean open) {
        directionOpen = open;
    }

    public void grids(@Nullable Alternatives<String> grids) {
        this.grids = grids;
    }

    /** With no goal marked, a micromouse runs from the bottom left to the centre. */
    public void micromouseEnds() {
        if (!hasGoal()) {
            defaultStart(grid().cell(grid().rows() - 1, 0), "at the bottom left, as in micromouse");
            defaultGoals(centre(), "the centre, as in micromouse");
        }
    }

    public Reading finish(Family family) {
        return finish(family, List.of(family));
    }

    /**
     * The reading of a file that fits more than one family.
     *
     * @param families those that it could be read as
     */
    public Reading finish(Family family, List<Family> families) {

        Ends ends = exactEnds != null ? exactEnds : ends();
        return new Reading(
                furnishing.apply(builder.build(ends.starts(), ends.goals())),
                family,
                families,
                layout,
                layouts,
                grids,
                ends,
                legend,
                notes,
                directionOpen);
    }

    private Ends ends() {
        if (!hasStart() || !hasGoal()) {
            chooseEnds();
        }
        return new Ends(start, startOrigin, keptGoals(), goalOrigin);
    }

    private void chooseEnds() {
        List<Integer> openings = (builder.walls() == Walls.THIN || !(builder.shape() instanceof Grid)
                        ? gaps.stream()
                        : openCells().filter(grid()::onBorder))
                .filter(this::isNoEnd)
                .limit(3)
                .boxed()
                .toList();
        if (openings.size() == 1 && isMarked()) {
            defaultStart(openings.get(0), "the only unmarked opening in the border");
            defaultGoals(openings, "the only unmarked opening in the border");
        } else if (openings.size() == 2 && !isMarkedAtAnOpening()) {
            defaultStart(openings.get(0), "the first of the two openings in the border");
            defaultGoals(openings.subList(1, 2), "the second of the two openings in the border");
        } else {
            int first = openCells().findFirst().orElseThrow(() -> new Refusal("Every cell of this maze is a wall."));
            int last = openCells().max().orElse(first);
            // If the goal is in the start's usual place, or the start in the goal's, the two defaults are swapped.
            boolean swap = goals.get(first) || start == last;
            defaultStart(swap ? last : first, inReadingOrder(swap));
            defaultGoals(List.of(swap ? first : last), inReadingOrder(!swap));
        }
    }

    private static String inReadingOrder(boolean last) {
        return "the " + (last ? "last" : "first") + " open cell in reading order";
    }

    private boolean isNoEnd(int cell) {
        return cell != start && !goals.get(cell);
    }

    private boolean isMarkedAtAnOpening() {
        return (hasStart() ? IntStream.of(start) : goals.stream())
                .anyMatch(cell -> builder.walls() == Walls.THIN ? gaps.get(cell) : grid().onBorder(cell));
    }

    private List<Integer> centre() {
        Grid grid = grid();
        return IntStream.of((grid.rows() - 1) / 2, grid.rows() / 2)
                .flatMap(row ->
                        IntStream.of((grid.cols() - 1) / 2, grid.cols() / 2).map(col -> grid.cell(row, col)))
                .boxed()
                .toList();
    }

    private IntStream openCells() {
        return builder.shape().cells().filter(cell -> !builder.isWall(cell));
    }

    /** Of too many goals the nearest by walking are kept, so that the shortest way to any goal stays what it was. */
    private List<Integer> keptGoals() {
        if (goals.cardinality() <= Maze.MAX_GOALS) {
            return goals.stream().boxed().toList();
        }
        note("The file marks %d goals, and a maze has at most %d. Those nearest to the file's start were kept."
                .formatted(goals.cardinality(), Maze.MAX_GOALS));
        StateSpace walls = StateSpace.of(builder.build(start, List.of(start)));
        List<Integer> nearest = new ArrayList<>();
        BitSet seen = new BitSet();
        seen.set(start);
        for (Deque<Integer> queue = new ArrayDeque<>(List.of(start));
                !queue.isEmpty() && nearest.size() < Maze.MAX_GOALS; ) {
            int cell = queue.remove();
            if (goals.get(cell)) {
                nearest.add(cell);
            }
            for (int near : walls.neighbours(cell)) {
                if (!seen.get(near)) {
                    seen.set(near);
                    queue.add(near);
                }
            }
        }
        // If no goal can be reached, any will do.
        return (nearest.isEmpty() ? goals.stream().boxed() : nearest.stream())
                .limit(Maze.MAX_GOALS)
                .sorted()
                .toList();
    }
}
