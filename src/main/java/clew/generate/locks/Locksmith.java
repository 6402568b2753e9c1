package clew.generate.locks;

import clew.Refusal;
import clew.maze.Item;
import clew.maze.Maze;
import clew.space.Distances;
import clew.space.StateSpace;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Puts doors across every route from the starts to the goals, and each key before its door, off every shortest and every
 * cheapest route. So the maze can be solved, needs each key, and takes a detour. Nothing is left to chance, and an address
 * must keep its keys where they are: {@code LocksmithTest} pins them.
 */
public final class Locksmith {
    private final StateSpace ways;
    private final int[] detours;
    private final BitSet hidingPlaces = new BitSet();
    private final Gates gates;

    private Locksmith(StateSpace ways, Distances levels) {
        this.ways = ways;
        Maze maze = ways.maze();
        if (maze.hasTerrain()) {
            int[] dearer = Detours.of(ways, maze::terrain);
            IntStream.range(0, dearer.length).filter(cell -> dearer[cell] > 0).forEach(hidingPlaces::set);
        } else {
            hidingPlaces.set(0, maze.size());
        }
        detours = Detours.of(ways, cell -> 1);
        for (int cell = 0; cell < detours.length; cell++) {
            if (detours[cell] <= 0 || maze.isStart(cell) || maze.isGoal(cell)) {
                hidingPlaces.clear(cell);
            }
        }
        int nearest = maze.starts().stream()
                .filter(start -> detours[start] == 0)
                .findFirst()
                .orElseThrow();
        gates = new Gates(ways, levels, nearest);
    }

    /** The maze with the first so many keys and their doors. If it has no room for them all, the refusal says how many fit. */
    public static Maze lock(Maze maze, int keys) {
        if (keys == 0) {
            return maze;
        }
        StateSpace ways = StateSpace.of(maze);
        Distances levels = Distances.of(ways);
        if (levels.toGoal().isEmpty()) {
            throw Refusal.ofParameter(
                    "keys",
                    "needs a route to put doors on, and this maze has none from the start to a goal."
                            + " Try another seed, other ends, or no keys.");
        }
        Locksmith locksmith = new Locksmith(ways, levels);
        Map<Integer, Item> items = locksmith.place(keys);
        if (items.isEmpty()) {
            throw noRoom(IntStream.iterate(keys - 1, fewer -> fewer > 0, fewer -> fewer - 1)
                    .filter(fewer -> !locksmith.place(fewer).isEmpty())
                    .findFirst()
                    .orElse(0));
        }
        return maze.withItems(items);
    }

    private static Refusal noRoom(int fitting) {
        return Refusal.ofParameter(
                "keys",
                "finds room for "
                        + (fitting == 0 ? "no key" : fitting == 1 ? "only 1 key" : "only " + fitting + " keys")
                        + " in this maze: each needs a place off the shortest route, and a door further along it."
                        + " Ask for fewer, or try a larger maze, another seed or ends further apart.");
    }

    /** Empty if they do not all fit. */
    private Map<Integer, Item> place(int keys) {
        Map<Integer, Item> items = new HashMap<>();
        BitSet free = (BitSet) hidingPlaces.clone();
        int previous = 0;
        for (int lock = 0; lock < keys; lock++) {
            int earliest = free.stream().map(gates::behind).reduce(gates.goalLevel(), Math::min);
            int lowest = Math.max(previous, earliest) + 1;
            int highest = gates.goalLevel() - (keys - lock);
            if (lowest > highest) {
                return Map.of();
            }
            int level = doorLevel(lowest, highest, keys - lock);
            int key = hidingPlace(free, previous, level);
            Item door = Item.door(lock);
            gates.at(level).forEach(cell -> items.put(cell, door));
            items.put(key, Item.key(lock));
            items.keySet().forEach(free::clear);
            previous = level;
        }
        return items;
    }

    /**
     * The level for the next door. Doors are spaced evenly along the route, but each moves a little to the level with
     * the fewest gates.
     */
    private int doorLevel(int lowest, int highest, int doorsLeft) {
        int share = (highest - lowest + 1) / (doorsLeft + 1);
        int even = lowest + share;
        return IntStream.rangeClosed(even - share / 2, Math.min(highest, even + share / 2))
                .boxed()
                .min(Comparator.comparingInt(gates::width).thenComparingInt(level -> Math.abs(level - even)))
                .orElseThrow();
    }

    /**
     * The cell for a key: the far end of the longest detour, if possible in the part of the maze that the previous door
     * opens.
     */
    private int hidingPlace(BitSet free, int previous, int level) {
        return free.stream()
                .filter(cell -> gates.behind(cell) < level)
                .boxed()
                .max(Comparator.comparing((Integer cell) -> gates.behind(cell) >= previous)
                        .thenComparing(this::endsDetour)
                        .thenComparingInt(cell -> detours[cell]))
                .orElseThrow();
    }

    private boolean endsDetour(int cell) {
        for (int i = 0; i < ways.degree(cell); i++) {
            if (detours[ways.neighbour(cell, i)] > detours[cell]) {
                return false;
            }
        }
        return true;
    }
}
