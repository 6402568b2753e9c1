package clew.web.learn;

import clew.learn.bugs.Switch;
import clew.learn.check.Check;
import clew.learn.lesson.Course;
import clew.learn.lesson.Example;
import clew.learn.lesson.ExampleRun;
import clew.learn.lesson.Lesson;
import clew.learn.lesson.Prose;
import clew.learn.predict.Quiz;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.Params;
import clew.run.address.Watch;
import clew.solve.catalogue.Solver;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A lesson's page around its player. Links are from the application's root. */
public record LessonView(
        Lesson lesson,
        int lessons,
        Prose prose,
        ExampleRun run,
        @Nullable Lesson previous,
        @Nullable Lesson next) {
    public record Tab(String id, String title, String link, boolean current) {}

    public record Link(String text, String link) {}

    static LessonView of(Course course, ExampleRun run) {
        Lesson lesson = run.lesson();
        return new LessonView(
                lesson,
                course.lessons().size(),
                course.prose(lesson),
                run,
                course.numbered(lesson.number() - 1).orElse(null),
                course.numbered(lesson.number() + 1).orElse(null));
    }

    /**
     * A tab for each of the lesson's runs. If all are named by a size, they are sorted by it, whichever of them the
     * lesson opens on.
     */
    public List<Tab> tabs() {
        boolean sizes = lesson.examples().stream().allMatch(each -> each.name().matches("[0-9]+"));
        return lesson.examples().stream()
                .sorted(Comparator.comparingInt(each -> sizes ? Integer.parseInt(each.name()) : 0))
                .map(example -> new Tab(
                        "run-" + example.name(), example.title(), plain(example), example.equals(run.example())))
                .toList();
    }

    /** Empty in a lesson that has none. */
    public List<Option> switches() {
        return Arrays.stream(Switch.values())
                .filter(each -> lesson.examples().get(0).takesSwitches())
                .map(each -> new Option(each.id(), each.title(), run.switches().contains(each)))
                .toList();
    }

    /**
     * The name of the run that a switch applies to: the one on screen if that takes switches, and otherwise the
     * lesson's first.
     */
    public String switchedRun() {
        return (run.example().takesSwitches()
                        ? run.example()
                        : lesson.examples().get(0))
                .name();
    }

    public String switchedOn() {
        return run.switches().stream().map(Switch::title).collect(Collectors.joining(" · "));
    }

    public String switchedOffLink() {
        return plain(run.example());
    }

    /** What else can be done with the run on screen. */
    public List<Link> uses() {
        return run.address().map(this::uses).orElse(List.of());
    }

    private List<Link> uses(Address address) {
        List<Link> uses = new ArrayList<>();
        String query = address.params().query();
        Solver solver = address.options().solver();
        boolean plainSearch = address.watch() == Watch.SOLVER && !address.hasRules();
        if (plainSearch && Quiz.SOLVERS.contains(solver)) {
            uses.add(new Link("Test yourself: predict each step", "/predict?" + query));
        }
        if (plainSearch && Check.SOLVERS.contains(solver)) {
            uses.add(new Link("Write the search yourself, and check what it prints", "/check?" + query));
        }
        List<Solver> rivals = solversOn(address.maze());
        if (rivals.size() > 1) {
            Params race = address.params().without("solver");
            for (Solver rival : rivals) {
                race = race.and("solver", rival.id());
            }
            uses.add(new Link("Race the solvers side by side", "/compare?" + race.query()));
        }
        uses.add(new Link("Open it in the player", address.link()));
        return uses;
    }

    private List<Solver> solversOn(MazeAddress maze) {
        return lesson.examples().stream()
                .flatMap(example -> example.address().stream())
                .filter(address -> address.maze().equals(maze))
                .map(address -> address.options().solver())
                .distinct()
                .toList();
    }

    private String plain(Example example) {
        return new ExampleRun(lesson, example, List.of()).link(1);
    }
}
