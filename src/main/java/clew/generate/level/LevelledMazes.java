package clew.generate.level;

import clew.Refusal;
import clew.generate.Dice;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.shape.RoundGrid;
import clew.space.Difficulty;
import clew.space.Level;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A seed's stream of different mazes, each of a wanted level. It finds the size at which mazes usually have the wanted
 * score, and then makes mazes of that size until one measures close enough. Stored links rely on every number here.
 */
public final class LevelledMazes {
    private static final int SAMPLE = 15;
    private static final int MAX_MISSES = 300;
    private static final int GENTLE_TRIES = 16;

    /** With fewer, even an easy maze is hardly a puzzle. */
    private static final int LEAST_DECISIONS = 2;

    /** How far a maze's score may be from the one aimed at, as a share of it. */
    private static final double TOLERANCE = 0.15;

    /** The scores that a level's mazes aim at: when a set begins to grow, when all are alike, and when it ends. */
    private record Aims(double first, double usual, double last) {
        static Aims of(Level level) {
            return switch (level) {
                case EASY -> new Aims(7, 11, 14);
                case MEDIUM -> new Aims(17, 27, 37);
                case HARD -> new Aims(44, 62, 84);
                case FIENDISH -> new Aims(98, 125, 170);
            };
        }
    }

    /** A size, with the median score of a sample. The sample's seeds are fixed, so every set has the same sizes. */
    private record Rung(CutRecipe source, int score) {}

    private final List<Recipe> sizes;
    private final Dice dice;
    private final Map<Integer, Rung> sampled = new HashMap<>();
    private final Set<ByteBuffer> given = new HashSet<>();

    /** The sizes are those of a {@link SizeLadder}. */
    public LevelledMazes(List<Recipe> sizes, long seed) {
        if (sizes.isEmpty()) {
            throw new Refusal("This shape has too much detail for the space. Choose a simpler one, or more space.");
        }
        this.sizes = sizes;
        this.dice = new Dice(seed);
    }

    /** The level of the usual maze of the smallest size. For an easier one there is only {@link #gentlest}. */
    public Level easiest() {
        return Level.of(rung(0).score());
    }

    /** Whether some size is usually as hard as this level. */
    public boolean reaches(Level level) {
        return nearest(Aims.of(level).usual()).score() >= Math.max(1, level.least());
    }

    /** The next maze, from the middle of the level's band. */
    public MeasuredMaze next(Level level) {
        return next(Aims.of(level).usual(), level, level);
    }

    /** Of a few mazes of the smallest size, the first that is no harder than this level, or else the easiest. */
    public MeasuredMaze gentlest(Level level) {
        CutRecipe source = rung(0).source();
        MeasuredMaze best = null;
        for (int tries = 1; tries <= MAX_MISSES; tries++) {
            long seed = CutRecipe.nextSeed(dice);
            Maze maze = source.make(seed);
            int least = best == null ? Integer.MAX_VALUE : best.difficulty().score();
            Optional<Difficulty> easier = measure(maze)
                    .filter(difficulty -> difficulty.decisions() >= LEAST_DECISIONS && difficulty.score() < least);
            if (easier.isPresent() && !given.contains(ByteBuffer.wrap(maze.sharedOpenPorts()))) {
                best = new MeasuredMaze(source, seed, ends(maze), easier.get());
            }
            if (best != null && (tries >= GENTLE_TRIES || best.difficulty().score() <= level.most())) {
                given.add(ByteBuffer.wrap(best.make().sharedOpenPorts()));
                return best;
            }
        }
        throw tooFew();
    }

    /** So many mazes, from the bottom of one level's band to the top of another's, each at least as hard as the last. */
    public List<MeasuredMaze> growing(int count, Level from, Level to) {
        double first = Aims.of(from).first();
        double ratio = Aims.of(to).last() / first;
        return IntStream.range(0, count)
                .mapToObj(i -> next(
                        first * StrictMath.pow(ratio, i / Math.max(1.0, count - 1)),
                        i > 0 && i == count - 1 ? to : from,
                        i == 0 ? from : to))
                .sorted(Comparator.comparingInt(maze -> maze.difficulty().score()))
                .toList();
    }

    private MeasuredMaze next(double wanted, Level from, Level to) {
        Rung rung = nearest(wanted);
        // Where no size comes near the wanted score, the nearest that is within reach will do.
        double near = clamp(wanted, rung.score() * (1 - TOLERANCE), rung.score() * (1 + TOLERANCE));
        double aim = clamp(near, Math.max(1, from.least()), to.most());
        for (int misses = 0; misses < MAX_MISSES; misses++) {
            long seed = CutRecipe.nextSeed(dice);
            Maze maze = rung.source().make(seed);
            Optional<Difficulty> measured = measure(maze)
                    .filter(difficulty -> difficulty.decisions() >= LEAST_DECISIONS)
                    .filter(difficulty -> Math.abs(difficulty.score() - aim) <= Math.max(1, TOLERANCE * aim))
                    .filter(difficulty -> difficulty.score() >= from.least() && difficulty.score() <= to.most());
            if (measured.isPresent() && given.add(ByteBuffer.wrap(maze.sharedOpenPorts()))) {
                return new MeasuredMaze(rung.source(), seed, ends(maze), measured.get());
            }
        }
        throw tooFew();
    }

    private Refusal tooFew() {
        return new Refusal("Clew found only " + given.size() + " different " + (given.size() == 1 ? "maze" : "mazes")
                + " of this level with these settings. Ask for fewer, or choose another level or generator.");
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    /** It climbs in strides before it halves, so that an easy level samples no large maze. */
    private Rung nearest(double score) {
        int top = sizes.size() - 1;
        int low = 0;
        int high = 0;
        while (high < top && rung(high).score() < score) {
            low = high;
            high = Math.min(top, high + 8);
        }
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (rung(middle).score() < score) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return rung(score - rung(low).score() < rung(high).score() - score ? low : high);
    }

    private Rung rung(int index) {
        return sampled.computeIfAbsent(index, unused -> {
            CutRecipe source = CutRecipe.of(sizes.get(index));
            int[] scores = LongStream.range(0, SAMPLE)
                    .mapToInt(seed ->
                            measure(source.make(seed)).map(Difficulty::score).orElse(0))
                    .sorted()
                    .toArray();
            return new Rung(source, scores[SAMPLE / 2]);
        });
    }

    private static Optional<Difficulty> measure(Maze maze) {
        return Difficulty.of(MeasuredMaze.withEnds(maze, ends(maze)));
    }

    /** A round maze's own start is its centre, where no one can enter. Here it is crossed from top to bottom. */
    private static List<Integer> ends(Maze maze) {
        if (maze.shape() instanceof RoundGrid round) {
            int rim = round.rows() - 1;
            List<Integer> ends = List.of(round.cell(rim, 0), round.cell(rim, round.cols() / 2));
            return ends.stream().anyMatch(maze::isWall) ? List.of() : ends;
        }
        return List.of();
    }
}
