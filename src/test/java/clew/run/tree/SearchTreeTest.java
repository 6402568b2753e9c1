package clew.run.tree;

import static clew.shape.Shape.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Recorder;
import clew.run.replay.Replay;
import clew.run.tree.Scene.Kind;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.testing.RandomMazes;
import clew.trace.CellStack;
import clew.trace.Parents;
import clew.trace.Playhead;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Pointer;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tree is made from the steps alone, so it is held to the parents and the stacks that the solvers themselves keep. */
class SearchTreeTest {

    private static final List<String> RULES =
            List.of("", "breaks=1", "turn=2", "moves=roll", "goals=all", "diagonals=true");

    @Test
    void itIsEverySolversOwnTreeAtEveryStep() {
        Set<String> checked = new HashSet<>();
        Set<Kind> seen = new HashSet<>();
        for (Solver solver : Solver.values()) {
            for (int seed = 0; seed < 24; seed++) {
                Maze maze = seed % 2 == 0
                        ? RandomMazes.notPlainSquare(seed)
                        : RandomMazes.on(new Grid(4, 5), Walls.BLOCK, 15, seed % 4 == 1, 2, seed);
                if (seed % 5 == 3) {
                    maze = maze.withEnds(
                            List.of(maze.start(), maze.goals().get(0)).stream()
                                    .distinct()
                                    .toList(),
                            maze.goals()
                                    .subList(
                                            maze.goals().size() - 1,
                                            maze.goals().size()));
                }
                Params params = Params.parse(
                        "solver=" + solver.id() + "&" + (seed % 2 == 0 ? "" : RULES.get(seed / 2 % RULES.size())));
                Replay replay;
                try {
                    replay = new Recorder()
                            .replay(Address.parse(params, MazeSource.of(maze)).playable());
                } catch (Refusal unsuited) {
                    continue;
                }
                if (replay.read(cursor -> cursor.view().hasTree())
                        && replay.trace().total() < 1500) {
                    check(replay, solver.id() + " " + seed, seen);
                    checked.add(solver.id());
                }
            }
        }
        assertThat(checked)
                .contains("dfs", "dfs-unwind", "bfs", "dijkstra", "astar", "greedy", "bidirectional", "jump-point")
                .contains("dfs-stack", "iterative-deepening", "ida-star", "all-routes", "regions", "spread");
        assertThat(seen).contains(Kind.FRONTIER, Kind.PATH, Kind.ROUTE, Kind.REPLACED);
    }

    private static void check(Replay replay, String run, Set<Kind> seen) {
        SearchTree tree = SearchTree.INDEXER.build(replay);
        Nodes nodes = tree.nodes();
        Cursor cursor = new Cursor(replay.trace());
        Playhead playhead = new Playhead(replay.trace());
        List<Object> own = structures(playhead.algorithm(), playhead.algorithm().getClass());
        List<Parents> parents = own.stream()
                .filter(Parents.class::isInstance)
                .map(Parents.class::cast)
                .toList();
        int expanded = NONE;
        for (int step = 1; step <= replay.trace().total(); step++) {
            String where = run + " at " + step;
            playhead.seek(step);
            Scene scene = tree.at(cursor.seek(step));
            scene.shown().forEach(shown -> seen.add(shown.kind()));
            int standing = 0;
            for (int node = 0; node < nodes.size(); node++) {
                if (nodes.born(node) <= step && !nodes.isReplaced(node, step)) {
                    int state = nodes.state(node);
                    int from = nodes.parent(node) == NONE ? NONE : nodes.state(nodes.parent(node));
                    standing++;
                    if (!parents.isEmpty()) {
                        assertTrue(
                                parents.stream().anyMatch(all -> all.contains(state) && all.get(state) == from), where);
                    } else if (own.isEmpty() && nodes.born(node) == step && from != NONE) {
                        assertEquals(expanded, from, where); // a flood keeps no parents
                    }
                }
            }
            expanded = cursor.step().expands() ? cursor.step().cell() : expanded;
            if (!parents.isEmpty()) {
                assertEquals(parents.stream().mapToInt(Parents::size).sum(), standing, where);
            }
            if (own.size() == 1 && own.get(0) instanceof CellStack path && !path.isEmpty()) {
                List<Integer> down = new ArrayList<>();
                for (int node = nodes.of(path.peek(), step); node != NONE; node = nodes.parent(node)) {
                    down.add(0, nodes.state(node));
                }
                assertEquals(IntStream.of(path.toArray()).boxed().toList(), down, where);
            }
            checkColours(scene, cursor, where);
        }
    }

    /** A cell that waits or is on the path has one node in that colour, and no other cell has any. */
    private static void checkColours(Scene scene, Cursor cursor, String where) {
        if (scene.elsewhere() != NONE || cursor.view().layers().isPresent()) {
            return;
        }
        var looks = cursor.view().looks();
        for (Map.Entry<Kind, CellState> colour : Map.of(Kind.FRONTIER, CellState.FRONTIER, Kind.PATH, CellState.PATH)
                .entrySet()) {
            Set<Pointer> cells = new HashSet<>();
            cursor.view()
                    .shape()
                    .cells()
                    .filter(cell -> looks.apply(cell).state() == colour.getValue())
                    .forEach(cell -> cells.add(Pointer.to(cell, cursor.view())));
            Set<Pointer> pills = new HashSet<>();
            for (int i = 0; i < scene.pills().size(); i++) {
                Scene.Shown shown = scene.shown().get(i);
                Pointer pointer = scene.pills().get(i).pointer();
                boolean justFound = shown.kind() == Kind.ROUTE && shown.current() && cells.contains(pointer);
                if (shown.kind() == colour.getKey() || justFound) {
                    pills.add(pointer);
                }
            }
            assertEquals(cells, pills, where);
        }
    }

