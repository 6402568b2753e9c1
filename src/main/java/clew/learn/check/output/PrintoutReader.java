package clew.learn.check.output;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.Terms;
import clew.learn.check.Judge;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.LineForms.Form;
import clew.learn.check.output.Sequence.Kind;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one output: finds its candidates, has one selected, and says what was done and what is in doubt. */
final class PrintoutReader {
    /** How programs print an empty result. */
    private static final Pattern NOTHING = Pattern.compile(
            "(?im)\\[\\s*+]|^ *+(?:-1|no)$|\\b(?:none|null|nil|undefined|false|no (?:path|route|solution)|not found|unreachable)\\b");

    private static final Pattern CUT_SHORT =
            Pattern.compile("\\.\\.\\. \\d++ more items?|[,\\]] ?(?:\\.\\.\\.|…) ?[,\\]]");
    private static final String WAS_CUT_SHORT =
            "This list was cut short with “...” when it was printed. Print one cell on each line.";

    /** Of pairs, or of names. A name with a colon after it begins a dictionary, which keeps its order. */
    private static final Pattern SET = Pattern.compile("\\{\\(\\d++, \\d++\\), \\(|\\{(?:'[^']*+'|\\d++), ");

    private static final Pattern PATH_LABEL = Pattern.compile("(?i)\\b(?:path|route|solution)\\b");
    private static final String PATH_FOR_VISITS =
            "Clew found a right path here, but no visits. Check it as a path, or print each cell as it is visited.";

    /** With fewer cells, another way to name them may fit by chance. */
    private static final int FEWEST_TO_SUGGEST = 5;

    /** A reading with the cells named in another way. */
    private record Renamed(
            Coordinates coordinates, Candidates candidates, Selection selection, UnaryOperator<Spot> back) {}

    private final Lines lines;
    private final Judge judge;
    private final StateSpace moves;
    private final Subject subject;
    private final Coordinates coordinates;
    private final List<Form> forms;
    private final boolean turnedByLabels;
    private final Terms terms;
    private final List<NameScanner.Token> names;
    private final List<String> notes = new ArrayList<>();

    PrintoutReader(Lines lines, Judge judge, Coordinates coordinates) {
        this.lines = lines;
        this.judge = judge;
        moves = judge.check().moves();
        subject = judge.check().subject();
        terms = new Terms(moves.maze().shape());
        if (terms.shape() instanceof Tiling tiling) {
            this.coordinates = coordinates;
            names = List.of();
            LineForms reader = new LineForms(lines, tiling, coordinates);
            forms = reader.read();
            turnedByLabels = reader.turnedByLabels();
        } else {
            this.coordinates = Coordinates.USUAL;
            names = NameScanner.scan(lines.text, terms.shape());
            forms = new RunningCounts(lines, judge).without(new NameForms(lines, names).read());
            turnedByLabels = false;
        }
    }

