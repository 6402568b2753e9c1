package clew.web.check;

import clew.learn.Terms;
import clew.learn.check.Report;
import clew.learn.check.Subject;
import clew.shape.CellNames;
import clew.shape.Shape;
import java.util.List;

/**
 * A report as the page words it. The texts that do not apply are empty.
 *
 * @param notes how the maze and the output were read
 */
public record VerdictView(
        boolean valid,
        String heading,
        String finding,
        String difference,
        String legal,
        String advice,
        List<String> notes) {
    private static final int LISTED = 8;

    static VerdictView of(Report report, Subject subject, Shape shape, List<String> remarks) {
        List<String> notes = remarks.stream().map(CellNames::unbroken).toList();
        boolean visits = subject == Subject.VISITS;
        if (!(report instanceof Report.Wrong wrong)) {
            return new VerdictView(
                    true,
                    visits ? "Your run is legal" : "Your path is right",
                    CellNames.unbroken(report.finding()),
                    ((Report.Valid) report).difference(),
                    "",
                    "",
                    notes);
        }
        String heading = wrong.spot() == null
                ? "Your " + (visits ? "run" : "path") + " stops early"
                : new Terms(shape).say(visits ? "Visit " : "Cell ") + wrong.firstWrong() + " is wrong";
        return new VerdictView(
                false,
                heading,
                CellNames.unbroken(wrong.finding()),
                "",
                CellNames.unbroken(legal(wrong.legal(), shape)),
                wrong.advice(),
                notes);
    }

    private static String legal(List<Integer> cells, Shape shape) {
        List<String> names = cells.stream().limit(LISTED).map(shape::name).toList();
        int more = cells.size() - names.size();
        return cells.isEmpty()
                ? new Terms(shape).say("no cell")
                : String.join(", ", names) + (more > 0 ? " and " + more + " more" : "");
    }
}
