package clew.learn.worksheet;

import clew.Refusal;
import clew.format.saved.MazeLink;
import clew.generate.Dice;
import clew.generate.level.CutRecipe;
import clew.generate.level.MeasuredMaze;
import clew.maze.Maze;
import clew.solve.Solution;
import clew.space.Difficulty;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Picks mazes of a given size. It solves a sample of those that the seed gives, and then keeps, in order, the ones that
 * are like a typical one of the sample. Stored links rely on every number here.
 */
final class AlikeMazes {
    private static final int SAMPLE = 41;
    private static final int LEAST_TRIES = 6000;
    private static final int TRIES_EACH = 60;

    /** Mazes of more than SMALL cells that repeat so often in a row have no variety, and are slow to go on trying. */
    private static final int MAX_REPEATS = 100;

    private static final int SMALL = 400;

    /** How far, in percent, a maze's route and its count of numbered cells may be from the typical one's. */
    private static final int TOLERANCE = 10;

    /** Routes between the same two cells differ by an even number, so small mazes need this much. */
    private static final int LEAST_TOLERANCE = 2;

    private final Worksheet sheet;
    private final CutRecipe source;

    private AlikeMazes(Worksheet sheet) {
        this.sheet = sheet;
        this.source = CutRecipe.of(sheet.recipe());
    }

    static List<MeasuredMaze> first(int count, Worksheet sheet) {
        List<MeasuredMaze> kept = new AlikeMazes(sheet).upTo(count);
        if (kept.size() < count) {
            throw new Refusal("Clew found only " + kept.size() + " different " + (kept.size() == 1 ? "maze" : "mazes")
                    + " of like difficulty with these settings. Ask for fewer, or choose another size or generator.");
        }
        return kept;
    }

    private List<MeasuredMaze> upTo(int count) {
        Solution typical = typical();
        Dice dice = new Dice(sheet.recipe().seed());
        List<MeasuredMaze> kept = new ArrayList<>();
        Set<ByteBuffer> seen = new HashSet<>();
        int maxTries = Math.max(LEAST_TRIES, TRIES_EACH * sheet.count());
        int maxRepeats = sheet.recipe().cells().size() > SMALL ? MAX_REPEATS : maxTries;
        int repeats = 0;
        for (int tries = 0; tries < maxTries && repeats < maxRepeats && kept.size() < count; tries++) {
            long seed = CutRecipe.nextSeed(dice);
            Maze maze = source.make(seed);
            Solution answer = sheet.solve(maze);
            if (answer.found() && alike(answer, typical)) {
                repeats = seen.add(ByteBuffer.wrap(MazeLink.pack(maze))) ? 0 : repeats + 1;
                if (repeats == 0) {
                    kept.add(new MeasuredMaze(
                            source, seed, List.of(), Difficulty.of(maze).orElseThrow()));
                }
            }
        }
        return kept;
    }

    /** The sampled answer that has the most others like it, among those in the middle third by length of route. */
    private Solution typical() {
        Dice dice = new Dice(sheet.recipe().seed());
        List<Solution> sample = Stream.generate(() -> sheet.solve(source.make(CutRecipe.nextSeed(dice))))
                .limit(SAMPLE)
                .filter(Solution::found)
                .sorted(Comparator.comparingInt(Solution::moves))
                .toList();
        if (sample.isEmpty()) {
            throw new Refusal("Hardly any maze with these settings has a way through. Use fewer obstacles.");
        }
        List<Solution> instructive = sample.stream().filter(this::isInstructive).toList();
        List<Solution> choice = instructive.isEmpty() ? sample : instructive;
        return choice.subList(choice.size() / 3, 2 * choice.size() / 3 + 1).stream()
                .max(Comparator.comparingLong(middle ->
                        sample.stream().filter(other -> alike(other, middle)).count()))
                .orElseThrow();
    }

    /** A search that heads straight for the goal leaves nothing to learn from numbering it. */
    private boolean isInstructive(Solution answer) {
        return !sheet.exercise().numbered()
                || 3 * answer.visited() >= 4 * answer.path().size();
    }

    private boolean alike(Solution answer, Solution typical) {
        return near(answer.moves(), typical.moves())
                && (!sheet.exercise().numbered() || near(answer.visited(), typical.visited()));
    }

    private static boolean near(int value, int typical) {
        return Math.abs(value - typical) <= Math.max(LEAST_TOLERANCE, typical * TOLERANCE / 100);
    }
}
