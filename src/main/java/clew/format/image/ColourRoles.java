package clew.format.image;

import clew.format.reading.Role;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Works out which colour of a picture is wall, floor, start, goal or route. A colour that the picture does not settle
 * gets no role, and Clew asks the user.
 */
final class ColourRoles {
    /** Ends are few. A colour on more squares than this is walls, floor or a route. */
    static final int RARE = 4;

    private final Pixels pixels;
    private final Squares squares;
    private final Map<Integer, Role> roles;

    /** @param given the user's, by symbol */
    static Map<Integer, Role> of(DrawnMaze board, Pixels pixels, Map<Integer, Role> given) {
        return new ColourRoles(board, pixels, given).roles;
    }

    private ColourRoles(DrawnMaze board, Pixels pixels, Map<Integer, Role> given) {
        this.pixels = pixels;
        this.squares = board.squares();
        this.roles = new HashMap<>(given);
        List<Integer> rest = new ArrayList<>(IntStream.range(0, squares.palette.size())
                .boxed()
                .sorted(Comparator.comparingInt(symbol -> -squares.counts[symbol]))
                .toList());
        // The two main colours, darker first. Greys count extra, because a route may cover more squares than the floor
        // but is seldom grey, as floor and walls usually are.
        List<Integer> main = rest.stream()
                .sorted(Comparator.comparingDouble(symbol -> -squares.counts[symbol] * (isGrey(symbol) ? 8.0 : 1)))
                .limit(2)
                .sorted(Comparator.comparingInt(this::light))
                .toList();
        int wall =
                board.thin() ? squares.palette.indexOf(board.thinWall()) : wall(main.get(0), main.get(main.size() - 1));
        int floor = main.get(main.get(0) == wall ? main.size() - 1 : 0);
        if (wall >= 0) {
            roles.putIfAbsent(wall, Role.WALL);
            roles.putIfAbsent(floor, Role.FLOOR);
        }
        rest.removeAll(wall < 0 ? main : List.of(wall, floor));
        findEnds(rest);
        // If the other colours form one connected piece, they are a route or visits that a search drew on the floor.
        boolean route = !rest.isEmpty() && squares.wholeness(rest::contains) > 0.9;
        for (int symbol : rest) {
            boolean pale = wall >= 0 && distance(symbol, floor) < (isGrey(symbol) ? 0.3 : 0.38) * distance(wall, floor);
            boolean likeWall = wall < 0
                    || distance(symbol, wall) < 0.2 * distance(wall, floor)
                    || (isGrey(symbol) && isGrey(wall) && !pale);
            boolean anchored = roles.containsValue(Role.START)
                    || rest.stream().mapToInt(other -> squares.counts[other]).sum() > RARE;
            if (route && anchored && (!likeWall || (wall >= 0 && !isGrey(symbol) && rest.size() > 3)) && !pale) {
                roles.putIfAbsent(symbol, Role.ROUTE);
            } else if (pale || board.thin()) {
                roles.putIfAbsent(symbol, Role.FLOOR);
            }
        }
    }