    /** A solver's parents, those of a bidirectional search's two sides, and a depth-first search's path. */
    private static List<Object> structures(Object owner, Class<?> type) {
        List<Object> found =
                new ArrayList<>(type.getSuperclass() == null ? List.of() : structures(owner, type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
            if (Set.of("parent", "path", "forward", "backward").contains(field.getName())) {
                field.setAccessible(true);
                try {
                    Object value = field.get(owner);
                    found.addAll(value instanceof Record ? structures(value, value.getClass()) : List.of(value));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return found;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rows=9&cols=9&solver=astar&loops=80&terrain=60",
                "rows=40&cols=40&solver=dfs",
                "rows=30&cols=30&generator=scatter&walls=block&density=5&solver=dijkstra&terrain=50&diagonals=true",
                "rows=40&cols=40&generator=scatter&walls=block&density=50&solver=regions",
                "rows=2&cols=4&generator=scatter&walls=block&density=0&solver=all-routes"
            })
    void noPillMovesOrOverlapsAndEveryNodeIsShownOrCounted(String run) {
        Params params = Params.parse("seed=3&" + run);
        Replay replay = new Recorder()
                .replay(Address.parse(params, MazeSource.Generated.parse(params))
                        .playable());
        SearchTree tree = SearchTree.INDEXER.build(replay);
        Nodes nodes = tree.nodes();
        Cursor cursor = new Cursor(replay.trace());
        Map<Integer, List<Pill>> places = new HashMap<>();
        Random random = new Random(1);
        for (int i = 0; i < 250; i++) {
            int step = 1 + random.nextInt(replay.trace().total());
            Scene scene = tree.at(cursor.seek(step));
            assertEquals(places.computeIfAbsent(scene.piece(), piece -> apart(scene.pills())), scene.pills());
            assertEquals(
                    IntStream.range(0, nodes.size())
                            .filter(node -> nodes.born(node) <= step)
                            .count(),
                    scene.nodes());
            assertEquals(
                    cursor.step().cell() == NONE ? 0 : 1,
                    scene.shown().stream().filter(Scene.Shown::current).count());
            for (int pill = 0; pill < scene.pills().size(); pill++) {
                int parent = scene.pills().get(pill).parent();
                if (parent != NONE && scene.shown().get(pill).kind() != Kind.UNBORN) {
                    assertThat(scene.shown().get(parent).kind()).isNotEqualTo(Kind.UNBORN);
                    assertEquals(
                            scene.pills().get(parent).row() + 1,
                            scene.pills().get(pill).row());
                }
            }
        }
        checkFolds(nodes, replay.trace().total(), random);
    }

    private static List<Pill> apart(List<Pill> pills) {
        Map<Integer, Integer> rightEdge = new HashMap<>();
        for (Pill pill : pills) {
            assertThat(pill.x() - pill.width() / 2).isGreaterThan(rightEdge.getOrDefault(pill.row(), -2));
            rightEdge.put(pill.row(), pill.x() + pill.width() / 2);
        }
        return pills;
    }

    /** Below a piece's top nodes, each node is shown or is in exactly one fold, whose count is right at any step. */
    private static void checkFolds(Nodes nodes, int total, Random random) {
        Pieces pieces = new Pieces(nodes);
        NodeCounter census = new NodeCounter(nodes, total);
        for (int i = 0; i < 40; i++) {
            int node = random.nextInt(nodes.size());
            List<TreeItem> items = pieces.items(pieces.around(node, random.nextBoolean()));
            assertThat(items).contains(new TreeItem.Node(node));
            int step = 1 + random.nextInt(total);
            int next = 0;
            int end = 0;
            for (TreeItem item : items) {
                if (item instanceof TreeItem.Node shown) {
                    assertTrue(next == end ? shown.node() >= next : shown.node() == next);
                    end = Math.max(end, nodes.end(shown.node()));
                    next = shown.node() + 1;
                } else if (item instanceof TreeItem.Fold fold) {
                    assertEquals(next, fold.first());
                    next = fold.end();
                    assertEquals(
                            IntStream.range(fold.first(), next)
                                    .filter(each -> nodes.born(each) <= step)
                                    .count(),
                            census.bornBy(step, fold.first(), next));
                }
            }
            assertEquals(end, next);
        }
    }

    @Test
    void theRouteThatBacktrackingTracesIsOneBranchThoughItsCellsHaveManyNodes() {
        Params params = Params.parse("seed=3&rows=2&cols=2&generator=scatter&walls=block&density=0&solver=all-routes");
        Replay replay = new Recorder()
                .replay(Address.parse(params, MazeSource.Generated.parse(params))
                        .playable());
        Scene scene = SearchTree.INDEXER
                .build(replay)
                .at(new Cursor(replay.trace()).seek(replay.trace().total()));
        List<Integer> inner = IntStream.range(0, scene.pills().size())
                .filter(i -> scene.shown().get(i).kind() == Kind.ROUTE)
                .mapToObj(i -> scene.pills().get(i))
                .map(Pill::parent)
                .filter(parent -> parent != NONE && scene.shown().get(parent).kind() == Kind.ROUTE)
                .distinct()
                .toList();
        assertThat(inner).hasSize(4);
        assertThat(scene.shown().stream().filter(shown -> shown.kind() == Kind.ROUTE))
                .hasSize(12 + 4);
    }
}
