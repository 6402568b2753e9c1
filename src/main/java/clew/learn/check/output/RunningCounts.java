package clew.learn.check.output;

import clew.learn.check.Judge;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.LineForms.Form;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where nodes are numbered, a count of the steps or the cost beside each node can pass for the nodes themselves. Such
 * a tally never falls, and stands on the same lines as the nodes.
 */
record RunningCounts(Lines lines, Judge judge) {
    /** The forms, parted where they hold both nodes and tallies, and without the tallies that cannot be the nodes. */
    List<Form> without(List<Form> mixed) {
        if (!NameScanner.hasNumbers(judge.check().shape())) {
            return mixed;
        }
        List<Form> forms = mixed.stream()
                .flatMap(form -> parts(form.cells()).map(part -> new Form(form.lead(), part)))
                .toList();
        List<Sequence> nodes =
                forms.stream().map(Form::cells).filter(this::couldBeNodes).toList();
        return forms.stream()
                .filter(form -> couldBeNodes(form.cells())
                        || nodes.stream().noneMatch(other -> isBeside(form.cells(), other))
                        || !neverFalls(form.cells()))
                .toList();
    }

    /** The columns of a table, or a list and the total on the line below it. */
    private static Stream<Sequence> parts(Sequence form) {
        int size = form.size();
        int width = size / form.lists();
        if (form.lists() == 2 && size > 2 && form.opensList(size - 1)) {
            return Stream.of(form.slice(0, size - 1), form.slice(size - 1, size));
        }
        boolean table = form.lists() > 2
                && width > 1
                && width <= LineForms.MAX_PLACES
                && IntStream.rangeClosed(0, size).allMatch(i -> form.opensList(i) == (i % width == 0));
        return table
                ? IntStream.range(0, width)
                        .mapToObj(column -> form.select(
                                i -> i % width == column, new Sequence.Source(form.kind(), "column " + (column + 1))))
                : Stream.of(form);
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

    /**
     * Whether two sequences stand side by side on the same lines. The two ends of a path's edges do not count, since
     * neither is a running count.
     */
    private boolean isBeside(Sequence one, Sequence other) {
        boolean edges = judge.check().subject() == Subject.PATH
                && one.subList(0, one.size() - 1).equals(other.subList(1, other.size()));
        return !edges
                && one.size() == other.size()
                && one.firstLine() == other.firstLine()
                && one.lastLine() == other.lastLine();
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