    Printout read(List<String> chosen) {
        List<Sequence> paths = subject == Subject.PATH ? pathsWithoutCells() : List.of();
        Candidates candidates = new Candidates(forms, paths, moves);
        Optional<Selection> found = chosen.isEmpty() ? select(candidates) : Optional.of(take(candidates, chosen));
        if (chosen.isEmpty() && !found.filter(Selection::valid).isPresent() && saysThereIsNone(candidates)) {
            return new Printout(lines, List.of(), notes, null, options(candidates, List.of()), null);
        }
        if (found.isEmpty()) {
            throw new Refusal(isRightPath() ? terms.say(PATH_FOR_VISITS) : noCells());
        }
        Selection selection = found.get();
        if (terms.isGraph()) {
            Optional<Printout> question = askAboutUnknownName(candidates, selection.taken(), !chosen.isEmpty());
            if (question.isPresent()) {
                return question.get();
            }
            selection = chosen.isEmpty() ? new RunningCounts(lines, judge).doubted(selection, candidates) : selection;
        }
        String unclear;
        if (selection.valid() && subject == Subject.VISITS) {
            MissingGoal closing = new MissingGoal(lines, judge, candidates, selection);
            selection = closing.selection();
            unclear = closing.doubt();
        } else if (subject == Subject.VISITS) {
            unclear = chosen.isEmpty() && isCalledPath(selection.taken()) && isRightPath()
                    ? terms.say(PATH_FOR_VISITS)
                    : null;
        } else {
            unclear = selection.valid() || !moves.maze().isSquare()
                    ? null
                    : Misreadings.of(selection.taken(), lines).orElse(null);
        }
        if (unclear != null) {
            // Choosing the only lines that there are would settle nothing.
            List<Printout.Option> options =
                    candidates.single.size() > 1 ? options(candidates, selection.taken().ids) : List.of();
            return new Printout(lines, selection.taken().cells, List.of(), unclear, options, null);
        }
        Renamed renamed = selection.valid() || terms.isGraph() ? null : renamed(selection, chosen);
        if (renamed == null) {
            return printout(candidates, selection, selection.taken().cells, doubt(selection), null);
        }
        // A run that is right under other names is judged as it was printed, and the cause found is those names.
        String doubt = renamed.selection().valid()
                ? null
                : "These cells fit the maze only if they are "
                        + renamed.coordinates().words() + ".";
        Sequence asPrinted = (subject == Subject.PATH
                        ? renamed.selection().taken().printed
                        : renamed.selection().taken().cells)
                .map(renamed.back());
        return printout(candidates, renamed.selection(), asPrinted, doubt, renamed.coordinates());
    }

    /** A word on a line that the student chose to leave out gets only a note. */
    private Optional<Printout> askAboutUnknownName(Candidates candidates, Candidate taken, boolean chosen) {
        UnknownNames unknown = new UnknownNames(lines, names, terms.shape(), taken);
        return unknown.first().flatMap(found -> {
            String fault = "“" + found.word() + "” is no node of this graph, on " + lines.cite(found.line()) + ".";
            if (chosen && !found.inList()) {
                notes.add(fault + " That line was left out.");
                return Optional.empty();
            }
            String advice = unknown.nearest(found.word())
                    .map(name -> " Did you mean " + name + "?")
                    .orElse(" Print each name as the graph has it.");
            boolean canChoose = candidates.single.size() > 1 || !found.inList();
            return Optional.of(new Printout(
                    lines,
                    taken.cells,
                    List.of(),
                    fault + advice,
                    canChoose ? options(candidates, taken.ids) : List.of(),
                    null));
        });
    }

    /** Whether it is a route, and its first line or the heading above that has the word for one. */
    private boolean isCalledPath(Candidate one) {
        int first = one.printed.firstLine();
        String label = lines.text.substring(lines.start(Math.max(1, first - 1)), lines.end(first));
        return one.isRoute() && PATH_LABEL.matcher(label).find();
    }

    /** Whether an output that was handed in as visits would pass as a path. */
    private boolean isRightPath() {
        return subject == Subject.VISITS
                && new PathSelector(
                                new Candidates(forms, pathsWithoutCells(), moves),
                                judge.check().withOtherSubject().judge())
                        .select()
                        .filter(Selection::valid)
                        .isPresent();
    }

    private List<Sequence> pathsWithoutCells() {
        if (!moves.maze().isSquare()) {
            return List.of();
        }
        BitSet withCells = linesWithCells();
        List<Sequence> paths = new ArrayList<>(SpelledPaths.find(lines, withCells, moves));
        if (!(terms.shape() instanceof Grid)) {
            return paths;
        }
        DrawnPaths.find(lines, withCells, moves).ifPresent(drawing -> {
            // Arrows in a drawing are no list of moves.
            IntSummaryStatistics drawn =
                    IntStream.range(0, drawing.size()).map(drawing::line).summaryStatistics();
            paths.removeIf(path -> path.firstLine() >= drawn.getMin() && path.firstLine() <= drawn.getMax());
            paths.add(drawing);
        });
        return paths;
    }

    private BitSet linesWithCells() {
        BitSet found = new BitSet();
        for (Form form : forms) {
            for (int i = 0;
                    form.cells().kind() == Kind.CELLS && i < form.cells().size();
                    i++) {
                found.set(form.cells().line(i));
            }
        }
        return found;
    }

