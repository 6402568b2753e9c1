package clew.learn.worksheet;

import clew.Refusal;
import clew.generate.catalogue.Recipe;
import clew.generate.level.LevelledMazes;
import clew.generate.level.MeasuredMaze;
import clew.generate.level.SizeLadder;
import clew.space.Level;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Picks a worksheet's mazes: all different, and all with a way through. */
public final class ClassSet {
    private ClassSet() {}

    /** The first so many. Unless the set grows harder, they do not depend on its length, so the rest are not made. */
    public static List<MeasuredMaze> first(int count, Worksheet sheet) {
        Grading grading = sheet.grading();
        if (!grading.hasLevel()) {
            return grading.grows()
                    ? inOrder(AlikeMazes.first(sheet.count(), sheet).stream(), count)
                    : AlikeMazes.first(count, sheet);
        }
        LevelledMazes mazes = levelled(sheet);
        Level easiest = mazes.easiest();
        if (easiest.compareTo(grading.last()) > 0) {
            Stream<MeasuredMaze> gentlest = Stream.generate(() -> mazes.gentlest(grading.last()));
            return grading.grows()
                    ? inOrder(gentlest.limit(sheet.count()), count)
                    : gentlest.limit(count).toList();
        }
        Level first = easiest.compareTo(grading.first()) > 0 ? easiest : grading.first();
        return grading.grows()
                ? mazes.growing(sheet.count(), first, grading.last()).subList(0, count)
                : Stream.generate(() -> mazes.next(first)).limit(count).toList();
    }

    private static List<MeasuredMaze> inOrder(Stream<MeasuredMaze> mazes, int count) {
        return mazes.sorted(Comparator.comparingInt(maze -> maze.difficulty().score()))
                .limit(count)
                .toList();
    }

    /** Mazes with the proportions of their space on the page, and with cells that a pencil can follow. */
    private static LevelledMazes levelled(Worksheet sheet) {
        Rectangle2D room = PuzzlePanel.roomForRectangle(sheet.slots().panel(0));
        List<Recipe> sizes = SizeLadder.of(
                sheet.recipe(),
                room.getWidth() / room.getHeight(),
                cells -> sheet.slots().scale(cells) >= Worksheet.LEAST_CELL);
        LevelledMazes mazes = new LevelledMazes(sizes, sheet.recipe().seed());
        if (!mazes.reaches(sheet.grading().last())) {
            throw tooHard(sheet);
        }
        return mazes;
    }

    private static Refusal tooHard(Worksheet sheet) {
        Recipe recipe = sheet.recipe();
        String remedy = recipe.loops() > 0
                ? "fewer loops, since they take away dead ends"
                : sheet.perPage() > 1 ? "fewer to a page" : "another shape or generator";
        return new Refusal("No maze of this kind that fits on the page measures "
                + sheet.grading().last().title() + ". Choose " + remedy + ", or an easier level.");
    }
}
