package clew.space;

import clew.Refusal;
import clew.shape.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The order in which a solver tries the four straight directions. */
public record Order(List<Direction> directions) {
    private static final String INITIALS = "drul";

    public static final Order DEFAULT = parse("drul");

    /** From the directions' initials, such as "ldru". */
    public static Order parse(String initials) {
        String lower = initials.toLowerCase(Locale.ROOT);
        if (lower.length() != 4 || !INITIALS.chars().allMatch(initial -> lower.indexOf(initial) >= 0)) {
            throw Refusal.ofParameter("order", "takes the letters d, r, u and l, once each, such as drul.");
        }
        return new Order(lower.chars()
                .mapToObj(initial -> Direction.STRAIGHT.get(INITIALS.indexOf(initial)))
                .toList());
    }

    /** All 24, the default first. */
    public static List<Order> all() {
        List<Order> orders = new ArrayList<>();
        permute("", INITIALS, orders);
        return orders;
    }

    private static void permute(String chosen, String rest, List<Order> orders) {
        if (rest.isEmpty()) {
            orders.add(parse(chosen));
        }
        for (int i = 0; i < rest.length(); i++) {
            permute(chosen + rest.charAt(i), rest.substring(0, i) + rest.substring(i + 1), orders);
        }
    }

    /** A square cell's ports, in this order. */
    IntStream ports() {
        return directions.stream().mapToInt(Direction::port);
    }

    public String id() {
        return directions.stream().map(way -> way.word().substring(0, 1)).collect(Collectors.joining());
    }

    /** "down, right, up, left". */
    public String words() {
        return directions.stream().map(Direction::word).collect(Collectors.joining(", "));
    }
}
