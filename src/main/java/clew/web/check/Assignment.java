package clew.web.check;

import clew.learn.check.Check;
import clew.learn.check.Subject;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.web.practice.PlainOnly;
import org.jspecify.annotations.Nullable;

/**
 * What a student's output is checked against.
 *
 * @param heuristic null accepts any. The address cannot say that, since it always has one
 */
record Assignment(
        Address address, Subject subject, @Nullable Heuristic heuristic, boolean strict) {
    static Assignment of(Address address, Params params) {
        PlainOnly.require(address, "Check", "/check");
        return new Assignment(
                address,
                params.choice("check", Subject.values(), Subject::id).orElse(Subject.VISITS),
                CheckParameters.HEURISTIC
                        .read(params)
                        .filter(named -> address.options().solver().usesHeuristic())
                        .orElse(null),
                CheckParameters.STRICT.read(params));
    }

    Params params() {
        return address.params()
                .without("heuristic")
                .andUnless("heuristic", heuristic == null ? "" : heuristic.id(), "")
                .andUnless("strict", strict, false)
                .and("check", subject.id());
    }

    Check check(Maze maze) {
        SearchOptions options = address.options();
        StateSpace moves =
                new Problem(maze, Order.DEFAULT, options.diagonals(), options.corners(), options.heuristic()).space();
        return new Check(moves, options.solver(), maze.isSquare() ? heuristic : null, strict, subject);
    }
}
