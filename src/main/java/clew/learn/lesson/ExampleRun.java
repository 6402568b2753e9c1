package clew.learn.lesson;

import clew.Refusal;
import clew.learn.bugs.LessonDfs;
import clew.learn.bugs.Switch;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.address.RuleParameters;
import clew.space.Marking;
import clew.trace.Program;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a lesson's player shows: one of its examples, with the switches that are on, in their own order. */
public record ExampleRun(Lesson lesson, Example example, List<Switch> switches, Marking marking) {
    /** The parameter that names the lesson to the routes that serve any run. */
    public static final String LESSON = "lesson";

    /** More than any puzzle's board has. */
    private static final int PUZZLE_CELLS = 400;

    public ExampleRun {
        switches = switches.stream().distinct().sorted().toList();
        if (!switches.isEmpty() && !example.takesSwitches()) {
            throw new Refusal("The parameter switch is only for the depth-first runs of the first lesson.");
        }
    }

    public ExampleRun(Lesson lesson, Example example, List<Switch> switches) {
        this(lesson, example, switches, Marking.STATES);
    }

    public static ExampleRun parse(Lesson lesson, Params params) {
        Example example = params.choice("run", lesson.examples().toArray(Example[]::new), Example::name)
                .orElse(lesson.examples().get(0));
        return new ExampleRun(
                lesson,
                example,
                params.choices("switch", Switch.values(), Switch::id),
                RuleParameters.MARK.read(params));
    }

    /** The parameters of the lesson's page, but for the step. */
    public Params params() {
        Params params = Params.NONE.andUnless(
                "run", example.name(), lesson.examples().get(0).name());
        for (Switch on : switches) {
            params = params.and("switch", on.id());
        }
        return params.andUnless(RuleParameters.MARK.name(), marking.id(), Marking.STATES.id());
    }

    /** The same run in the main player; a puzzle has none. */
    public Optional<Address> address() {
        return example.address()
                .map(address -> marking == Marking.STATES
                        ? address
                        : Address.parse(
                                address.params().and(RuleParameters.MARK.name(), marking.id()),
                                address.maze().source()));
    }

    /** The lesson's page at a step, from the application's root. */
    public String link(int step) {
        return lesson.link() + "?" + params().and("step", step).query();
    }

    public Playable playable() {
        Address address = address().orElse(null);
        return new Playable(
                Params.NONE.and(LESSON, lesson.id()).and(params()),
                lesson.title(),
                lesson.link(),
                params(),
                address,
                address == null ? PUZZLE_CELLS : address.size(),
                this::program);
    }

    private Program<?> program(Playable.Mazes mazes) {
        if (example.subject() instanceof Example.OfPuzzle puzzle) {
            return puzzle.puzzle().program(puzzle.size());
        }
        if (example.subject() instanceof Example.OfSwitches breakable) {
            return LessonDfs.program(mazes.at(breakable.address().maze()), Set.copyOf(switches));
        }
        return address().orElseThrow().playable().program().apply(mazes);
    }
}