    private Optional<Selection> select(Candidates candidates) {
        return subject == Subject.VISITS
                ? new VisitsSelector(candidates, judge).select()
                : new PathSelector(candidates, judge).select();
    }

    private Selection take(Candidates candidates, List<String> ids) {
        List<Candidate> members = candidates.single.stream()
                .filter(one -> ids.contains(one.ids.get(0)))
                .toList();
        if (members.size() < ids.stream().distinct().count()) {
            throw new Refusal("The lines that were chosen are not among those of this output: "
                    + candidates.single.stream().map(one -> one.ids.get(0)).collect(joining(", ")) + ".");
        }
        Candidate union = candidates.union(members);
        return subject == Subject.VISITS
                ? new VisitsSelector(candidates, judge).take(union)
                : new PathSelector(candidates, judge).take(union);
    }

    /** Whether the output ends by saying that nothing was found. Where no path exists, one line of any words says so. */
    private boolean saysThereIsNone(Candidates candidates) {
        List<Candidate> cells = candidates.single.stream()
                .filter(one -> one.is(Kind.CELLS) || (one.size() > 3 && one.spreadsFromStart(3)))
                .filter(one -> subject == Subject.VISITS || !one.namesOnlyEnds())
                .toList();
        if (lines.count() == 0 || (subject == Subject.VISITS && !cells.isEmpty())) {
            return lines.count() == 0;
        }
        int after = cells.stream()
                .mapToInt(one -> lines.end(one.cells.lastLine()))
                .max()
                .orElse(0);
        String rest = lines.text.substring(after).strip();
        boolean oneLine = !rest.isEmpty() && (!cells.isEmpty() || rest.lines().count() == 1);
        boolean claimsPath =
                cells.stream().anyMatch(one -> one.endsAtGoal() && (one.isOneList() || !judge.isSolvable()));
        return !claimsPath
                && (NOTHING.matcher(rest).find() || (subject == Subject.PATH && oneLine && !judge.isSolvable()));
    }

    private String noCells() {
        if (CUT_SHORT.matcher(lines.text).find()) {
            return terms.say(WAS_CUT_SHORT);
        }
        if (terms.isGraph()) {
            return "Clew found no node of this graph in this output. Print each by its name, such as "
                    + moves.name(moves.start()) + ".";
        }
        return subject == Subject.VISITS || !(terms.shape() instanceof Grid)
                ? "Clew found no cells in this output. Print each as (row, column), such as (0, 2)."
                : "Clew found no cells in this output, no moves such as DDRR, and no drawing of this maze with one"
                        + " unbroken path in it. Print each cell as (row, column), such as (0, 2).";
    }

    /** The reading under other names for the cells, if it is right, or fits the maze where this one does not. */
    private @Nullable Renamed renamed(Selection asPrinted, List<String> chosen) {
        Candidate taken = asPrinted.taken();
        boolean misfit = taken.strays > 1 || !taken.isStart(taken.cells.get(0));
        boolean named = chosen.isEmpty() && !taken.is(Kind.MOVES) && !taken.is(Kind.DRAWING);
        if (!named || !(misfit || judge.accepts(taken.cells.map(rename(true, 0))))) {
            return null;
        }
        boolean columnFirst = coordinates.columnFirst || turnedByLabels;
        Renamed fitting = null;
        for (int change = 1; change <= 3; change++) {
            boolean swaps = change != 2;
            int origin = change == 1 ? coordinates.origin : 1 - coordinates.origin;
            int shift = coordinates.origin - origin;
            UnaryOperator<Spot> there = rename(swaps, shift);
            Candidates candidates = new Candidates(
                    forms.stream()
                            .map(form -> new Form(form.lead(), form.cells().map(there)))
                            .toList(),
                    List.of(),
                    moves);
            Selection selection = select(candidates).orElse(null);
            if (selection == null || selection.doubtful()) {
                continue;
            }
            Coordinates others = Coordinates.of(columnFirst != swaps, origin);
            Renamed renamed = new Renamed(others, candidates, selection, rename(swaps, -shift));
            Candidate other = selection.taken();
            if (selection.valid() && (misfit || other.printed.firstLine() == taken.printed.firstLine())) {
                return renamed;
            }
            if (misfit
                    && fitting == null
                    && other.strays == 0
                    && other.distinct >= FEWEST_TO_SUGGEST
                    && other.printsStartFirst()) {
                fitting = renamed;
            }
        }
        return fitting;
    }

