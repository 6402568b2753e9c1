package clew.generate.level;

import clew.generate.Dice;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.shape.Tiling;
import clew.shape.mask.Mask;
import clew.shape.mask.Masks;

/** A recipe for many seeds. Its rooms are cut to its mask once, since that can take longer than making a maze. */
public record CutRecipe(Recipe recipe, Tiling rooms) {
    /** Short, for small QR codes. */
    private static final int SEEDS = 1_000_000_000;

    public static CutRecipe of(Recipe recipe) {
        Mask mask = recipe.mask();
        return new CutRecipe(recipe, mask == null ? recipe.rooms() : Masks.cut(recipe.rooms(), mask));
    }

    /** The seed of a set's next maze. */
    public static long nextSeed(Dice dice) {
        return dice.below(SEEDS);
    }

    /** About how many cells a maze has, blocks included and those that the mask leaves out not. */
    public long cellCount() {
        return (long) recipe.cells().size() * rooms.count() / rooms.size();
    }

    /** The maze that the recipe makes with this seed. */
    public Maze make(long seed) {
        return new Recipe(
                        recipe.generator(),
                        rooms,
                        seed,
                        recipe.walls(),
                        recipe.loops(),
                        recipe.terrain(),
                        recipe.rule(),
                        recipe.density())
                .make();
    }
}
