package clew.learn.worksheet;

import clew.maze.Maze;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.solve.catalogue.Guarantee;
import clew.solve.catalogue.Solver;
import clew.space.Goals;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.space.States;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The words of a table exercise. They leave no choice open, so that the key is the only right answer. */
public record TableTask(Solver solver, Problem problem) {
    private static final String RECURSION = "Write a row each time that the search enters a new cell, with the path"
            + " from it back to the start. It goes on to the first neighbour that it has not visited. Where there is"
            + " none, it backs up along the path, which takes no row.";

    private static final String CHEAPER = " A cheaper route to a cell in the heap replaces the old one, and counts as"
            + " adding it anew. A cell that has left the heap never returns.";

    private static final Map<Solver, String> METHODS = Map.of(
            Solver.DFS,
            RECURSION,
            Solver.DFS_UNWIND,
            RECURSION,
            Solver.DFS_STACK,
            "In each row, pop the cell on top of the stack, push its neighbours that have never been on the stack, so"
                    + " that the last one tried is on top, and write the stack as it then is.",
            Solver.BFS,
            "In each row, take the cell at the front of the queue, add to the back its neighbours that have never"
                    + " been in the queue, and write the queue as it then is.",
            Solver.DIJKSTRA,
            "In each row, take from the heap the cell with the least cost g from the start, add its neighbours, and"
                    + " write the heap in order. Of equal g, the one added first goes first." + CHEAPER,
            Solver.ASTAR,
            "In each row, take from the heap the cell with the least f = g + h, add its neighbours, and write the"
                    + " heap in order. Of equal f, the lower h goes first, and then the one added first." + CHEAPER,
            Solver.GREEDY,
            "In each row, take from the heap the cell with the least h, add its neighbours that have never been in"
                    + " the heap, and write the heap in order. Of equal h, the one added first goes first.");

    /** Why this search makes no exercise; empty if it does. */
    Optional<String> obstacle() {
        if (!METHODS.containsKey(solver)) {
            return Optional.of("An exercise is for depth-first, breadth-first, Dijkstra, A* or greedy search.");
        }
        if (problem.rules().marksCells()) {
            return Optional.of("Marking cells is a mistake, so it makes no exercise. Mark states.");
        }
        if (problem.rules().goals() == Goals.ALL) {
            return Optional.of("The states of a search for every goal have no names that a pupil could work out.");
        }
        if (problem.rules().goals() == Goals.KEYS && solver.usesHeuristic()) {
            return Optional.of("The estimate depends on the keys held, so it cannot be printed on the maze.");
        }
        return Optional.empty();
    }

    /** How the search fills a row, with "cell" for whatever it searches. */
    static String method(Solver solver) {
        return METHODS.getOrDefault(solver, "");
    }

    static boolean countsCosts(Solver solver) {
        return solver.guarantees().contains(Guarantee.LEAST_COST);
    }

    /** How much of a frontier a row asks for. A state's name is long, and a path is much the same from row to row. */
    int listed() {
        if (problem.space().states().filter(States::isLayered).isPresent()) {
            return 4;
        }
        return method(solver).equals(RECURSION) ? 5 : 10;
    }

    /** The noun is what the search expands: a cell, a node or a state. */
    List<String> paragraphs(String noun) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(
                ends() + " " + method(solver).replace("cell", noun).replaceAll("\\bh\\b", problem.estimateName()));
        paragraphs.add(String.join(" ", order(), costs(), estimates())
                .replaceAll(" +", " ")
                .strip());
        if (problem.hasRules()) {
            paragraphs.add(rules());
        }
        paragraphs.add("Stop at the goal's row, which adds nothing, or when nothing is left or the table is full."
                + " You may not need every row. In each, list only the first " + listed() + " " + noun + "s.");
        return paragraphs;
    }

    private String ends() {
        Maze maze = problem.maze();
        String from = "Search from " + names(maze.starts(), " and ");
        return problem.rules().goals() != Goals.ANY || maze.goals().isEmpty()
                ? from + "."
                : from + " to " + names(maze.goals(), " or ") + ".";
    }

    private String names(List<Integer> cells, String joint) {
        return cells.isEmpty()
                ? "nowhere"
                : cells.stream().map(problem.maze().shape()::name).collect(Collectors.joining(joint));
    }

    private String order() {
        if (!(problem.maze().shape() instanceof Tiling tiling)) {
            return graphOrder();
        }
        if (problem.diagonals()) {
            return "A cell is (row, column). Try neighbours in the order "
                    + problem.cells().square().directions().stream()
                            .map(Direction::word)
                            .collect(Collectors.joining(", "))
                    + ". " + problem.corners().words() + ".";
        }
        boolean round = tiling.kind() == TilingKind.ROUND;
        return "A cell is " + (round ? "(ring, place)" : "(row, column)") + ". Try neighbours in the order "
                + problem.orderWords() + "." + (round ? Worksheet.OUTWARD_ORDER : "");
    }

    /** A pupil does not have the file whose order the search follows, so the sheet gives it. */
    private String graphOrder() {
        StateSpace nodes = problem.cells();
        List<String> lists = new ArrayList<>();
        boolean alphabetical = true;
        for (int node = 0; node < nodes.size(); node++) {
            List<String> near =
                    Arrays.stream(nodes.neighbours(node)).mapToObj(nodes::name).toList();
            alphabetical &= near.equals(near.stream().sorted().toList())
                    && near.equals(
                            near.stream().sorted(String.CASE_INSENSITIVE_ORDER).toList())
                    && near.stream().allMatch(name -> name.matches("[A-Za-z ]+[0-9]?"));
            if (near.size() > 1) {
                lists.add("From " + nodes.name(node) + " try " + String.join(", ", near) + ".");
            }
        }
        return alphabetical
                ? "Try neighbours in alphabetical order."
                : "Try neighbours in these orders. " + String.join(" ", lists);
    }

    private String costs() {
        Maze maze = problem.maze();
        boolean marked = maze.hasTerrain() || (maze.shape() instanceof Graph graph && graph.hasCosts());
        if (!countsCosts(solver)) {
            return marked ? "Costs play no part." : "";
        }
        if (maze.shape() instanceof Graph) {
            return marked ? "An edge costs the number on it." : "Every edge costs 1.";
        }
        return (marked ? "Entering a cell costs the number at its top, or else 1." : "Entering a cell costs 1.")
                + (problem.diagonals() ? " A diagonal move costs √2 times as much; write two decimals." : "");
    }

    private String estimates() {
        if (!solver.usesHeuristic()) {
            return "";
        }
        if (!(problem.maze().shape() instanceof Graph graph)) {
            return "Each cell shows its estimate " + problem.estimateName() + ".";
        }
        if (!graph.hasEstimates() || problem.maze().goals().isEmpty()) {
            return "Every estimate h is 0.";
        }
        return problem.weight() == 1
                ? "Each node shows its estimate h."
                : "For " + problem.estimateName() + ", multiply the h that a node shows by " + problem.weightWords()
                        + ".";
    }

    private String rules() {
        List<String> sentences = new ArrayList<>(problem.ruleWords());
        if (problem.maze().startCount() != 1) {
            sentences.add("S* is made up, and leads to each start at no cost.");
        }
        if (problem.rules().roll() && countsCosts(solver)) {
            sentences.add("A roll costs the cells that it enters.");
        }
        if (problem.rules().turns()) {
            sentences.add("A move goes ahead, or is a quarter turn to face the way that is tried.");
        }
        if (problem.rules().breaks() > 0) {
            sentences.add("Going through a wall breaks it for that move only.");
        }
        return String.join(" ", sentences);
    }
}
