package clew.space;

import static clew.shape.Shape.NONE;

import clew.maze.Item;
import clew.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts layers, and the moves between them, into words. */
final class LayerWords {
    private LayerWords() {}

    static String name(Problem problem, Layer layer, int number) {
        Rules rules = problem.rules();
        StringJoiner parts = new StringJoiner("; ");
        if (problem.maze().keys() != 0) {
            parts.add(keys(layer.keys()));
        }
        if (rules.turns()) {
            parts.add("facing " + layer.facing().word());
        }
        if (rules.breaks() > 0) {
            parts.add(left(rules.breaks() - layer.broken(), "break"));
        }
        if (rules.goals() == Goals.ALL) {
            int left = problem.maze().goals().size() - Long.bitCount(layer.goals());
            // Many layers have the same number of goals left, so the layer's number tells them apart. Listing the goals
            // would take a whole line.
            parts.add(left(left, "goal") + (left == 0 || layer.goals() == 0 ? "" : ", layer " + (number + 1)));
        }
        return parts.toString();
    }

    static String parts(Problem problem) {
        Rules rules = problem.rules();
        return "place"
                + (problem.maze().keys() != 0 ? ", keys" : "")
                + (rules.turns() ? ", facing" : "")
                + (rules.breaks() > 0 ? ", breaks left" : "")
                + (rules.goals() == Goals.ALL ? ", goals left" : "");
    }

    private static String left(int count, String noun) {
        return (count == 0 ? "no" : Integer.toString(count)) + " " + noun + (count > 1 ? "s" : "") + " left";
    }

    private static String keys(int locks) {
        return locks == 0
                ? "no key"
                : IntStream.range(0, Item.LOCKS)
                        .filter(lock -> (locks >> lock & 1) != 0)
                        .mapToObj(lock -> String.valueOf(Item.key(lock).letter()))
                        .collect(Collectors.joining(", ", Integer.bitCount(locks) == 1 ? "key " : "keys ", ""));
    }

    static String event(States states, int from, int to) {
        if (states.cell(from) == NONE || states.cell(to) == NONE) {
            return "";
        }
        Maze maze = states.problem().maze();
        Layer before = states.layer(states.layerOf(from));
        Layer after = states.layer(states.layerOf(to));
        List<Integer> entered = states.cellsEntered(from, to);
        List<String> events = new ArrayList<>();
        int quarters = states.quarterTurns(from, to);
        if (quarters > 0) {
            events.add((entered.isEmpty() ? "is a " : "makes a ") + (quarters == 1 ? "quarter" : "half") + " turn");
        }
        if (!entered.isEmpty() && states.problem().rules().roll()) {
            events.add("rolls " + entered.size() + (entered.size() == 1 ? " cell" : " cells"));
        }
        if (after.broken() > before.broken()) {
            events.add("breaks a wall");
        }
        if (after.keys() != before.keys()) {
            events.add("picks up " + keys(after.keys() & ~before.keys()));
        }
        for (int cell : entered) {
            Item item = maze.item(cell);
            if (item != null && item.isDoor() && !events.contains("passes " + item.words())) {
                events.add("passes " + item.words());
            }
        }
        if (after.goals() != before.goals()) {
            events.add("visits a goal");
        }
        return events.isEmpty() ? "" : "That move " + String.join(" and ", events) + ".";
    }
}
