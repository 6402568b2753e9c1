package clew.learn.check.output;

import static java.util.Comparator.comparingInt;

import clew.learn.check.Spot;
import clew.learn.check.output.LineForms.Form;
import clew.learn.check.output.Sequence.Kind;
import clew.maze.Maze;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The sequences of an output that are worth weighing. */
final class Candidates {
    /** Each costs a few passes over its cells, and over those of each other one. */
    private static final int MAX_WEIGHED = 24;

    private static final int MAX_GOALS_TRIED = 3;

    private static final Pattern NO_LETTER = Pattern.compile("\\P{L}");

    /** A cell, and a line that names it. */
    record Mention(Spot spot, int line, boolean inList) {}

    private record Part(String lead, Sequence cells) {}

    /** One for each form, or part of one, in the order of their first lines. The student chooses among these. */
    final List<Candidate> single = new ArrayList<>();

    private final StateSpace moves;
    private final Map<Candidate, String> leads = new HashMap<>();
    private final Map<Spot, Mention> lastOfGoals = new LinkedHashMap<>();
    private int firstOfStart = Integer.MAX_VALUE;

    /** @param paths those that are given as moves or as a drawing */
    Candidates(List<Form> forms, List<Sequence> paths, StateSpace moves) {
        this.moves = moves;
        Splitter splitter = new Splitter(moves);
        List<Part> parts = new ArrayList<>();
        for (Form form : forms) {
            noteEnds(form.cells());
            splitter.split(form.cells()).forEach(cells -> parts.add(new Part(form.lead(), cells)));
        }
        paths.forEach(path -> parts.add(new Part("", path)));
        Map<Integer, Integer> onLine = new HashMap<>();
        parts.stream()
                .sorted(comparingInt(part -> -part.cells().size()))
                .limit(MAX_WEIGHED)
                .sorted(comparingInt(part -> part.cells().firstLine()))
                .forEach(part -> {
                    int line = part.cells().firstLine();
                    int nth = onLine.merge(line, 1, Integer::sum);
                    Candidate candidate = new Candidate(
                            List.of(line + (nth == 1 ? "" : "." + nth)), part.cells(), part.cells(), moves);
                    single.add(candidate);
                    leads.put(candidate, part.lead());
                });
    }

    private void noteEnds(Sequence cells) {
        Maze maze = moves.maze();
        for (int i = 0; i < cells.size() && cells.kind() == Kind.CELLS; i++) {
            int cell = cells.get(i).cell(maze.shape());
            if (cell == maze.start()) {
                firstOfStart = Math.min(firstOfStart, cells.line(i));
            }
            if (maze.isGoal(cell)) {
                Mention mention = new Mention(cells.get(i), cells.line(i), !cells.opensList(i));
                lastOfGoals.merge(mention.spot(), mention, (a, b) -> a.line() > b.line() ? a : b);
            }
        }
    }

    /**
     * The single candidates, and also the unions of forms that differ in one word, such as "down to (1, 0)" and "right
     * to (1, 1)". Forms are joined if they share no cell, and spread from the start better together than apart.
     */
    List<Candidate> joined() {
        List<Candidate> all = new ArrayList<>(single);
        List<Candidate> lines = single.stream()
                .filter(one -> !one.namesOnlyEnds() && !one.is(Kind.SAMPLED) && one.cells.lists() == one.size())
                .filter(one -> !String.valueOf(leads.get(one)).endsWith("["))
                .filter(one -> 2 * one.cells.stream().filter(this::isOpen).count() > one.size())
                .toList();
        Map<String, List<Candidate>> alike = new LinkedHashMap<>();
        lines.forEach(one -> alike.computeIfAbsent(leads.get(one) + one.cells.source, unused -> new ArrayList<>())
                .add(one));
        alike.values().forEach(group -> join(group, all));
        List<Candidate> fresh =
                namingNewCells(lines.stream().filter(all::contains).toList());
        if (fresh.stream().noneMatch(one -> hasOwnStart(one) && one.strays == 0)) {
            join(fresh, all);
        }
        return all;
    }

    private boolean isOpen(Spot spot) {
        int cell = spot.cell(moves.maze().shape());
        return cell >= 0 && !moves.maze().isWall(cell);
    }

    /** Those whose lines are the first to name their cells. */
    private List<Candidate> namingNewCells(List<Candidate> forms) {
        return forms.stream()
                .filter(one -> !one.is(Kind.NUMBERS) && !leads.containsValue(leads.get(one) + "["))
                .filter(one -> forms.stream().noneMatch(other -> other != one && namesEarlier(other, one)))
                .toList();
    }

    private boolean namesEarlier(Candidate first, Candidate second) {
        BitSet named = new BitSet();
        for (int i = 0, j = 0; i < second.size(); i++) {
            for (; j < first.size() && first.cells.line(j) < second.cells.line(i); j++) {
                named.set(first.cells.get(j).cell(moves.maze().shape()) + 1);
            }
            if (named.get(second.cells.get(i).cell(moves.maze().shape()) + 1)) {
                return true;
            }
        }
        return false;
    }

    private void join(List<Candidate> group, List<Candidate> all) {
        List<Candidate> members = new ArrayList<>();
        group.stream().sorted(comparingInt(one -> -one.size())).forEach(one -> {
            if (members.stream().noneMatch(member -> member.sharesCellsWith(one) || one.sharesLinesWith(member))) {
                members.add(one);
            }
        });
        if (members.size() > 1) {
            Candidate union = union(members);
            if (union.strays <= members.get(0).strays) {
                all.removeAll(members);
                all.add(union);
            }
        }
    }

    Candidate union(List<Candidate> members) {
        Sequence merged =
                Sequence.merge(members.stream().map(member -> member.printed).toList());
        return new Candidate(
                members.stream().flatMap(member -> member.ids.stream()).toList(), merged, merged, moves);
    }

    /** With the start in front, if it lacks that and an earlier line names it. */
    Candidate withStartFromTitle(Candidate one) {
        boolean lacks = one.cells.stream().noneMatch(one::isStart);
        return lacks && firstOfStart <= one.cells.firstLine()
                ? one.with(one.cells.with(0, start(), firstOfStart))
                : one;
    }

    /** Whether it begins at the start, or a line that begins like its own names the start: "Pop (0, 0) from None". */
    boolean hasOwnStart(Candidate one) {
        Candidate form = single.stream()
                .filter(each -> each.ids.get(0).equals(one.ids.get(0)))
                .findFirst()
                .orElseThrow();
        return one.printsStartFirst()
                || single.stream()
                        .anyMatch(title -> title.size() == 1
                                && title.printsStartFirst()
                                && title.isBefore(one)
                                && one.printed.lists() == one.printed.size()
                                && words(title).equals(words(form)));
    }

    /**
     * The words that begin the form's lines, without any signs that show the depth of a recursion. The first line has
     * no such signs.
     */
    private String words(Candidate form) {
        String lead = String.valueOf(leads.get(form));
        String letters = NO_LETTER.matcher(lead).replaceAll("");
        return letters.isEmpty() ? lead : letters + lead.substring(lead.length() - 1);
    }

    Spot start() {
        return Spot.of(moves.maze().shape(), moves.maze().start());
    }

    /** The goals that are named after its last cell, if it has none. */
    List<Mention> goalsAfter(Candidate one) {
        return lastOfGoals.values().stream()
                .filter(goal -> !one.reachesGoal && goal.line() >= one.cells.lastLine())
                .sorted(comparingInt(goal -> -goal.line()))
                .limit(MAX_GOALS_TRIED)
                .toList();
    }
}
