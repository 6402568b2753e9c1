package clew.learn.testing;

import static java.util.Comparator.comparingInt;

import clew.learn.check.Check;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.space.Order;
import clew.space.Problem;
import clew.space.StateSpace;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a program printed for one maze, read both ways.
 *
 * @param output without any bare copy of the maze, whose digits could pass for cells, or its floor for a drawn path
 * @param echoes whether there was such a copy
 */
record Transcript(Sketch maze, String output, boolean echoes, ParsedOutput visits, ParsedOutput path) {
    private static final Pattern DENIAL = Pattern.compile("(?i)\\bno (?:\\w++ )?(?:path|route|solution|way)"
            + "|\\bnot (?:be )?(?:found|reach|solv)|\\bun(?:reachable|solvable)|\\bimpossible");
    private static final Pattern NO_VALUE = Pattern.compile("(?im)^(?:-1|none|null|nil|false|no|\\[])$");
    private static final Pattern NAMED_PATH =
            Pattern.compile("(?im)^(?:\\w++ )?(?:path|route|solution)(?: found| is)? ?[:=]([^\\p{L}\\n]*+)$");
    private static final Pattern PAIR = Pattern.compile("(?<!\\d)(\\d{1,9}+), ?(\\d{1,9}+)");
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s,'\"\\[\\]]");

    static Transcript of(Sketch maze, String whole, Plan plan, Coordinates coordinates) {
        String copy = "(?m)^" + Pattern.quote(plan.symbols().write(maze)) + "$";
        String lines = whole.replace("\r\n", "\n");
        String output = lines.replaceAll(copy, "");
        StateSpace moves = new Problem(maze.maze(), Order.DEFAULT, false).space();
        Check check = new Check(moves, plan.solver(), null, false, Subject.VISITS);
        return new Transcript(
                maze,
                output,
                !output.equals(lines),
                new ParsedOutput(output, check.judge(), coordinates, List.of()),
                new ParsedOutput(output, check.withOtherSubject().judge(), coordinates, List.of()));
    }

    static boolean deniesPath(String text) {
        return DENIAL.matcher(text).find() || NO_VALUE.matcher(text).find();
    }

    /**
     * Whether the last line says in words that there is no path. {@code None} does not count, since it is often only
     * what a function returned.
     */
    boolean endsInDenial() {
        String text = output.strip();
        return DENIAL.matcher(text.substring(text.lastIndexOf('\n') + 1)).find();
    }

    ParsedOutput as(Subject subject) {
        return subject == Subject.VISITS ? visits : path;
    }

    boolean isEmpty() {
        return output.isBlank() && !echoes;
    }

    boolean hasRightAnswer() {
        return visits.isRight() || path.isRight();
    }

    boolean hasNoCells() {
        return visits.spots.isEmpty() && path.spots.isEmpty();
    }

    /** Whether it begins at the start or the goal, as a path does and a last frontier does not. */
    boolean beginsAtAnEnd(ParsedOutput answer) {
        List<Spot> ends = List.of(maze.spot(maze.start()), maze.spot(maze.goal()));
        return ends.contains(answer.spots.get(0)) && !answer.isCalledFrontier();
    }

    /** The visits, right or wrong, if any cells spread as a search does and are not called something else. */
    Optional<ParsedOutput> search() {
        Stream<ParsedOutput> likeliest = visits.fits() || visits.doubt != null
                ? Stream.of(visits)
                // Each visit may be printed beside its parent, and the reader may have taken the parents, so other
                // cells on the same lines are tried first.
                : Stream.concat(
                        visits.others().filter(other -> other.sharesLinesWith(visits) && other.fits()),
                        Stream.of(visits));
        return Stream.concat(likeliest, visits.others())
                .filter(answer -> (answer.doubt == null || answer.fits()) && answer.branches() && beginsAtStart(answer))
                .filter(answer -> !answer.isCalledPath() || path.follows(answer))
                .filter(answer -> !answer.isCalledFrontier() || !path.isRight())
                .findFirst();
    }

    /** These visits, and a second list of the same cells if there is one, in the order of the output. */
    List<ParsedOutput> copiesOf(ParsedOutput search) {
        return Stream.concat(Stream.of(visits), visits.others())
                .filter(other -> other.spots.equals(search.spots) && !other.sharesLinesWith(search))
                .findFirst()
                .map(copy -> copy.follows(search) ? List.of(search, copy) : List.of(copy, search))
                .orElse(List.of(search));
    }

    /** The cells of the one line that is labelled as the path, however few. The reader takes so few for a title. */
    Optional<List<Spot>> namedPath() {
        List<String> lists = NAMED_PATH
                .matcher(output)
                .results()
                .limit(2)
                .map(line -> line.group(1).strip())
                .toList();
        if (lists.size() != 1) {
            return Optional.empty();
        }
        List<Spot> cells = PAIR.matcher(lists.get(0))
                .results()
                .map(pair -> new Spot(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))))
                .toList();
        return cells.isEmpty() && !lists.get(0).equals("[]") ? Optional.empty() : Optional.of(cells);
    }

    /**
     * Whether the cells begin at the start or beside it, also with the column first or counted from 1. A printed set
     * seldom does. A sorted list is ruled out, since it is in no search's order.
     */
    private boolean beginsAtStart(ParsedOutput answer) {
        List<Spot> spots = answer.spots;
        Spot first = spots.get(0);
        Spot start = maze.spot(maze.start());
        boolean sorted = spots.equals(spots.stream()
                .sorted(comparingInt(Spot::row).thenComparingInt(Spot::col))
                .toList());
        return !sorted
                && (Math.abs(start.row() - first.row()) + Math.abs(start.col() - first.col()) <= 1
                        || Stream.of(first, new Spot(first.row() - 1, first.col() - 1))
                                .anyMatch(spot ->
                                        spot.equals(start) || spot.swapped().equals(start)));
    }

    /**
     * Whether a drawing of the maze shows the path, where it can only run straight. The reader does not look for
     * these, since one line, or a maze with no mark in it, could be anything.
     */
    boolean drawsStraightPath(Symbols symbols) {
        if (!maze.hasPath() || deniesPath(output) || isEmpty()) {
            return false;
        } else if (maze.apart(maze.start(), maze.goal()) == 1) {
            return true;
        }
        // Once the blanks and commas between cells are removed, a maze one cell wide is a single line or a column of
        // short lines.
        List<String> lines = TerminalText.uncoloured(output)
                .lines()
                .map(line -> BETWEEN_CELLS.matcher(line).replaceAll(""))
                .filter(line -> line.codePointCount(0, line.length()) <= maze.cols())
                .toList();
        List<String> strips = maze.rows() == 1 ? lines : maze.cols() == 1 ? List.of(String.join("", lines)) : List.of();
        int marks = maze.apart(maze.start(), maze.goal()) - 1;
        String plain = Pattern.quote(symbols.of(Sketch.FLOOR) + symbols.of(Sketch.WALL));
        Pattern drawn = Pattern.compile("([^" + plain + "])\\1{" + (marks - 1) + "}");
        String ends = "[" + Pattern.quote(symbols.of(Sketch.START) + symbols.of(Sketch.GOAL)) + "]";
        return strips.stream().map(strip -> strip.replaceAll(ends, "")).anyMatch(drawn.asPredicate());
    }
}
