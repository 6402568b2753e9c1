package clew.solve;

import static clew.shape.Shape.NONE;

import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.space.Goals;
import clew.space.Problem;
import clew.space.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** The rules as the manual words them, by brute force: every situation is an object, and costs fall until none can. */
final class RuleOracle {
    record Situation(int cell, Set<Character> keys, Direction facing, int broken, Set<Integer> visited) {}

    record Move(Situation to, long cost) {}

    private final Problem problem;
    private final Maze maze;
    private final Rules rules;

    RuleOracle(Problem problem) {
        this.problem = problem;
        maze = problem.maze();
        rules = problem.rules();
    }

    OptionalLong fewestMoves() {
        return least(move -> 1);
    }

    OptionalLong leastCost() {
        return least(Move::cost);
    }

    int reachable() {
        return costs(move -> 1).size();
    }

    /** The costs of every legal way to go through these cells, one move each, and so finish. */
    Set<Long> costsOf(List<Integer> path) {
        Set<Move> now = starts().stream()
                .filter(start -> start.cell == path.get(0))
                .map(start -> new Move(start, 0))
                .collect(Collectors.toSet());
        for (int cell : path.subList(1, path.size())) {
            now = now.stream()
                    .flatMap(sofar -> moves(sofar.to).stream().map(move -> new Move(move.to, sofar.cost + move.cost)))
                    .filter(move -> move.to.cell == cell)
                    .collect(Collectors.toSet());
        }
        return now.stream().filter(end -> isOver(end.to)).map(Move::cost).collect(Collectors.toSet());
    }

    private OptionalLong least(ToLongFunction<Move> price) {
        return costs(price).entrySet().stream()
                .filter(entry -> isOver(entry.getKey()))
                .mapToLong(Map.Entry::getValue)
                .min();
    }

    private Map<Situation, Long> costs(ToLongFunction<Move> price) {
        Map<Situation, Long> costs = new HashMap<>();
        Deque<Situation> fallen = new ArrayDeque<>(starts());
        fallen.forEach(start -> costs.put(start, 0L));
        while (!fallen.isEmpty()) {
            Situation from = fallen.remove();
            for (Move move : moves(from)) {
                long cost = costs.get(from) + price.applyAsLong(move);
                if (cost < costs.getOrDefault(move.to, Long.MAX_VALUE)) {
                    costs.put(move.to, cost);
                    fallen.add(move.to);
                }
            }
        }
        return costs;
    }

    private List<Situation> starts() {
        return maze.starts().stream()
                .map(cell -> stop(enter(new Situation(cell, Set.of(), rules.facing(), 0, Set.of()), cell, 0)))
                .toList();
    }

    private boolean isOver(Situation at) {
        return switch (rules.goals()) {
            case ANY -> maze.goals().contains(at.cell);
            case ALL -> at.visited.containsAll(maze.goals());
            case KEYS -> maze.items().values().stream().allMatch(i -> i.isDoor() || at.keys.contains(i.letter()));
        };
    }

    private List<Move> moves(Situation from) {
        List<Move> moves = new ArrayList<>();
        if (rules.turns()) {
            for (Direction way : List.of(from.facing.turnLeft(), from.facing.turnRight())) {
                moves.add(new Move(new Situation(from.cell, from.keys, way, from.broken, from.visited), rules.turn()));
            }
        }
        for (int port = 0; port < (problem.diagonals() ? 8 : maze.shape().ports(from.cell)); port++) {
            Move move = rules.turns() && port != from.facing.port() ? null : step(from, port);
            for (Move next = move; rules.roll() && next != null; ) {
                next = step(move.to, port);
                move = next == null ? move : new Move(next.to, move.cost + next.cost);
            }
            if (move != null) {
                moves.add(new Move(stop(move.to), move.cost));
            }
        }
        return moves;
    }

    private Move step(Situation from, int port) {
        int to = maze.shape().across(from.cell, port);
        if (to == NONE || maze.height(to) > maze.height(from.cell) + rules.climb()) {
            return null;
        }
        Item item = maze.item(to);
        if (item != null && item.isDoor() && !from.keys.contains(Character.toLowerCase(item.letter()))) {
            return null;
        }
        boolean walled = (maze.walls() == Walls.BLOCK && port < maze.shape().ports(from.cell))
                ? maze.isWall(to)
                : !maze.isOpen(from.cell, port);
        if (walled && from.broken == rules.breaks()) {
            return null;
        }
        long cost = maze.isWall(to)
                ? Cost.STRAIGHT
                : maze.terrain(to) * maze.shape().distance(from.cell, to);
        return new Move(enter(from, to, walled ? 1 : 0), cost);
    }

    private Situation enter(Situation from, int cell, int walls) {
        Set<Character> keys = new HashSet<>(from.keys);
        if (maze.item(cell) != null && !maze.item(cell).isDoor()) {
            keys.add(maze.item(cell).letter());
        }
        return new Situation(cell, keys, from.facing, from.broken + walls, from.visited);
    }

    private Situation stop(Situation at) {
        Set<Integer> visited = new HashSet<>(at.visited);
        if (rules.goals() == Goals.ALL && maze.goals().contains(at.cell)) {
            visited.add(at.cell);
        }
        return new Situation(at.cell, at.keys, at.facing, at.broken, visited);
    }
}
