package clew.solve;

import static clew.shape.Shape.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Item;
import clew.maze.Maze;
import clew.solve.catalogue.Solver;
import clew.space.Layer;
import clew.space.Problem;
import clew.space.States;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Layers;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import clew.view.Window;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The boards of all layers and of each, against the states as they follow from reading the steps one by one. */
class LayerBoardsTest {
    private static final List<Solver> SOLVERS = List.of(Solver.DFS, Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR);
    private static final List<CellState> RANKED =
            List.of(CellState.ROUTE, CellState.PATH, CellState.FRONTIER, CellState.VISITED);

    /** What the steps so far have made of each state, and the states along the thread. */
    private static final class Reading {
        final Map<Integer, CellState> states = new HashMap<>();
        final List<Integer> thread = new ArrayList<>();

        Reading(Trace<Solution> trace, boolean deep, int until) {
            trace.steps().limit(until).forEach(step -> read(step, deep));
        }

        private void read(Step step, boolean deep) {
            switch (step.kind()) {
                case "start", "move", "enqueue", "push" -> {
                    states.put(step.cell(), deep ? CellState.PATH : CellState.FRONTIER);
                    thread.addAll(deep ? List.of(step.cell()) : List.of());
                }
                case "dequeue", "pop" -> states.put(step.cell(), CellState.VISITED);
                case "backtrack", "no-path" -> {
                    if (deep) {
                        states.put(thread.remove(thread.size() - 1), CellState.VISITED);
                    }
                }
                case "route" -> {
                    states.put(step.cell(), CellState.ROUTE);
                    thread.add(step.cell());
                }
                case "done" -> thread.forEach(state -> states.put(state, CellState.ROUTE));
                default -> {}
            }
        }
    }

    @Test
    void everyBoardShowsTheStatesOfItsStepWhicheverWayItIsReached() {
        int shared = 0;
        for (int seed = 0; seed < 140; seed++) {
            Problem problem = RulesTest.mixture(seed);
            Solver solver = SOLVERS.get(seed % SOLVERS.size());
            Trace<Solution> trace = solver.program(problem).trace();
            Cursor cursor = new Cursor(trace);
            Random random = new Random(seed);
            for (int i = 0; i < 9 && cursor.view().isLayered(); i++) {
                // A jump, then a step forward, then two back.
                int at = cursor.step().number();
                cursor.seek(i % 3 == 0 ? 1 + random.nextInt(trace.total()) : i % 3 == 1 ? at + 1 : at - 2);
                Reading reading =
                        new Reading(trace, solver == Solver.DFS, cursor.step().number());
                Layers layers = cursor.view().layers().orElseThrow();
                List<Integer> reached = reading.states.keySet().stream()
                        .map(layers.states()::layerOf)
                        .filter(layer -> layer != NONE)
                        .distinct()
                        .sorted()
                        .toList();
                assertThat(layers.reached().boxed().toList()).isEqualTo(reached);
                assertThat(layers.count()).isEqualTo(reached.size());
                shared += assertBoard(cursor, reading, Layers.ALL);
                if (i > 4 && !reached.isEmpty()) {
                    assertBoard(cursor, reading, reached.get(random.nextInt(reached.size())));
                }
            }
        }
        assertThat(shared).as("cells that were several states").isGreaterThan(500);
    }

    /** Returns how many cells have several states. */
    private static int assertBoard(Cursor cursor, Reading reading, int layer) {
        Layers layers = cursor.view().layers().orElseThrow();
        States states = layers.states();
        Maze maze = states.problem().maze();
        Board board = cursor.board(Window.whole(maze.shape()), layer);
        Set<List<Integer>> threaded = threaded(states, reading.thread, layer);
        int current = cursor.step().cell();
        int holder = layer == Layers.ALL ? states.layerOf(current) : layer;
        int shared = 0;
        for (int cell : maze.shape().cells().toArray()) {
            List<CellState> here = reading.states.keySet().stream()
                    .filter(state ->
                            states.cell(state) == cell && (layer == Layers.ALL || states.layerOf(state) == layer))
                    .map(reading.states::get)
                    .sorted(Comparator.comparing(RANKED::indexOf))
                    .toList();
            Look look = board.look(cell);
            if (!(states.problem().rules().roll() && look.hasAny(PortMark.THREAD))) {
                CellState bare = maze.isWall(cell) ? CellState.WALL : CellState.OPEN;
                assertThat(look.state()).isEqualTo(here.isEmpty() ? bare : here.get(0));
            }
            if (layer != Layers.ALL) {
                assertThat(layers.cellsOf(layer).apply(cell)).isEqualTo(here.isEmpty() ? CellState.OPEN : here.get(0));
            }
            if (look.item() == null && !look.hasAny(PortMark.HEADING)) {
                boolean numbered =
                        cursor.view().wave().isPresent() && cursor.view().hasLabels();
                boolean counted = !numbered && !look.has(Mark.START) && !look.hasAny(PortMark.THREAD);
                assertThat(look.label().endsWith("+")).isEqualTo(numbered && here.size() > 1);
                assertThat(look.label().startsWith("×") ? look.label() : "")
                        .isEqualTo(counted && here.size() > 1 ? "×" + here.size() : "");
            }
            assertThat(look.has(Mark.BROKEN)).isEqualTo(maze.isWall(cell) && !here.isEmpty());
            assertThat(look.has(Mark.CURRENT))
                    .isEqualTo(states.cell(current) == cell && holder == states.layerOf(current));
            assertThat(look.has(Mark.TAKEN)).isEqualTo(holder != NONE && isTaken(maze, states.layer(holder), cell));
            look.ports(PortMark.THREAD)
                    .forEach(port -> assertThat(
                                    threaded.remove(List.of(cell, maze.shape().across(cell, port))))
                            .isTrue());
            shared += here.size() > 1 ? 1 : 0;
        }
        assertThat(threaded).as("parts of the thread that are not drawn").isEmpty();
        return shared;
    }

    private static boolean isTaken(Maze maze, Layer layer, int cell) {
        Item item = maze.item(cell);
        return (item != null && layer.holds(item))
                || (maze.isGoal(cell) && (layer.goals() & 1L << maze.goals().indexOf(cell)) != 0);
    }

    /** Each pair of cells that the thread joins, both ways round. */
    private static Set<List<Integer>> threaded(States states, List<Integer> thread, int layer) {
        Set<List<Integer>> pairs = new HashSet<>();
        for (int i = 1; i < thread.size(); i++) {
            int from = thread.get(i - 1);
            int to = thread.get(i);
            boolean shown = layer == Layers.ALL || states.layerOf(from) == layer || states.layerOf(to) == layer;
            if (shown && from != States.SOURCE && to != States.SOURCE) {
                int before = states.cell(from);
                for (int cell : states.cellsEntered(from, to)) {
                    pairs.addAll(List.of(List.of(before, cell), List.of(cell, before)));
                    before = cell;
                }
            }
        }
        return pairs;
    }
}
