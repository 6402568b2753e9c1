package clew.web.predict;

import clew.learn.predict.Quiz;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.solve.catalogue.Solver;
import clew.web.practice.SmallMazes;
import java.util.List;

/** A solver that can be predicted, with the link to a fresh round of it on the same maze. */
public record Choice(String id, String title, String link, boolean current) {
    static List<Choice> all(Address address) {
        Solver now = address.options().solver();
        // If the maze is the present solver's sample, each link leads to the other solver's sample, which suits it
        // better.
        boolean sample = address.maze().params().list().size()
                        == SmallMazes.sample(now).list().size()
                && address.maze()
                        .params()
                        .list()
                        .containsAll(SmallMazes.sample(now).list());
        Params rules = address.options().params().without("solver");
        return Quiz.SOLVERS.stream()
                .map(solver -> {
                    Params maze =
                            sample ? SmallMazes.sample(solver) : address.maze().params();
                    String link = "/predict?"
                            + maze.and("solver", solver.id()).and(rules).query();
                    return new Choice(solver.id(), solver.title(), link, solver == now);
                })
                .toList();
    }
}
