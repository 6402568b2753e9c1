package clew.learn.testing;

import static clew.learn.testing.MazeTemplate.misleading;
import static clew.learn.testing.MazeTemplate.rooms;
import static clew.learn.testing.MazeTemplate.withPath;
import static clew.learn.testing.MazeTemplate.withoutPath;

import clew.generate.Dice;
import clew.learn.check.Spot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The mazes of a test. As far as it can, each kind holds one difficulty only, so that a score by kind tells what is wrong. */
final class MazeSet {
    /** Makes one maze of the set. */
    interface Source {
        Sketch fill(Dice dice, Symbols symbols);
    }

    private static final String NO_PATH = "No path";
    private static final String TINY = "Tiny";

    private record Entry(String kind, Source source) {}

    /**
     * The first two show how a program prints. In any direction order, and by any estimate, a search enters one of
     * their dead ends, so its visits are no path.
     */
    private static final List<Entry> PLAIN = Stream.of(
                    kind(
                            "Walled in",
                            withPath(
                                    "#########/#..#..#.#/#.#.#...#/#.....#.#/#.#.#.#.#/#.#S.##.#/##..##..#/#..#G..##/#########"),
                            withPath(
                                    "#########/#..#..#.#/#G#..#..#/#...#.#.#/##.#.S..#/#..##.#.#/##....#.#/#..##..##/#########")),
                    kind(
                            "Goal in every direction",
                            withPath(rooms(7, 7, new Spot(5, 3), new Spot(1, 3))),
                            withPath(rooms(7, 7, new Spot(3, 1), new Spot(3, 5))),
                            withPath(rooms(7, 7, new Spot(1, 3), new Spot(5, 3))),
                            withPath(rooms(7, 7, new Spot(3, 5), new Spot(3, 1)))),
                    kind(
                            "Oblong",
                            withPath(rooms(5, 13, new Spot(1, 1), new Spot(3, 11))),
                            withPath(rooms(13, 5, new Spot(11, 3), new Spot(1, 1))),
                            withPath(rooms(15, 13, new Spot(1, 11), new Spot(11, 1))),
                            (dice, symbols) -> LargeMaze.carve(dice)),
                    kind(
                            "With loops",
                            withPath("#######/#.....#/#.#.#.#/#S....#/#.#.#.#/#..G..#/#######"),
                            withPath("#######/#..G..#/#.###.#/#.?.?.#/#.#.#.#/#....S#/#######"),
                            withPath("######/#?...#/#..S.#/#.?..#/#G..?#/######"),
                            misleading(
                                    Ranking.ESTIMATE_ALONE,
                                    "########/##.#?.?#/#.S..#?#/#.#.#..#/#..#..##/##..#..#/#?....G#/########")),
                    // The ends face each other across the edge, so an index that wraps round finds a short cut.
                    kind(
                            "Open at the edge",
                            withPath("?.S.?/?????/?????/?????/?.G.?"),
                            withPath("?????/.???./S???G/.???./?????"),
                            withPath("G.???/.????/?????/????./???.S"),
                            withPath("????.S/G????./.?????/??????")),
                    kind(
                            NO_PATH,
                            withoutPath("#######/#S..#.#/#.#.#?#/#...#.#/#?###?#/#.?#.G#/#######"),
                            withoutPath("S..#G/?.#.?/.#.??/#.???/..???"),
                            withoutPath("?.S.?/?...?/#####/??G??"),
                            withoutPath("#####/#S#G#/###.#/#...#/#####")),
                    kind(TINY, withPath("#.#/GS./#.#"), withPath(".S..G"), withPath("G/././S/."), withPath("S./.G")))
            .flatMap(List::stream)
            .toList();

    private static final List<Entry> WITH_TERRAIN = Stream.concat(
                    PLAIN.stream(),
                    kind(
                            "With terrain",
                            // Few mazes mislead a heap that is used as a list at one end, in every direction order.
                            withPath("#######/#...G3#/#3.#44#/#7.4#.#/#5#.57#/##74.S#/#######"),
                            withPath("#######/#.7S.##/#7#.7G#/#4.4..#/#77.5##/#4##.5#/#######"),
                            new MazeTemplate(
                                    "#######/#~~~~~#/#~#~#~#/#G~~~S#/#~#~#~#/#~~~~~#/#######",
                                    maze -> Ranking.ESTIMATE_DOUBLED.isMisledBy(maze)
                                            && Ranking.LAST_COST_ALONE.isMisledBy(maze)),
                            misleading(Ranking.NEVER_LOWERED, "######/#~..~#/#G~2S#/#~~~~#/#~##~#/######"))
                            .stream())
            .toList();

    private final Plan plan;
    private final List<Entry> entries;

    /** A search that heeds no costs was never promised digits, and may take one for a wall. */
    MazeSet(Plan plan) {
        this.plan = plan;
        entries = plan.heedsCosts() ? WITH_TERRAIN : PLAIN;
    }

    private static List<Entry> kind(String name, Source... sources) {
        return Arrays.stream(sources).map(source -> new Entry(name, source)).toList();
    }

    static boolean showsHabit(Sketch maze) {
        return PLAIN.stream()
                .limit(2)
                .anyMatch(
                        first -> first.source().fill(new Dice(0), Symbols.USUAL).equals(maze));
    }

    int size() {
        return entries.size();
    }

    String kind(int index) {
        return entries.get(index).kind();
    }

    boolean needsSearch(int index) {
        return !kind(index).equals(NO_PATH) && !kind(index).equals(TINY);
    }

    Sketch maze(int index) {
        return entries.get(index).source().fill(new Dice(plan.seed() * 64 + index), plan.symbols());
    }
}
