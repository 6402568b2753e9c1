package clew.learn.check;

import static clew.shape.Shape.NONE;

import java.util.stream.IntStream;

/** A path is any simple route from the start to a goal, and is empty only where there is none. */
class RouteValidator extends Validator {
    private final boolean solvable;
    int end = NONE;

    RouteValidator(SearchGraph graph, boolean solvable) {
        super(graph);
        this.solvable = solvable;
    }

    @Override
    IntStream candidates() {
        return unvisitedNeighbours(end);
    }

    @Override
    final int take(int cell, boolean again) {
        int from = end;
        end = cell;
        return from;
    }

    @Override
    final boolean mayStop() {
        return end == NONE ? !solvable : graph.isGoal(end);
    }

    @Override
    String objection(int cell) {
        return noMove(end, cell) + terms.say(", the cell before it.");
    }

    @Override
    final String grounds(int from) {
        return "it is one move from " + shape.name(from);
    }

    /** Holds a path that is known to be a route to being a best one: every move must leave a best route open. */
    static final class Best extends RouteValidator {
        private final GoalDistances distances;

        Best(SearchGraph graph, GoalDistances distances) {
            super(graph, true);
            this.distances = distances;
        }

        @Override
        IntStream candidates() {
            return super.candidates().filter(near -> distances.via(end, near) == distances.from(end));
        }

        @Override
        String objection(int cell) {
            return "is a wrong turn: from " + shape.name(end) + " the best route to a goal "
                    + distances.words(distances.from(end)) + terms.say(", and the best through this cell ")
                    + distances.words(distances.via(end, cell)) + ".";
        }
    }
}
