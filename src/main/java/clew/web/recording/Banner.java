package clew.web.recording;

import clew.learn.recording.Analysis;
import clew.learn.recording.heap.Ending;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.search.Verdict;
import clew.shape.CellNames;
import java.util.ArrayList;
import java.util.List;

/**
 * What stands above a recording: the verdict, why there is none, and why the run ended if it did not finish.
 *
 * @param tone "valid", "invalid" or "unsure"
 * @param ending empty if the program finished, or if the headline says it
 * @param faults the steps that are marked on the scrubber
 */
public record Banner(
        String tone, String headline, String detail, String ending, List<Lead> leads, List<Integer> faults) {
    private static final int LENGTH = 600;

    /** A button that goes to a step. */
    public record Lead(String label, int step) {}

    static Banner of(Analysis analysis) {
        Recording recording = analysis.recording();
        Verdict verdict = analysis.verdict();
        Verdict.Fault fault = verdict == null ? null : verdict.fault();
        List<Lead> leads = new ArrayList<>();
        List<Integer> faults = new ArrayList<>();
        if (fault != null) {
            if (fault.first() && fault.step() > 1) {
                leads.add(new Lead("Last right step", fault.step() - 1));
            }
            leads.add(new Lead(fault.first() ? "First wrong step" : "Go to that step", fault.step()));
            faults.add(fault.step());
        }
        Ending.Reason reason = recording.ending().reason();
        boolean crashed = reason == Ending.Reason.CRASHED;
        String ending =
                recording.ending().isFinished() ? "" : shown(recording.ending().sentence()) + place(recording);
        if (!ending.isEmpty()) {
            leads.add(new Lead(crashed ? "Go to the crash" : "Go to where it stops", recording.total()));
            faults.add(recording.total());
        }
        String detail =
                verdict == null ? whyNone(analysis) : shown((verdict.finding() + " " + verdict.advice()).strip());
        if (verdict != null && fault != null) {
            return new Banner("invalid", shown(verdict.headline()), detail, ending, leads, faults);
        }
        String headline = verdict == null ? "Clew gives no verdict on this run." : shown(verdict.headline());
        // A right beginning is no good news if the program then fails.
        return ending.isEmpty()
                ? new Banner(verdict == null ? "unsure" : "valid", headline, detail, "", leads, faults)
                : new Banner(crashed ? "invalid" : "unsure", ending, headline + " " + detail, "", leads, faults);
    }

    private static String place(Recording recording) {
        Moment last = recording.moment(recording.total());
        String file = recording.files().size() == 1
                ? ""
                : " of " + shown(recording.files().get(last.call().file()).name());
        return recording.total() == 1 ? "" : " It stopped at line " + last.line() + file + ".";
    }

    private static String whyNone(Analysis analysis) {
        if (!analysis.found().known()) {
            return analysis.found().legend().entries().isEmpty()
                    ? "It found no maze in the program. Record it again with --maze and the maze's file."
                    : "It could not read the maze. Say what each symbol means under Maze, above.";
        }
        return analysis.searches() == 0
                ? "It found no variable that the visited cells go through. You can still step through the program."
                : analysis.whyNoVerdict().replace("Clew gives no verdict, since", "That is because");
    }

    static String shown(String text) {
        return CellNames.unbroken(ValueText.visible(ValueText.cut(text, LENGTH).replace('\n', ' ')));
    }
}