    private static UnaryOperator<Spot> rename(boolean swaps, int shift) {
        return spot -> new Spot((swaps ? spot.col() : spot.row()) + shift, (swaps ? spot.row() : spot.col()) + shift);
    }

    private @Nullable String doubt(Selection selection) {
        Sequence cells = selection.taken().printed;
        String text = lines.text.substring(
                lines.start(cells.firstLine()),
                lines.end(Math.min(lines.count(), Math.max(cells.firstLine(), cells.lastLine()) + 1)));
        if (selection.valid()) {
            return null;
        } else if (CUT_SHORT.matcher(text).find()) {
            return terms.say(WAS_CUT_SHORT);
        } else if (selection.taken().isOneList()
                && SET.matcher(lines.get(cells.firstLine())).find()) {
            return terms.say("These cells are a Python set, which does not keep their order. Print a list.");
        } else if (!selection.doubtful()) {
            return null;
        }
        String rivals = selection.rivals().stream()
                .limit(2)
                .map(rival -> ", or " + describe(rival))
                .collect(joining());
        return terms.say("Clew cannot tell which cells are the ") + subject.id() + ". They may be "
                + describe(selection.taken()) + rivals + ".";
    }

    private String describe(Candidate one) {
        String part = terms.say(one.printed.source.part());
        return (one.isOneList() ? "those from " : "those on lines like ")
                + lines.cite(one.printed.firstLine())
                + (part.isEmpty() ? "" : " (" + part + ")");
    }

    private Printout printout(
            Candidates candidates,
            Selection selection,
            Sequence cells,
            @Nullable String doubt,
            @Nullable Coordinates suggestion) {
        if (doubt == null) {
            explain(
                    selection.taken(),
                    cells,
                    candidates.single.size() > selection.taken().ids.size());
        }
        return new Printout(
                lines, cells, List.copyOf(notes), doubt, options(candidates, selection.taken().ids), suggestion);
    }

    private void explain(Candidate taken, Sequence cells, boolean others) {
        Sequence printed = taken.printed;
        if (taken.is(Kind.MOVES)) {
            notes.add("The path was read as moves from the start, on " + lines.cite(printed.firstLine()) + ".");
        } else if (taken.is(Kind.DRAWING)) {
            notes.add("The path was read from the marks in the drawing of the maze.");
        } else if (others || !taken.is(Kind.CELLS)) {
            notes.add(terms.say("The cells taken as the ") + subject.id() + " are " + describe(taken) + ".");
        }
        if (cells.size() > printed.size() && !taken.printsStartFirst()) {
            notes.add(
                    subject == Subject.PATH
                            ? "The path leaves out the start, which was put in front."
                            : "The start was taken from " + lines.cite(cells.firstLine()) + ".");
        }
        if (cells.size() > printed.size() && !taken.cells.last().equals(printed.last())) {
            notes.add("The goal was taken from " + lines.cite(cells.lastLine()) + ".");
        }
        if (turnedByLabels) {
            notes.add("By their labels, the cells were read with the column first: x is the column, and y the row.");
        } else if (coordinates.columnFirst || coordinates.origin == 1) {
            notes.add("The cells were read as " + coordinates.words() + ". Clew names them " + Coordinates.USUAL.words()
                    + ".");
        }
    }

    private List<Printout.Option> options(Candidates candidates, List<String> taken) {
        return candidates.single.stream()
                .map(one -> new Printout.Option(
                        one.ids.get(0),
                        lines.excerpt(one.printed.firstLine()),
                        terms.say(one.printed.source.part()),
                        one.size(),
                        taken.contains(one.ids.get(0))))
                .toList();
    }
}
