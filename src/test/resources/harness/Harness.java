package harness;

import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** The maze and the heap that the listings are written against, and a job's answer as "visits|path". */
public class Harness implements UnaryOperator<String> {
    public record Cell(int row, int col) {}

    public record Direction(int rows, int cols) {}

    /** Read from one line of numbers, which ListingCase describes. */
    public static class Maze {
        final PrimitiveIterator.OfLong numbers;
        final int rows, cols;
        final long straight, diagonal;
        final Cell start;
        final List<Cell> goals;
        final List<Direction> directions;
        final List<Long> exits, terrain, estimate;

        Maze(String line) {
            numbers = Arrays.stream(line.split(" ")).mapToLong(Long::parseLong).iterator();
            rows = next();
            cols = next();
            straight = numbers.nextLong();
            diagonal = numbers.nextLong();
            start = cell(next());
            goals = list(next(), () -> cell(next()));
            directions = list(next(), () -> new Direction(next(), next()));
            exits = list(rows * cols, numbers::next);
            terrain = list(rows * cols, numbers::next);
            estimate = list(rows * cols, numbers::next);
        }

        private int next() {
            return (int) numbers.nextLong();
        }

        private static <T> List<T> list(int length, Supplier<T> item) {
            return IntStream.range(0, length).mapToObj(i -> item.get()).toList();
        }

        Cell cell(int index) {
            return new Cell(index / cols, index % cols);
        }

        int index(Cell cell) {
            return cell.row * cols + cell.col;
        }

        public boolean contains(Cell cell) {
            return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
        }

        public Cell place(Cell cell) {
            return cell;
        }

        public Cell beside(Cell cell, Direction way) {
            return new Cell(cell.row + way.rows, cell.col + way.cols);
        }

        public boolean hasWall(Cell cell, Direction way) {
            return (exits.get(index(cell)) >> directions.indexOf(way) & 1) == 0;
        }

        public List<Cell> neighbours(Cell cell, List<Direction> ways) {
            return ways.stream().filter(way -> !hasWall(cell, way)).map(way -> beside(cell, way)).toList();
        }

        public long cost(Cell cell, Cell near) {
            return terrain.get(index(near)) * (cell.row == near.row || cell.col == near.col ? straight : diagonal);
        }
    }

    /** Lowest priority first, then lowest tie, then oldest. A decrease counts as a new entry. */
    public static class Heap {
        private final Map<Cell, Long> priorities = new LinkedHashMap<>(); // oldest first
        private final Function<Cell, Long> tie;

        public Heap() {
            this(cell -> 0L);
        }

        public Heap(Function<Cell, Long> tie) {
            this.tie = tie;
        }

        public boolean isEmpty() {
            return priorities.isEmpty();
        }

        public boolean has(Cell cell) {
            return priorities.containsKey(cell);
        }

        public void push(Cell cell, long priority) {
            priorities.put(cell, priority);
        }

        public void decrease(Cell cell, long priority) {
            Objects.requireNonNull(priorities.remove(cell));
            push(cell, priority);
        }

        public Cell pop() {
            Cell cell = Collections.min(
                    priorities.keySet(), Comparator.<Cell, Long>comparing(priorities::get).thenComparing(tie));
            priorities.remove(cell);
            return cell;
        }
    }

    private static class Stopped extends RuntimeException {}

    private static Maze maze;
    private static List<String> visits;

    public static void entered(int row, int col, int length) {
        Cell cell = new Cell(row, col);
        visits.add(maze.index(cell) + ":" + length);
        if (visits.size() == 2 * maze.terrain.stream().filter(cost -> cost > 0).count() && !maze.goals.contains(cell)) {
            throw new Stopped();
        }
    }

    @Override
    public String apply(String job) {
        String[] parts = job.split(" ", 3);
        maze = new Maze(parts[2]);
        visits = new ArrayList<>();
        try {
            Constructor<?> listing = Class.forName(parts[0] + ".Search").getDeclaredConstructor();
            Method entry = Arrays.stream(listing.getDeclaringClass().getDeclaredMethods())
                    .filter(method -> method.getName().equals(parts[1]))
                    .findFirst()
                    .orElseThrow();
            AccessibleObject.setAccessible(new AccessibleObject[] {listing, entry}, true);
            Object[] arguments = parts[0].startsWith("lesson") ? forLesson(entry) : forSearch(entry);
            List<?> path = (List<?>) entry.invoke(listing.newInstance(), arguments);
            return String.join(" ", visits) + "|" + path.stream().map(Harness::index).collect(Collectors.joining(" "));
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Stopped) {
                return String.join(" ", visits) + "|";
            }
            throw new IllegalStateException(e);
        }
    }

    /** The lesson has a Cell of its own, so a cell is read from how it prints. */
    private static String index(Object cell) {
        String[] numbers = cell.toString().split("\\D+");
        return Integer.toString(maze.index(new Cell(Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]))));
    }

    private static Object[] forSearch(Method entry) {
        Set<Cell> goals = new HashSet<>(maze.goals) {
            @Override
            public boolean contains(Object cell) { // a search asks once about each cell that it visits
                visits.add(index(cell));
                return super.contains(cell);
            }
        };
        Function<Cell, Long> estimate = cell -> maze.estimate.get(maze.index(cell));
        return Arrays.copyOf(new Object[] {maze, maze.start, goals, maze.directions, estimate}, entry.getParameterCount());
    }

    private static Object[] forLesson(Method entry) throws ReflectiveOperationException {
        int[][] matrix = new int[maze.rows][maze.cols];
        for (int i = 0; i < maze.terrain.size(); i++) {
            matrix[i / maze.cols][i % maze.cols] = maze.terrain.get(i) == 0 ? 1 : 0;
        }
        Constructor<?> cell = entry.getParameterTypes()[1].getDeclaredConstructor(int.class, int.class);
        cell.setAccessible(true);
        Cell goal = maze.goals.get(0);
        return new Object[] {matrix, cell.newInstance(maze.start.row, maze.start.col), cell.newInstance(goal.row, goal.col)};
    }
}
