package clew.format.text;

import clew.format.reading.Cell;
import clew.format.reading.Draft;
import clew.shape.Grid;
import clew.shape.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the text round a grid says of its start and goal, by name or as bare numbers beside its size. */
final class StatedEnds {
    static final String START = "(?:start|source|src|begin|entrance|entry|origin)";
    static final String GOAL = "(?:goal|end|dest|target|finish|exit)";
    private static final String NAME = "(?i)(?<![a-z])%s[a-z_]{0,12}+[\"']?";
    private static final String PAIR =
            "[^\\d\\n;+*-]{1,40}?(\\d{1,4})\\s*+[, ]\\s*+(?:[\"']?\\w{1,12}[\"']?\\s*+[:=]\\s*+)?(\\d{1,4})(?![\\d.]|\\s*+,\\s*+\\d)";
    private static final Pattern NAMED_START = Pattern.compile(NAME.formatted(START) + PAIR);
    private static final Pattern NAMED_GOAL = Pattern.compile(NAME.formatted(GOAL) + PAIR);

    static final String CELL = "[(\\[{]\\s*+(\\d{1,4})\\s*+,\\s*+(\\d{1,4})\\s*+[)\\]}]";
    /** Both at once, as in start, end = (0, 2), (2, 0) or in solve(maze, (0, 2), (2, 0)). */
    private static final Pattern BOTH = Pattern.compile("(?:" + NAME.formatted(START)
            + "\\s*+,\\s*+\\w++\\s*+=|\\w\\(\\w++,)\\s*+" + CELL + "\\s*+,\\s*+" + CELL + "(?!\\s*+,\\s*+[(\\[{])");

    private static final Pattern COMMENT = Pattern.compile("#|//|--|%|\\*");
    private static final Pattern ACROSS_FIRST = Pattern.compile("(?i)(?:\\b|_|start|end|goal)x[\"']?\\s*+[:=]");

    private final Surroundings text;
    private final Grid grid;
    private final List<String> notes;
    private @Nullable End start;
    private @Nullable End goal;
    private boolean sized;
    private boolean widthFirst;

    /** @param bare whether it is two numbers alone, as contests write them, which are as often counted from 1 */
    private record End(Cell numbers, Line line, boolean bare) {}

    /** One way to read two numbers as a cell. */
    private record Counting(boolean acrossFirst, int from) {
        Cell cell(End end) {
            int first = end.numbers.row() - from;
            int second = end.numbers.col() - from;
            return acrossFirst ? new Cell(second, first) : new Cell(first, second);
        }

        String origin(End end) {
            return "given on line %d, read as %s from %d"
                    .formatted(end.line.number(), acrossFirst ? "x, y" : "row, column", from);
        }
    }

    StatedEnds(Surroundings text, Grid grid, List<String> notes) {
        this.text = text;
        this.grid = grid;
        this.notes = notes;
        List<End> bare = withoutSize(text.adjoining(NumberLines::isOne));
        start = find(NAMED_START, 1)
                .or(() -> find(BOTH, 1))
                .orElse(bare.size() == 2 || (sized && bare.size() == 1) ? bare.get(0) : null);
        goal = find(NAMED_GOAL, 1)
                .filter(end -> !BOTH.matcher(end.line.text()).find())
                .or(() -> find(BOTH, 3))
                .orElse(bare.size() == 2 ? bare.get(1) : null);
    }

    /**
     * The nearest to the grid, and one that is commented out only if there is no other.
     *
     * @param group the first of the pattern's two groups that hold the numbers
     */
    private Optional<End> find(Pattern pattern, int group) {
        return text.lines().stream()
                .sorted(Comparator.comparing(
                        line -> COMMENT.matcher(line.text()).lookingAt()))
                .flatMap(line -> pattern.matcher(line.text())
                        .results()
                        .map(pair ->
                                new Cell(Integer.parseInt(pair.group(group)), Integer.parseInt(pair.group(group + 1))))
                        .map(cell -> new End(cell, line, false)))
                .findFirst();
    }

    /** The pairs of numbers that are left when the size, and a count of cases before it, are taken away. */
    private List<End> withoutSize(List<Line> lines) {
        List<End> pairs = new ArrayList<>();

        for (Line line : lines) {
            List<Integer> numbers = NumberLines.numbers(line);
            if (numbers.size() == 1 && (numbers.get(0) == grid.rows() || numbers.get(0) == grid.cols())) {
                text.use(line);
                sized = true;
            }
            for (int i = 0; i + 1 < numbers.size(); i += 2) {
                Cell pair = new Cell(numbers.get(i), numbers.get(i + 1));
                boolean size = pair.equals(new Cell(grid.rows(), grid.cols()))
                        || pair.equals(new Cell(grid.cols(), grid.rows()));
                if (size && !sized && text.isBefore(line)) {
                    sized = true;
                    widthFirst = pair.row() != grid.rows();
                    if (numbers.size() == 2) {
                        text.use(line);
                    }
                } else if (numbers.size() % 2 == 0) {
                    pairs.add(new End(pair, line, !line.holds("([")));
                }
            }
        }
        if (!sized && pairs.size() % 2 == 1 && text.isBefore(pairs.get(0).line) && pairs.get(0).bare) {
            requireNoSize(pairs.get(0));
        }
        return pairs;
    }

