package clew.learn.check.output;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.Terms;
import clew.learn.check.Judge;
import clew.learn.check.Subject;
import clew.learn.check.output.LineForms.Form;
import clew.learn.check.output.OtherCoordinates.Renamed;
import clew.learn.check.output.Sequence.Kind;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one output: finds the sequences of cells in it, and selects the one that is the visits or the path. */
final class PrintoutReader {
    /** How programs print an empty result. */
    private static final Pattern NOTHING = Pattern.compile(
            "(?im)\\[\\s*+]|^ *+(?:-1|no)$|\\b(?:none|null|nil|undefined|false|no (?:path|route|solution)|not found|unreachable)\\b");

    private static final Pattern PATH_LABEL = Pattern.compile("(?i)\\b(?:path|route|solution)\\b");
    private static final String PATH_FOR_VISITS =
            "Clew found a right path here, but no visits. Check it as a path, or print each cell as it is visited.";

    private final Lines lines;
    private final Judge judge;
    private final StateSpace moves;
    private final Subject subject;
    private final Coordinates coordinates;
    private final List<Form> forms;
    private final boolean turnedByLabels;
    private final Terms terms;
    private final List<NameScanner.Token> names;
    private final PrintoutMessages messages;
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
        messages = new PrintoutMessages(lines, judge, this.coordinates, turnedByLabels);
    }

    Printout read(List<String> chosen) {
        List<Sequence> paths = subject == Subject.PATH ? pathsWithoutCells() : List.of();
        Candidates candidates = new Candidates(forms, paths, moves);
        Optional<Selection> found =
                chosen.isEmpty() ? Selection.best(candidates, judge) : Optional.of(take(candidates, chosen));
        if (chosen.isEmpty() && !found.filter(Selection::valid).isPresent() && saysThereIsNone(candidates)) {
            return new Printout(lines, List.of(), notes, null, options(candidates, List.of()), null);
        }
        if (found.isEmpty()) {
            throw new Refusal(isRightPath() ? terms.say(PATH_FOR_VISITS) : messages.noCells());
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
            MissingGoal missing = new MissingGoal(lines, judge, candidates, selection);
            selection = missing.selection();
            unclear = missing.doubt();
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
        Renamed renamed = selection.valid() || terms.isGraph() || !chosen.isEmpty()
                ? null
                : new OtherCoordinates(forms, judge, coordinates, turnedByLabels).find(selection);
        if (renamed == null) {
            return printout(candidates, selection, selection.taken().cells, messages.doubt(selection), null);
        }
        // If the run is right under another convention, it is still judged as it was printed, and the convention is
        // reported as the cause.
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

    /**
     * Asks the student about a word that stands where a node's name should. If it is on a line that they chose to leave
     * out, it gets only a note.
     */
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

    private Printout printout(
            Candidates candidates,
            Selection selection,
            Sequence cells,
            @Nullable String doubt,
            @Nullable Coordinates suggestion) {
        if (doubt == null) {
            Candidate taken = selection.taken();
            notes.addAll(messages.notes(taken, cells, candidates.single.size() > taken.ids.size()));
        }
        return new Printout(
                lines, cells, List.copyOf(notes), doubt, options(candidates, selection.taken().ids), suggestion);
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
