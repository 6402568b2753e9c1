package clew.run.problem;

import clew.format.problem.ChosenEnds;
import clew.format.problem.ProblemReader;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.ProblemParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Inputs of the well-known problems, for tests. */
public final class Inputs {
    private Inputs() {}

    /** A grid, and what the input says besides: nothing, k, or the rows and columns of its ends. */
    public record Input(String problem, List<String> rows, List<Integer> more) {
        static Input of(String problem, String grid, Integer... more) {
            return new Input(problem, List.of(grid.split("/", -1)), List.of(more));
        }

        public String extras() {
            return switch (more.size()) {
                case 0 -> "";
                case 1 -> "k = " + more.get(0);
                default -> "start = [%d,%d], destination = [%d,%d]".formatted(more.toArray());
            };
        }

        public String text() {
            return String.join("\n", rows) + "\n" + extras();
        }

        public Address address() {
            return Inputs.address(problem, text());
        }
    }

    /** An input with its answer as JSON. */
    public record Case(Input input, String answer) {}

    /** Each catches a usual mistake. */
    public static final List<Case> CASES = List.of(
            new Case(Input.of("eight-way", "011/101/110"), "3"),
            new Case(Input.of("eight-way", "100/000/000"), "-1"),
            new Case(Input.of("islands", "101/010/101"), "5"),
            new Case(Input.of("islands", "101/101/111"), "1"),
            new Case(Input.of("spread", "2111112"), "3"),
            new Case(Input.of("spread", "2101/1100"), "-1"),
            new Case(Input.of("rolling-ball", "0000/0101/0000/1100", 2, 3, 0, 3), "6"),
            new Case(Input.of("rolling-ball", "0000/1101", 0, 0, 0, 2), "-1"),
            new Case(Input.of("wall-breaks", "00101/10010", 1), "5"),
            new Case(Input.of("wall-breaks", "011111/001111/101000/100010/010100", 1), "9"),
            new Case(Input.of("keys-and-doors", "a.@.Ab/#####B"), "7"),
            new Case(Input.of("turn-costs", "#.E/.../S.#"), "2004"),
            new Case(Input.of("turn-costs", "E.#./#.../..#./#.S."), "4005"),
            new Case(Input.of("collect-all", "%%%%%%%%/%. P  .%/%%%%%%%%"), "7"),
            new Case(Input.of("climb", "SbcdabcdefghijklmnopqrstuvwxyE"), "29"),
            new Case(Input.of("all-routes", "111/111/001"), "[\"DRRD\",\"DRURDD\",\"RDRD\",\"RRDD\"]"));

    public static KnownProblem known(String id) {
        return ProblemParameter.PROBLEM.read(Params.NONE.and("problem", id)).orElseThrow();
    }

    public static Address address(String problem, String text) {
        return ProblemParameter.address(
                Params.NONE.and("problem", problem),
                ProblemReader.read(text, known(problem).legend(), ChosenEnds.NONE));
    }

    /** From one cell up, with ends that may be blocked. */
    public static Input random(String problem, Random random) {
        boolean marked =
                List.of("keys-and-doors", "turn-costs", "climb", "collect-all").contains(problem);
        int most = problem.equals("all-routes") ? 4 : 7;
        int rows = 1 + random.nextInt(most);
        int cols = (marked ? 2 : 1) + random.nextInt(most);
        char[] cells = new char[rows * cols];
        String ground = ground(problem);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = ground.charAt(random.nextInt(ground.length()));
        }
        int start = random.nextInt(cells.length);
        int goal = random.nextInt(cells.length);
        if (marked) {
            goal = goal == start ? (goal + 1) % cells.length : goal;
            String ends = problem.equals("keys-and-doors") ? "@a" : problem.equals("collect-all") ? "P " : "SE";
            cells[start] = ends.charAt(0);
            cells[goal] = ends.charAt(1);
        }
        List<String> grid = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            grid.add(new String(cells, row * cols, cols));
        }
        if (problem.equals("collect-all")) {
            grid.replaceAll(row -> "%" + row + "%");
        }
        if (problem.equals("climb") && random.nextBoolean()) {
            grid.replaceAll(row -> row.replace('S', 'a') + "zzzzzzzzzzzzzzzzzzzzzzzzzz");
            grid.add("z".repeat(cols) + "yxwvutsrqponmlkjihgfedcbaS");
        }
        List<Integer> more = switch (problem) {
            case "wall-breaks" -> List.of(Math.min(random.nextInt(4), rows + cols - 2));
            case "rolling-ball" -> List.of(start / cols, start % cols, goal / cols, goal % cols);
            default -> List.of();
        };
        return new Input(problem, grid, more);
    }

    private static String ground(String problem) {
        return switch (problem) {
            case "islands" -> "01";
            case "spread" -> "011111112";
            case "all-routes" -> "011111";
            case "keys-and-doors" -> "............##abcABC";
            case "turn-costs" -> "...#";
            case "collect-all" -> "      %..o";
            case "climb" -> "aabbcdy";
            default -> "0001";
        };
    }
}
