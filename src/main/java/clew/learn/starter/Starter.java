package clew.learn.starter;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.check.Check;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.Problem;
import clew.trace.listing.Language;
import clew.trace.listing.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A program to start from: it has a maze in it, runs as it is, and prints the visits or the path of its search. */
public record Starter(String fileName, String source) {
    /** A part of a template that is kept only for the solvers or kinds of maze that it names. */
    private static final Pattern SECTION = Pattern.compile("(?ms)^@if ([\\w ]+)\\n(.*?)^@end\\n");

    /** A line that is kept only in a starter that prints this subject. */
    private static final Pattern LINE = Pattern.compile("(?m)^@(visits|path) (.*\\n)");

    /** Its search is left to the student, unless a worked one is wanted. */
    public static Starter of(
            Problem problem,
            Solver solver,
            Language language,
            boolean worked,
            Subject subject,
            Coordinates coordinates) {
        Check.requireCheckable(solver);
        Maze maze = problem.maze();
        if (!(maze.shape() instanceof Grid grid)) {
            throw new Refusal("A starter needs a whole maze of square cells, not one of "
                    + maze.shape().words() + ".");
        }
        String fileName = (language == Language.JAVA ? "Search." : "search.") + language.extension();
        Set<String> wanted = Set.of(
                !worked ? "empty" : solver == Solver.DFS_UNWIND ? Solver.DFS.id() : solver.id(),
                solver.usesHeuristic() ? "estimate" : "blind",
                maze.walls().id(),
                problem.diagonals()
                        ? problem.corners().id() + "_" + maze.walls().id()
                        : "straight");
        String indent = " ".repeat(language == Language.JAVA ? 8 : language == Language.PYTHON ? 4 : 2);
        String template = LINE.matcher(Resources.text("starters/" + fileName + ".template"))
                .replaceAll(line -> line.group(1).equals(subject.id()) ? "$2" : "");
        String source = SECTION.matcher(template)
                .replaceAll(
                        section -> Stream.of(section.group(1).split(" ", -1)).anyMatch(wanted::contains) ? "$2" : "")
                .replace("@first", coordinates.printed("row", "col").get(0))
                .replace("@second", coordinates.printed("row", "col").get(1))
                .replace("@search", solver == Solver.DFS_UNWIND ? Solver.DFS.title() : solver.title())
                .replace("@heuristic", problem.heuristic().words())
                .replace("@estimate", estimate(problem.heuristic(), language))
                .replace("@order", problem.order().words() + (problem.diagonals() ? ", then the diagonals" : ""))
                .replace(
                        "@directions",
                        problem.space().square().directions().stream()
                                .map(way -> step(language, way))
                                .collect(joining(", ")))
                .replace("@start", cell(language, grid, maze.start()))
                .replace(
                        "@goals",
                        maze.goals().stream()
                                .map(goal -> cell(language, grid, goal))
                                .collect(joining(", ")))
                .replace(
                        "@maze",
                        picture(maze).stream()
                                .map(row -> indent + '"' + row + "\",")
                                .collect(joining("\n")));
        return new Starter(fileName, source);
    }

    /** For cells dr rows and dc columns apart. */
    private static String estimate(Heuristic heuristic, Language language) {
        String formula = switch (heuristic) {
            case MANHATTAN -> "dr + dc";
            case EUCLIDEAN -> "Math.sqrt(dr * dr + dc * dc)";
            case OCTILE -> "Math.abs(dr - dc) + Math.min(dr, dc) * Math.sqrt(2)";
            case CHEBYSHEV -> "Math.max(dr, dc)";
        };
        return language == Language.PYTHON
                ? formula.replaceAll("Math.sqrt(\\(.*\\))", "$1 ** 0.5").replace("Math.", "")
                : formula;
    }

    private static String step(Language language, Direction way) {
        return language == Language.JAVA
                ? "{" + way.rowStep() + ", " + way.colStep() + "}"
                : pair(language, way.rowStep(), way.colStep());
    }

    private static String cell(Language language, Grid grid, int cell) {
        return pair(language, grid.row(cell), grid.col(cell));
    }

    private static String pair(Language language, int row, int col) {
        return switch (language) {
            case JAVA -> "new Cell(" + row + ", " + col + ")";
            case PYTHON -> "(" + row + ", " + col + ")";
            case TYPESCRIPT -> "[" + row + ", " + col + "]";
        };
    }

    private static List<String> picture(Maze maze) {
        Grid grid = maze.grid();
        boolean thin = maze.walls() == Walls.THIN;
        List<String> rows = new ArrayList<>(thin ? List.of("+" + "-+".repeat(grid.cols())) : List.of());
        for (int row = 0; row < grid.rows(); row++) {
            StringBuilder cells = new StringBuilder(thin ? "|" : "");
            StringBuilder below = new StringBuilder("+");
            IntStream.range(grid.cell(row, 0), grid.cell(row + 1, 0)).forEach(cell -> {
                cells.append("#.23456789".charAt(maze.terrain(cell)));
                cells.append(!thin ? "" : maze.isOpen(cell, Direction.RIGHT) ? " " : "|");
                below.append(maze.isOpen(cell, Direction.DOWN) ? " +" : "-+");
            });
            rows.add(cells.toString());
            if (thin) {
                rows.add(below.toString());
            }
        }
        return rows;
    }
}
