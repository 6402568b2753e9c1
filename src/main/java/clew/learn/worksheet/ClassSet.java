package clew.learn.worksheet;

import clew.Refusal;
import clew.generate.Dice;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.shape.Tiling;
import clew.shape.mask.Mask;
import clew.shape.mask.Masks;
import clew.solve.Solution;
import clew.space.Problem;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Picks a worksheet's mazes. It measures a sample of those that the seed gives, and then keeps, in order, the ones that
 * are about as hard as a typical one of the sample. So a longer set begins with a shorter one.
 */
public final class ClassSet {
    private static final int SAMPLE = 41;
    private static final int MAX_TRIES = 6000;
    private static final int SEEDS = 1_000_000_000; // short, for small QR codes

    /** Mazes of more than SMALL cells that repeat so often in a row have no variety, and are slow to go on trying. */
    private static final int MAX_REPEATS = 100;

    private static final int SMALL = 400;

    /** How far, in percent, a maze's route and its count of numbered cells may be from the typical one's. */
    private static final int TOLERANCE = 10;

    /** Routes between the same two cells differ by an even number, so small mazes need this much. */
    private static final int LEAST_TOLERANCE = 2;

    private final Worksheet sheet;
    private final Dice dice;
    private final Tiling rooms; // cut once, since that can take longer than making a maze

    private ClassSet(Worksheet sheet) {
        this.sheet = sheet;
        this.dice = new Dice(sheet.recipe().seed());
        Mask mask = sheet.recipe().mask();
        this.rooms =
                mask == null ? sheet.recipe().rooms() : Masks.cut(sheet.recipe().rooms(), mask);
    }

    /** The first so many of its puzzles: all different, and all with a way through. */
    public static List<PrintedMaze> first(int count, Worksheet sheet) {
        PrintedMaze typical = new ClassSet(sheet).typical();
        ClassSet candidates = new ClassSet(sheet);
        Map<Maze, PrintedMaze> kept = new LinkedHashMap<>();
        int maxRepeats = typical.maze().size() > SMALL ? MAX_REPEATS : MAX_TRIES;
        int repeats = 0;
        for (int tries = 0; tries < MAX_TRIES && repeats < maxRepeats && kept.size() < count; tries++) {
            PrintedMaze puzzle = candidates.next();
            if (puzzle.answer().found() && candidates.alike(puzzle.answer(), typical.answer())) {
                repeats = kept.putIfAbsent(puzzle.maze(), puzzle) == null ? 0 : repeats + 1;
            }
        }
        if (kept.size() < count) {
            throw new Refusal("Clew found only " + kept.size() + " different " + (kept.size() == 1 ? "maze" : "mazes")
                    + " of like difficulty with these settings. Ask for fewer, or choose another size or generator.");
        }
        return List.copyOf(kept.values());
    }

    /** The sampled puzzle that has the most others like it, among those in the middle third by length of route. */
    private PrintedMaze typical() {
        List<PrintedMaze> sample = Stream.generate(this::next)
                .limit(SAMPLE)
                .filter(puzzle -> puzzle.answer().found())
                .sorted(Comparator.comparingInt(puzzle -> puzzle.answer().moves()))
                .toList();
        if (sample.isEmpty()) {
            throw new Refusal("Hardly any maze with these settings has a way through. Use fewer obstacles.");
        }
        List<PrintedMaze> instructive =
                sample.stream().filter(this::isInstructive).toList();
        List<PrintedMaze> choice = instructive.isEmpty() ? sample : instructive;
        return choice.subList(choice.size() / 3, 2 * choice.size() / 3 + 1).stream()
                .max(Comparator.comparingLong(middle -> sample.stream()
                        .filter(other -> alike(other.answer(), middle.answer()))
                        .count()))
                .orElseThrow();
    }

    /** A search that heads straight for the goal leaves nothing to learn from numbering it. */
    private boolean isInstructive(PrintedMaze puzzle) {
        return !sheet.exercise().numbered()
                || 3 * puzzle.answer().visited() >= 4 * puzzle.answer().path().size();
    }

    private PrintedMaze next() {
        Recipe recipe = sheet.recipe().withSeed(dice.below(SEEDS));
        Maze maze = new Recipe(
                        recipe.generator(),
                        rooms,
                        recipe.seed(),
                        recipe.walls(),
                        recipe.loops(),
                        recipe.terrain(),
                        recipe.rule(),
                        recipe.density())
                .make();
        return new PrintedMaze(
                recipe,
                maze,
                sheet.exercise()
                        .solver()
                        .program(new Problem(maze, sheet.order(), false))
                        .run());
    }

    private boolean alike(Solution answer, Solution typical) {
        return near(answer.moves(), typical.moves())
                && (!sheet.exercise().numbered() || near(answer.visited(), typical.visited()));
    }

    private static boolean near(int value, int typical) {
        return Math.abs(value - typical) <= Math.max(LEAST_TOLERANCE, typical * TOLERANCE / 100);
    }
}