    /** Two numbers of which just one is a side of the grid are its size, and a row or column has gone missing. */
    private void requireNoSize(End pair) {
        if (pair.numbers.row() == grid.rows() || pair.numbers.col() == grid.cols()) {
            throw pair.line.refusal("gives a size of %d by %d, and the grid has %d rows of %d cells."
                    .formatted(pair.numbers.row(), pair.numbers.col(), grid.rows(), grid.cols()));
        }
    }

    /** Every cell that the start and goal could be, however they are counted. None unless both are stated. */
    List<Cell> everyMeaning() {
        return stated().size() < 2
                ? List.of()
                : countings()
                        .flatMap(counting -> stated().stream().map(counting::cell))
                        .toList();
    }

    /** The likeliest first, of those that keep the ends inside the grid. */
    private Stream<Counting> countings() {
        return Stream.of(widthFirst, !widthFirst)
                .flatMap(acrossFirst -> Stream.of(new Counting(acrossFirst, 0), new Counting(acrossFirst, 1)))
                .filter(counting ->
                        stated().stream().allMatch(end -> counting.cell(end).in(grid) != Shape.NONE));
    }

    /** As row and column from 0. */
    List<Cell> cells() {
        return stated().stream().map(End::numbers).toList();
    }

    /** For a reader that knows how the text counts. The line is struck off. */
    Optional<Cell> takeStart() {
        return take(start);
    }

    Optional<Cell> takeGoal() {
        return take(goal);
    }

    private Optional<Cell> take(@Nullable End end) {
        // Two numbers alone that have no second pair beside them are more likely a size.
        if (end == null || (end.bare && goal == null)) {
            return Optional.empty();
        }
        text.use(end.line);
        return Optional.of(end.numbers);
    }

    private List<End> stated() {
        return Stream.of(start, goal).flatMap(Stream::ofNullable).toList();
    }

    /**
     * Gives the draft the ends that it does not mark, counted in the way that puts them on open cells.
     *
     * @return a question, if two ways of counting do
     */
    Optional<String> place(Draft draft) {
        start = draft.hasStart() ? null : start;
        goal = draft.hasGoal() ? null : goal;
        List<End> ends = stated();
        if (ends.isEmpty()) {
            return Optional.empty();
        }
        List<Counting> fitting = fitting(draft);
        if (fitting.isEmpty()) {
            notes.add("Line " + ends.get(0).line.number()
                    + " names an end of the maze, but it is no open cell, however it is counted.");
            return Optional.empty();
        }
        Counting taken = fitting.get(0);
        boolean saysX = ends.stream()
                .anyMatch(end -> ACROSS_FIRST.matcher(end.line.text()).find());
        Optional<Counting> rival = fitting.stream()
                .filter(other ->
                        other.acrossFirst == taken.acrossFirst ? ends.get(0).bare : saysX && other.from == taken.from)
                .filter(other -> !named(other).equals(named(taken)))
                .findFirst();
        if (start != null) {
            draft.defaultStart(taken.cell(start).in(grid), taken.origin(start));
        }
        if (goal != null) {
            draft.defaultGoals(List.of(taken.cell(goal).in(grid)), taken.origin(goal));
        }
        ends.forEach(end -> text.use(end.line));
        return rival.map(
                other -> "The numbers from line %d on may mean %s, or else %s. Which cells are the start and the goal?"
                        .formatted(ends.get(0).line.number(), named(taken), named(other)));
    }

    /** Whether they stand on walls however they are counted, though inside the grid. */
    boolean areBlocked(Draft draft) {
        return countings().findAny().isPresent() && fitting(draft).isEmpty();
    }

    private List<Counting> fitting(Draft draft) {
        return countings()
                .filter(counting -> stated().stream()
                        .noneMatch(
                                end -> draft.builder().isWall(counting.cell(end).in(grid))))
                .toList();
    }

    private String named(Counting counting) {
        return stated().stream()
                .map(end -> grid.name(counting.cell(end).in(grid)))
                .collect(Collectors.joining(" to "));
    }
}