    /** Which of the two main colours is the wall, or -1 if that is in doubt. */
    private int wall(int dark, int light) {
        if (roles.containsKey(dark) || roles.containsKey(light)) {
            return roles.get(light) == Role.WALL || (roles.containsKey(dark) && roles.get(dark) != Role.WALL)
                    ? light
                    : dark;
        }
        int[] ring = squares.ring(squares.all());
        double darkRing = Squares.share(ring, symbol -> symbol == dark);
        double lightRing = Squares.share(ring, symbol -> symbol == light);
        // An end may stand in a gap in the outer wall, but not in its corner.
        boolean cornersLight = IntStream.of(0, squares.cols - 1, squares.size() - squares.cols, squares.size() - 1)
                .allMatch(corner -> squares.at(corner) == light);
        double darkAsFloor = squares.wholeness(symbol -> symbol != light);
        double lightAsFloor = squares.wholeness(symbol -> symbol != dark);
        if (ring.length * (1 - lightRing) < 2.5 + 0.05 * ring.length
                && ring.length < squares.size()
                && cornersLight
                && darkAsFloor > 0.8) {
            // The border is light. Either the walls are light, or this is a light field with one dark obstacle, which
            // would cover less of the inside.
            double inside = (squares.size() - squares.counts[light]) / (double) (squares.size() - ring.length);
            if (inside > 0.35) {
                // If the next ring inward is almost wholly dark, it may be a dark outer wall inside a margin, so this
                // stays in doubt.
                int[] next = squares.ring(new Rectangle(1, 1, squares.cols - 2, squares.rows - 2));
                return inside > 0.48 && next.length * Squares.share(next, symbol -> symbol == light) > 2.5 ? light : -1;
            }
        }
        if (darkRing >= 0.7 && (lightAsFloor > 0.85 || ring.length * (1 - darkRing) < 2.5)) {
            return lightAsFloor > 0.25 ? dark : -1;
        }
        if (!isGrey(light) && darkAsFloor > 0.85 && lightAsFloor < 0.5) {
            return light;
        }
        // With no outer wall, dark is the wall only if the light squares make the better floor.
        boolean plain = isGrey(light) || lightAsFloor > darkAsFloor + 0.3;
        boolean cornersDark = squares.at(0) == dark && squares.at(squares.size() - 1) == dark;
        return plain
                        && (squares.counts[dark] < squares.counts[light] || lightAsFloor > darkAsFloor + 0.1)
                        && (lightAsFloor >= Math.min(darkAsFloor, 0.75) - 0.1)
                        && !(cornersDark && darkAsFloor > 0.6)
                ? dark
                : -1;
    }

    /**
     * Gives the start and the goal to rare colours. A route that fades has a rare colour at each step too, so a colour
     * with a similar one beside it is passed over.
     */
    private void findEnds(List<Integer> rest) {
        List<Integer> ends = new ArrayList<>(rest.stream()
                .filter(symbol -> !roles.containsKey(symbol) && squares.counts[symbol] <= RARE)
                .filter(symbol -> squares.of(other -> other == symbol)
                        .flatMap(squares::beside)
                        .map(squares::at)
                        .noneMatch(other -> other == symbol
                                || (rest.contains(other) && distance(symbol, other) < 1.5 * Pixels.DISTINCT)))
                .sorted(Comparator.comparing((Integer symbol) -> squares.counts[symbol])
                        .thenComparing(this::isRed)
                        .thenComparing(symbol -> symbol))
                .toList());
        List<Role> wanted = new ArrayList<>(List.of(Role.START, Role.GOAL));
        wanted.removeAll(roles.values());
        if (ends.size() == 1 && wanted.size() == 2 && (isRed(ends.get(0)) || squares.counts[ends.get(0)] > 1)) {
            wanted.remove(Role.START);
        }
        for (int i = 0; i < ends.size() && ends.size() <= 2; i++) {
            boolean several = squares.counts[ends.get(i)] > 1;
            if (i >= wanted.size() || (several && ends.size() == 1 && squares.counts[ends.get(i)] == 2)) {
                roles.put(ends.get(i), Role.FLOOR);
            } else if (!several || (wanted.get(i) == Role.GOAL && ends.size() == 2)) {
                roles.put(ends.get(i), wanted.get(i));
            }
        }
    }

    private int light(int symbol) {
        return pixels.light(squares.palette.get(symbol));
    }

    private double distance(int symbol, int other) {
        return pixels.distance(squares.palette.get(symbol), squares.palette.get(other));
    }

    private boolean isGrey(int symbol) {
        int rgb = pixels.rgb(squares.palette.get(symbol));
        int grey = light(symbol) * 0x010101;
        return Pixels.dot(grey, rgb, rgb) < 30 * 30;
    }

    private boolean isRed(int symbol) {
        int rgb = pixels.rgb(squares.palette.get(symbol));
        return rgb >> 16 > 2.2 * Math.max(rgb >> 8 & 0xFF, rgb & 0xFF);
    }
}
