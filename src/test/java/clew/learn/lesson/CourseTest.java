package clew.learn.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Text;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the lessons' text to their runs. */
class CourseTest {
    private static final LessonRuns RUNS = new LessonRuns();
    private static final Course COURSE = new Course();
    private static final Pattern CLAIM = Pattern.compile("(.+?) ([=<>~]) (.+)");

    /** The digits that say nothing of a run. */
    private static final Pattern CONSTANTS = Pattern.compile("19th century|√2|2ⁿ");

    static Stream<Named<Lesson>> lessons() {
        return COURSE.lessons().stream().map(lesson -> Named.of(lesson.id(), lesson));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyStepLinkMakesClaimsAndTheRunBearsThemOut(Lesson lesson) {
        assertThat(COURSE.prose(lesson).links()).hasSizeGreaterThan(8);
        assertThat(falseClaims(lesson)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void noFigureIsTypedIntoTheText(Lesson lesson) {
        assertThat(typedFigures(lesson)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theTextLeadsToEveryRun(Lesson lesson) {
        assertThat(COURSE.prose(lesson).links())
                .extracting(link -> link.moment().run().example())
                .containsAll(lesson.examples());
    }

    @Test
    void aFalseOrMissingClaimIsCaught() {
        Lesson lesson = lessonOf("""
                [true](@last "moves = 2; moves < 3; moves > {@first step}; caption ~ Done"), [none](@first),
                [false](@last "moves = 3; moves < 2; moves > 2; caption ~ Dead end")""");
        assertThat(falseClaims(lesson)).hasSize(5);
    }

    @Test
    void aTypedFigureIsCaught() {
        assertThat(typedFigures(lessonOf("It takes {@goal#1 moves} moves."))).isEmpty();
        assertThat(typedFigures(lessonOf("It takes 2 moves."))).hasSize(1);
        assertThat(typedFigures(lessonOf("It takes {last moves} moves."))).hasSize(1);
    }

    @Test
    void valuesAndLinksComeFromTheRun() {
        assertThat(Prose.of(lessonOf("[{@move#2 cell}](@move#2)"), RUNS).before())
                .contains("href=\"../learn/sample?step=3#link-1\"", ">(0,\u00a02)</a>");
        assertThatThrownBy(() -> Prose.of(lessonOf("[never](@dead-end)"), RUNS))
                .hasMessage("sample: no step is @dead-end");
    }

    private static Lesson lessonOf(String text) {
        return Lesson.parse("sample", 1, """
                ---
                title: Sample
                summary: A corridor.
                cover: @first
                run-maze:
                  - The maze
                  - grid=S.G&solver=dfs
                ---
                """ + text);
    }

    private static List<String> falseClaims(Lesson lesson) {
        List<String> faults = new ArrayList<>();
        for (Prose.StepLink link : Prose.of(lesson, RUNS).links()) {
            for (String claim : link.claims().split("; ", -1)) {
                Matcher parts = CLAIM.matcher(claim);
                if (!parts.matches()) {
                    faults.add(link.notation() + " needs a claim, not “" + claim + "”");
                    continue;
                }
                String name = parts.group(1);
                String actual = link.moment().read(name);
                String claimed = Prose.fill(parts.group(3), lesson, RUNS).replace('\u00a0', ' ');
                if (!holds(actual, parts.group(2), claimed)) {
                    faults.add(link.notation() + ": " + name + " is " + actual + ", not " + parts.group(2) + " "
                            + claimed);
                }
            }
        }
        return faults;
    }

    private static boolean holds(String actual, String relation, String claimed) {
        return switch (relation) {
            case "=" -> actual.equals(claimed);
            case "~" -> actual.contains(claimed);
            case "<" -> Double.parseDouble(actual) < Double.parseDouble(claimed);
            default -> Double.parseDouble(actual) > Double.parseDouble(claimed);
        };
    }

    /** A brace that is left over is a value that was mistyped. */
    private static List<String> typedFigures(Lesson lesson) {
        List<String> faults = new ArrayList<>();
        Markdown.parse(lesson.markdown()).accept(new AbstractVisitor() {
            @Override
            public void visit(Text text) {
                String typed = Prose.VALUE.matcher(text.getLiteral()).replaceAll("");
                if (CONSTANTS.matcher(typed).replaceAll("").matches(".*[0-9{}].*")) {
                    faults.add(text.getLiteral());
                }
            }
        });
        return faults;
    }
}
