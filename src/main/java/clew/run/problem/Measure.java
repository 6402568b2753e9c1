package clew.run.problem;

import clew.shape.Cost;
import clew.solve.Finding;
import clew.solve.Outcome;
import clew.solve.Solution;
import clew.solve.catalogue.Guarantee;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** How a problem's answer is read off a {@link Solution}. */
enum Measure {
    /** Of the route, with both its ends. */
    CELLS,
    MOVES,
    COST,
    REGIONS,
    ROUNDS,
    ROUTES;

    static final Integer NO_WAY = -1;

    /** A number or a list of routes. Empty if the search was of a kind that does not tell. It must not have given up. */
    Optional<Object> of(Solution solution) {
        Finding finding = solution.finding().orElse(null);
        if (solution.outcome() == Outcome.NO_PATH && this != REGIONS && this != ROUNDS) {
            return Optional.of(this == ROUTES ? List.of() : NO_WAY);
        }
        return Optional.ofNullable(
                switch (this) {
                    case CELLS -> solution.found() ? solution.moves() + 1 : null;
                    case MOVES -> solution.found() ? solution.moves() : null;
                    case COST -> solution.found() ? new BigDecimal(Cost.text(solution.cost())) : null;
                    case REGIONS -> finding instanceof Finding.Regions regions ? regions.count() : null;
                    case ROUNDS -> finding instanceof Finding.Rounds spread ? rounds(spread) : null;
                    case ROUTES -> finding instanceof Finding.Routes all ? sorted(all) : null;
                });
    }

    private static int rounds(Finding.Rounds spread) {
        return spread.unreached() > 0 ? NO_WAY : spread.rounds();
    }

    private static List<String> sorted(Finding.Routes all) {
        return all.routes().stream().sorted().toList();
    }

    /** What a solver must guarantee of its route, if the answer is read off one. */
    Optional<Guarantee> needs() {
        return switch (this) {
            case CELLS, MOVES -> Optional.of(Guarantee.FEWEST_MOVES);
            case COST -> Optional.of(Guarantee.LEAST_COST);
            case REGIONS, ROUNDS, ROUTES -> Optional.empty();
        };
    }
}
