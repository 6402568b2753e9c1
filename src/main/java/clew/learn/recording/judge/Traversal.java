package clew.learn.recording.judge;

import clew.learn.check.Spot;
import clew.learn.recording.search.Verdict.Visited;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a search did on its maze, whatever drives it.
 *
 * @param turns the cells that it came to, without walls and repeats that it only looks at and passes over
 * @param everyTurn the same with the repeats
 * @param moves each cell that it queued or called for, whether or not it may go there
 * @param basis a sentence that says which cells these are
 */
record Traversal(List<Turn> turns, List<Turn> everyTurn, List<Move> moves, String basis) {

    /** A visit, and whether the search goes on from it. */
    record Turn(Visited visit, boolean goesOn) {

        Spot spot() {
            return visit.spot();
        }

        int step() {
            return visit.step();
        }
    }

    /** A move is kept if the search does not mean to test the cell later. */
    record Move(Spot from, Spot to, int step, boolean kept) {

        Spot way() {
            return new Spot(to.row() - from.row(), to.col() - from.col());
        }
    }

    /** The lists of visits that it may stand for, the likeliest first. */
    List<List<Visited>> readings(SearchContext run) {
        List<List<Visited>> readings = new ArrayList<>(List.of(visits(turns), visits(everyTurn)));
        // A start that was never marked is entered once more, which does no harm.
        IntStream.range(1, turns.size())
                .filter(i -> turns.get(i).spot().equals(run.start()))
                .findFirst()
                .ifPresent(again -> readings.add(visits(turns).stream()
                        .filter(visit -> !visit.equals(turns.get(again).visit))
                        .toList()));
        // A program may know the goal when it sees it, and never take it out or mark it.
        int arrival = run.found().arrival();
        if (arrival > 0 && turns.stream().noneMatch(turn -> run.isGoal(turn.spot()))) {
            Visited goal =
                    new Visited(Spot.of(run.maze().shape(), run.maze().goals().get(0)), arrival, arrival);
            List.copyOf(readings)
                    .forEach(visits -> readings.add(
                            Stream.concat(visits.stream(), Stream.of(goal)).toList()));
        }
        return readings.stream().distinct().toList();
    }

    /** The visits up to the goal, if the search turns back there and looks elsewhere. */
    Optional<List<Visited>> untilItTurnsBack(SearchContext run) {
        return IntStream.range(0, turns.size() - 1)
                .filter(i -> run.isGoal(turns.get(i).spot()))
                .boxed()
                .findFirst()
                .filter(i -> !turns.get(i).goesOn && turns.stream().allMatch(turn -> run.isOpen(turn.spot())))
                .map(i -> visits(turns.subList(0, i + 1)));
    }

    private static List<Visited> visits(List<Turn> turns) {
        return turns.stream().map(Turn::visit).toList();
    }
}
