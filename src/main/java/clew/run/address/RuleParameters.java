package clew.run.address;

import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.space.Goals;
import clew.space.Marking;
import clew.space.Rules;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** The parameters that choose a search's {@link Rules}. */
public final class RuleParameters {
    public static final Parameter<Boolean> MOVES = Parameter.choice(
            "moves",
            new Boolean[] {false, true},
            RuleParameters::movesId,
            false,
            "With roll, a move goes on to the next wall, and costs the cells passed");
    public static final Parameter<Integer> BREAKS =
            Parameter.whole("breaks", 0, Rules.MAX_BREAKS, 0, "How many walls may be broken");
    public static final Parameter<Optional<BigDecimal>> TURN =
            Parameter.decimal("turn", Rules.MAX_TURN, "Makes a quarter turn a move of this cost");
    public static final Parameter<Direction> FACING = Parameter.choice(
            "facing",
            Direction.STRAIGHT.toArray(Direction[]::new),
            RuleParameters::initial,
            Rules.NONE.facing(),
            "With turn: the way that the start faces");
    public static final Parameter<Goals> GOALS = Parameter.choice(
            "goals",
            Goals.values(),
            Goals::id,
            Goals.ANY,
            "Whether the search ends at any goal, once all are visited, or once all keys are held");
    public static final Parameter<Integer> CLIMB = Parameter.whole(
            "climb", 0, Maze.MAX_HEIGHT, Rules.NONE.climb(), "In a maze with heights: the most that a move may go up");

    public static final Parameter<Marking> MARK = Parameter.choice(
            "mark",
            Marking.values(),
            Marking::id,
            Marking.STATES,
            "With cells, the search makes the usual mistake: it keeps one mark or cost for each cell");
    public static final List<Parameter<?>> DECLARED = List.of(MOVES, BREAKS, TURN, FACING, GOALS, CLIMB, MARK);

    private RuleParameters() {}

    public static Rules read(Params params) {
        return new Rules(
                MOVES.read(params),
                BREAKS.read(params),
                TURN.read(params).map(Cost::of).orElse(Rules.NO_TURNS),
                FACING.read(params),
                GOALS.read(params),
                CLIMB.read(params),
                MARK.read(params));
    }

    /** Without the defaults. */
    public static Params of(Rules rules) {
        return Params.NONE
                .andUnless(MOVES.name(), movesId(rules.roll()), movesId(false))
                .andUnless(BREAKS.name(), rules.breaks(), 0)
                .andUnless(TURN.name(), rules.turns() ? Cost.text(rules.turn()) : "", "")
                .andUnless(FACING.name(), initial(rules.facing()), initial(Rules.NONE.facing()))
                .andUnless(GOALS.name(), rules.goals().id(), Goals.ANY.id())
                .andUnless(CLIMB.name(), rules.climb(), Rules.NONE.climb())
                .andUnless(MARK.name(), rules.marking().id(), Marking.STATES.id());
    }

    private static String movesId(boolean roll) {
        return roll ? "roll" : "step";
    }

    private static String initial(Direction way) {
        return way.word().substring(0, 1);
    }
}
