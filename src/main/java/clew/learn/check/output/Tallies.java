package clew.learn.check.output;

import clew.learn.check.Judge;
import clew.learn.check.Spot;
import clew.learn.check.output.LineForms.Form;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * Where nodes are numbered, a count of the steps or the cost beside each node can pass for the nodes themselves. Such
 * a tally never falls, and stands on the same lines as the nodes.
 */
record Tallies(Lines lines, Judge judge) {
    /** The forms, but for the tallies that cannot be the nodes. */
    List<Form> without(List<Form> forms) {
        List<Sequence> nodes =
                forms.stream().map(Form::cells).filter(this::couldBeNodes).toList();
        return forms.stream()
                .filter(form -> couldBeNodes(form.cells())
                        || nodes.stream().noneMatch(other -> isBeside(form.cells(), other))
                        || !neverFalls(form.cells()))
                .toList();
    }

    /** The selection, put in doubt if it may be a tally and the numbers beside it would get another verdict. */
    Selection doubted(Selection selection, Candidates candidates) {
        Candidate taken = selection.taken();
        List<Candidate> rivals = candidates.single.stream()
                .filter(other -> isBeside(taken.printed, other.printed) && couldBeNodes(other.printed))
                .filter(other -> neverFalls(taken.printed) && judge.accepts(other.cells) != selection.valid())
                .toList();
        return rivals.isEmpty() ? selection : Selection.inDoubt(taken, rivals);
    }

    private static boolean isBeside(Sequence one, Sequence other) {
        return one.size() == other.size() && one.firstLine() == other.firstLine() && one.lastLine() == other.lastLine();
    }

    private boolean couldBeNodes(Sequence numbers) {
        return numbers.get(0).cell(judge.check().shape())
                        == judge.check().moves().start()
                && numbers.stream().noneMatch(spot -> spot.row() == NameForms.UNKNOWN);
    }

    private boolean neverFalls(Sequence numbers) {
        double[] values = numbers.stream().mapToDouble(this::value).toArray();
        return IntStream.range(0, values.length).allMatch(i -> values[i] >= values[Math.max(0, i - 1)]);
    }

    /** Not a number, for a name in words. */
    private double value(Spot spot) {
        boolean known = spot.row() != NameForms.UNKNOWN;
        Matcher number =
                NameScanner.NUMBER.matcher(known ? spot.name(judge.check().shape()) : lines.text);
        return (known ? number.matches() : number.find(spot.col())) ? Double.parseDouble(number.group()) : Double.NaN;
    }
}
