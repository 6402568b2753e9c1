package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.Orientation;
import clew.learn.recording.search.Verdict.Visited;
import clew.maze.Maze;
import clew.shape.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways in which a search's data can be read as its visits. Where there is a frontier, each is a part of what came
 * out of it, so marks that are in a right order cannot hide a frontier that is in a wrong one.
 */
final class VisitOrders {

    /** The basis says in a sentence which cells these are. */
    record Ordering(List<Visited> visits, String basis) {

        List<Spot> spots() {
            return visits.stream().map(Visited::spot).toList();
        }
    }

    private final Search search;
    private final Maze maze;
    private final Orientation orientation;
    private final Visits main;
    private final List<Visited> taken;
    private final List<Visited> pushes;
    private final List<Boolean> expanded =
            new ArrayList<>(); // for each that was taken, whether anything was then added
    private final Predicate<Spot> tested;

    VisitOrders(Search search, Maze maze, Orientation orientation) {
        this.search = search;
        this.maze = maze;
        this.orientation = orientation;
        main = search.main();
        taken = oriented(main.cells());
        pushes = oriented(main.pushes());
        for (int i = 0, next = 0; i < taken.size(); i++) {
            while (next < pushes.size()
                    && pushes.get(next).step() < taken.get(i).step()) {
                next++;
            }
            expanded.add(next < pushes.size()
                    && (i + 1 == taken.size()
                            || pushes.get(next).step() < taken.get(i + 1).step()));
        }
        boolean outside = addsEvery(this::isOutside);
        boolean walls = addsEvery(this::isWall);
        tested = spot -> isOutside(spot) ? outside : isWall(spot) && walls;
    }

    private List<Visited> oriented(List<Visits.Visit> visits) {
        return visits.stream()
                .map(visit -> new Visited(orientation.spot(visit.pair()), visit.step(), visit.since()))
                .toList();
    }

    boolean isOutside(Spot spot) {
        return spot.cell(maze.shape()) == Shape.NONE;
    }

    boolean isWall(Spot spot) {
        return !isOutside(spot) && maze.isWall(spot.cell(maze.shape()));
    }

    /** Some searches add every neighbour, and test it when it comes out. One that adds only some has a faulty test. */
    private boolean addsEvery(Predicate<Spot> kind) {
        Set<Spot> added = pushes.stream().map(Visited::spot).collect(Collectors.toSet());
        for (int i = 0; i < taken.size(); i++) {
            Spot spot = taken.get(i).spot();
            if (expanded.get(i)
                    && (kind.test(spot)
                            || (i + 1 < taken.size()
                                    && !Cells.SIDES.stream()
                                            .map(spot::step)
                                            .filter(kind)
                                            .allMatch(added::contains)))) {
                return false;
            }
        }
        return true;
    }

    /** The first cell to enter the frontier that is a wall or outside, unless the search tests such cells later. */
    Optional<Visited> firstIllegalPush() {
        return pushes.stream()
                .filter(push -> (isOutside(push.spot()) || isWall(push.spot())) && !tested.test(push.spot()))
                .findFirst();
    }

    /** The likeliest first. */
    List<Ordering> all() {
        return main.isFrontier() ? ofFrontier() : ofMarks();
    }

    private List<Ordering> ofFrontier() {
        String basis = "The visits are the cells taken from " + main.layer().name();
        List<Visited> fresh = new ArrayList<>();
        Set<Spot> seen = new HashSet<>();
        for (int i = 0; i < taken.size(); i++) {
            Spot spot = taken.get(i).spot();
            if (!tested.test(spot) && (seen.add(spot) || expanded.get(i))) {
                fresh.add(taken.get(i));
            }
        }
        List<Visited> legal =
                taken.stream().filter(visit -> !tested.test(visit.spot())).toList();
        Ordering whole = new Ordering(legal, basis + ".");
        return fresh.size() == legal.size()
                ? List.of(whole)
                : List.of(new Ordering(fresh, basis + ", without those that the search passes over."), whole);
    }

    /** A program need not mark its start, and may keep several sets of marks, of which a short one is no proof. */
    private List<Ordering> ofMarks() {
        long most = distinct(main);
        Spot start = Spot.of(maze.shape(), maze.start());
        return Stream.concat(Stream.of(main), search.marks().stream())
                .distinct()
                .filter(marks -> distinct(marks) >= most - 2)
                .map(marks -> {
                    List<Visited> visits = new ArrayList<>(oriented(marks.cells()));
                    Visited first = visits.get(0);
                    if (Cells.distance(first.spot(), start) == 1) {
                        visits.add(0, new Visited(start, first.step() - 1, first.step() - 1));
                    }
                    return new Ordering(
                            visits,
                            "The visits are the cells put into " + marks.layer().name() + ".");
                })
                .toList();
    }

    private static long distinct(Visits visits) {
        return visits.cells().stream().map(Visits.Visit::pair).distinct().count();
    }
}
