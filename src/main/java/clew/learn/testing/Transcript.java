package clew.learn.testing;

import static java.util.stream.Collectors.joining;

import clew.learn.check.Check;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a program printed for one maze, read both ways. */
record Transcript(Sketch maze, String output, Answer visits, Answer path) {
    private static final Pattern DENIAL = Pattern.compile("(?im)\\bno (?:\\w++ )?(?:path|route|solution|way)"
            + "|\\bnot (?:be )?(?:found|reach|solv)|\\bun(?:reachable|solvable)|\\bimpossible"
            + "|^(?:-1|none|null|nil|false|no|\\[])$");

    static Transcript of(Sketch maze, String output, Solver solver, Coordinates coordinates) {
        Check check = new Check(new Problem(maze.maze(), Order.DEFAULT, false).space(), solver, null, false, Subject.VISITS);
        return new Transcript(
                maze,
                output,
                new Answer(output, check.judge(), coordinates, List.of()),
                new Answer(output, check.withOtherSubject().judge(), coordinates, List.of()));
    }

    static boolean deniesPath(String text) {
        return DENIAL.matcher(text).find();
    }

    Answer as(Subject subject) {
        return subject == Subject.VISITS ? visits : path;
    }

    boolean hasRightAnswer() {
        return visits.isRight() || path.isRight();
    }

    boolean hasNoCells() {
        return visits.spots.isEmpty() && path.spots.isEmpty();
    }

    /** The visits, right or wrong, if any cells spread as a search does and are not called something else. */
    Optional<Answer> search() {
        return Stream.concat(Stream.of(visits).filter(first -> first.doubt == null), visits.others())
                .filter(answer -> answer.doubt == null && answer.branches() && beginsAtStart(answer))
                .filter(answer -> !answer.isCalledPath() || path.follows(answer))
                .filter(answer -> !answer.isCalledFrontier() || !path.isRight())
                .findFirst();
    }

    /** Or beside it, or there under other names for the cells. A sorted list or a set seldom does. */
    private boolean beginsAtStart(Answer answer) {
        Spot first = answer.spots.get(0);
        Spot start = maze.spot(maze.start());
        return Stream.of(start, new Spot(/* row= */ start.col(), /* col= */ start.row()))
                .anyMatch(named -> Math.abs(named.row() - first.row()) + Math.abs(named.col() - first.col()) <= 1
                        || first.equals(new Spot(named.row() + 1, named.col() + 1)));
    }

    /**
     * Whether a drawing of the maze shows the path, where it can only run straight. The reader does not look for
     * these, since one line, or a maze with no mark in it, could be anything.
     */
    boolean drawsStraightPath(Symbols symbols) {
        if (!maze.hasPath() || deniesPath(output) || output.isBlank()) {
            return false;
        } else if (maze.apart(maze.start(), maze.goal()) == 1) {
            return true;
        }
        int first = Math.min(maze.start(), maze.goal());
        int last = Math.max(maze.start(), maze.goal());
        List<String> lines = Words.uncoloured(output).lines().toList();
        Stream<String> strips = maze.rows() == 1
                ? lines.stream()
                : maze.cols() == 1 ? Stream.of(column(lines)) : Stream.empty();
        return strips.flatMap(strip -> Stream.of(strip, strip.replaceAll("[\\s,'\"\\[\\]]", "")))
                .map(strip -> strip.codePoints().mapToObj(Character::toString).toList())
                .filter(signs -> signs.size() > last && signs.size() <= maze.size())
                .anyMatch(signs -> IntStream.range(first + 1, last)
                        .allMatch(cell -> !signs.get(cell).equals(symbols.of(maze.at(cell)))
                                && !signs.get(cell).isBlank()));
    }

    private String column(List<String> lines) {
        List<String> narrow = lines.stream().filter(line -> line.length() <= 2).toList();
        return narrow.stream()
                .skip(Math.max(0, narrow.size() - maze.size()))
                .map(line -> line.isBlank() ? " " : line.strip())
                .collect(joining());
    }
}
