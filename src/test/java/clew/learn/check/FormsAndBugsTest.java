package clew.learn.check;

import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.Exercises;
import clew.space.Corners;
import clew.space.Problem;
import clew.space.StateSpace;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormsAndBugsTest {
    private static final int MAZES = 150;

    /** On many a maze a form or a bug leaves no trace, so each must also show on some. */
    @ParameterizedTest
    @EnumSource
    void aRightFormPassesAndABugIsNamed(Programs.Kind kind) {
        int shown = 0;
        for (int seed = 0; seed < MAZES; seed++) {
            Problem problem = Exercises.problem(seed);
            StateSpace moves = new Problem(
                            problem.maze(),
                            problem.order(),
                            problem.diagonals(),
                            seed % 2 == 0 ? Corners.KEEP : Corners.CUT)
                    .space();
            Programs program = new Programs(kind, moves, new Random(seed));
            List<Spot> visits = program.visits();
            if (!program.finished() || visits.isEmpty()) {
                continue;
            }
            Report report = new Check(moves, kind.solver, null, false, Subject.VISITS)
                    .judge()
                    .report(visits);
            Report strictly = new Check(moves, kind.solver, null, true, Subject.VISITS)
                    .judge()
                    .report(visits);
            String story = "seed " + seed + ": " + report.reason();
            if (report instanceof Report.Valid valid) {
                assertThat(strictly.valid())
                        .as(story)
                        .isEqualTo(valid.difference().isEmpty());
                assertThat(strictly.valid() || kind.variant != null || kind.bug != null)
                        .as(story)
                        .isTrue();
                shown += kind.bug == null && valid.variant() == kind.variant ? 1 : 0;
            } else if (kind != Programs.Kind.NOT_ADDING || problem.maze().hasTerrain()) {
                assertThat(((Report.Wrong) report).causes()).as(story).contains(kind.bug);
                shown++;
            }
        }
        assertThat(shown).isGreaterThanOrEqualTo(5);
    }

    /** Bugs that only a square can show, or that depend on how its cells are numbered, are left out. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"CHARGING_CELL_LEFT", "BY_CELL"})
    void theSameHoldsOnEveryShape(Programs.Kind kind) {
        int shown = 0;
        for (int seed = 0; seed < 90; seed++) {
            StateSpace moves = Exercises.shaped(seed).space();
            Programs program = new Programs(kind, moves, new Random(seed));
            if (!program.finished()) {
                continue;
            }
            Check check = new Check(moves, kind.solver, null, false, Subject.VISITS);
            Report report = check.judge().report(program.visits());
            Report ofPath = check.withOtherSubject().judge().report(program.path());
            String story = "seed " + seed + ": " + report.reason() + " " + ofPath.reason();
            if (kind.bug == null) {
                assertThat(report.valid() && ofPath.valid()).as(story).isTrue();
                shown++;
            } else if (report instanceof Report.Wrong wrong) {
                assertThat(wrong.causes()).as(story).contains(kind.bug);
                shown++;
            }
        }
        assertThat(shown).isGreaterThanOrEqualTo(5);
    }
}
