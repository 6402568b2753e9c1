package clew.learn.testing;

import static java.util.Comparator.comparing;

import clew.generate.Dice;
import clew.shape.Grid;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Mazes of at most {@link #SMALL} cells. Most bugs show on one, which saves the many runs of cutting a large maze down. */
final class TinyMazes {
    static final int SMALL = 12;

    /** Each is tried in all four turns. */
    private static final List<Sketch> CHOSEN = Stream.of(
                    "SG",
                    "S.G",
                    "S#G",
                    "S./.G",
                    "S#/.G",
                    "S#/#G",
                    ".S.G",
                    "S.#G",
                    "..S..G",
                    "S.G/...",
                    "S#G/...",
                    "S.#/..G",
                    "S9G/...",
                    "G4S/...",
                    "S3./2.G",
                    ".3S/G.2",
                    "..2/G5S",
                    "4.S/G.4",
                    "S.#G/..#.",
                    "..../G42S",
                    ".../S../.G.",
                    "###/SG#/###")
            .map(Sketch::of)
            .flatMap(maze -> Stream.iterate(maze, Sketch::turned).limit(4))
            .distinct()
            .sorted(Reductions.SIMPLER)
            .toList();

    private static final List<Grid> SHAPES = List.of(
            new Grid(3, 4),
            new Grid(4, 3),
            new Grid(3, 4),
            new Grid(4, 3),
            new Grid(2, 6),
            new Grid(6, 2),
            new Grid(1, 12),
            new Grid(12, 1));

    private TinyMazes() {}

    /** Those that are like the given maze in having a path, and first those that are like it in having terrain. */
    static Stream<Sketch> like(Sketch failed, Plan plan) {
        boolean hasPath = failed.hasPath();
        return CHOSEN.stream()
                .filter(maze -> maze.hasPath() == hasPath && (maze.terrain() == 0 || plan.heedsCosts()))
                .sorted(comparing(maze -> (failed.terrain() > 0) != (maze.terrain() > 0)))
                .map(plan.symbols()::withFreeCosts);
    }

    /** As many as are asked for, by chance, for a bug that no cut keeps. */
    static Stream<Sketch> random(Sketch failed, Plan plan) {
        boolean hasPath = failed.hasPath();
        Dice dice = new Dice(plan.seed());
        return Stream.generate(() -> {
            Grid shape = SHAPES.get(dice.below(SHAPES.size()));
            int[] places = dice.shuffled(IntStream.range(0, SMALL).toArray());
            char[] cells = new char[SMALL];
            for (int cell = 0; cell < SMALL; cell++) {
                cells[cell] = plan.heedsCosts() && dice.below(5) > 0 ? '~' : '?';
            }
            cells[places[0]] = Sketch.START;
            cells[places[1]] = Sketch.GOAL;
            String rows = new StringBuilder(new String(cells))
                    .insert(shape.cols(), '/')
                    .toString();
            MazeTemplate stencil =
                    new MazeTemplate(rows, maze -> maze.apart(places[0], places[1]) == 1 || maze.hasPath() == hasPath);
            return stencil.fill(dice, plan.symbols());
        });
    }
}
