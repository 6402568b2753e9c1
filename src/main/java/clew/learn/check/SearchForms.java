package clew.learn.check;

import static clew.shape.Shape.NONE;

import clew.learn.check.DepthFirstValidator.Backing;
import clew.learn.check.FrontierValidator.Marking;
import clew.learn.check.HeapValidator.Ranking;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The right forms of each search. Those that one look at a run rules out are left out, since each costs a pass over it. */
final class SearchForms {
    private final SearchGraph graph;
    private final List<Spot> spots;
    private boolean repeats;
    private boolean repeatsBesidesGoals;

    SearchForms(SearchGraph graph, List<Spot> spots) {
        this.graph = graph;
        this.spots = spots;
        BitSet seen = new BitSet();
        for (int i = 0; i < spots.size(); i++) {
            int cell = graph.cell(spots.get(i));
            if (cell != NONE) {
                repeats |= seen.get(cell);
                repeatsBesidesGoals |= seen.get(cell) && !graph.isGoal(cell);
                seen.set(cell);
            }
        }
    }

    boolean repeats() {
        return repeats;
    }

    /** The textbook's first. For A* and greedy search, those of the named heuristic, or else of each one. */
    List<SearchForm> of(Solver solver, @Nullable Heuristic named) {
        return withEarlyTests(
                switch (solver) {
                    case BFS -> breadthFirst(graph);
                    case DIJKSTRA -> bestFirst(graph, solver, null);
                    case ASTAR, GREEDY ->
                        heuristics(named).stream()
                                .flatMap(heuristic -> bestFirst(graph, solver, heuristic).stream())
                                .toList();
                    default -> depthFirst(graph);
                });
    }

    /** The likeliest first. */
    List<Heuristic> heuristics(@Nullable Heuristic named) {
        if (!graph.maze.isSquare()) {
            return List.of(Heuristic.MANHATTAN); // stands for the shape's one estimate
        }
        return named != null
                ? List.of(named)
                : Stream.concat(
                                Stream.of(Heuristic.tightest(graph.moves.diagonals())),
                                Arrays.stream(Heuristic.values()))
                        .distinct()
                        .toList();
    }

    /**
     * Each form, followed by a variant that tests for the goal on adding it. The variants are included only if the run
     * ends beside a goal, as such a search would.
     */
    List<SearchForm> withEarlyTests(List<SearchForm> forms) {
        int last = spots.size() - 1;
        boolean endsThere = isBesideGoal(last) || (isBesideGoal(last - 1) && graph.isGoal(graph.cell(spots.get(last))));
        return endsThere
                ? forms.stream()
                        .flatMap(form -> Stream.of(form, form.testingEarly()))
                        .toList()
                : forms;
    }

    private boolean isBesideGoal(int index) {
        int cell = index < 0 ? NONE : graph.cell(spots.get(index));
        return cell != NONE && Arrays.stream(graph.neighbours(cell)).anyMatch(graph::isGoal);
    }

    // These take the graph so that a form, which a cached replay keeps, holds no reference to this object and its
    // spots.
    private List<SearchForm> depthFirst(SearchGraph graph) {
        List<SearchForm> forms = new ArrayList<>();
        forms.add(SearchForm.textbook(() -> new DepthFirstValidator(graph, Backing.SILENTLY)));
        String onPush = "A cell is marked as it goes on the stack, so it keeps its place there. The textbook's form"
                + " marks a cell only when it is visited, so a deeper route may reach it first.";
        forms.add(SearchForm.of(
                Variant.MARKS_ON_PUSH,
                "marks on push",
                onPush,
                () -> new FrontierValidator(graph, true, Marking.ON_PUSH)));
        if (repeats) {
            forms.addAll(backtracking(graph));
            forms.addAll(markingOnPop(graph, true));
        } else if (!new LevelValidator(graph).follows(spots)) {
            // This form comes last, because in a small maze a queue can give the same order and is far likelier.
            forms.add(SearchForm.of(
                    Variant.MARKS_ON_PUSH,
                    "marks and prints on push",
                    onPush + " Here the cells are printed as they are pushed.",
                    () -> new PushOrderValidator(graph)));
        }
        return forms;
    }

    private List<SearchForm> backtracking(SearchGraph graph) {
        List<SearchForm> forms = new ArrayList<>();
        String unmarks = "A cell's mark comes off as the search backs out, so other routes enter it again. The"
                + " textbook's form leaves the marks on, which is far quicker where there are loops.";
        forms.add(SearchForm.of(
                Variant.UNMARKS, "unmarks", unmarks, () -> new DepthFirstValidator(graph, Backing.UNMARKING)));
        if (repeatsBesidesGoals) {
            forms.add(SearchForm.of(
                    Variant.UNMARKS,
                    "unmarks and tries every route",
                    unmarks,
                    () -> new DepthFirstValidator(graph.withNoWayOnFromGoals(), Backing.UNMARKING)));
        }
        forms.add(SearchForm.of(
                null,
                "prints its way back",
                "A cell is printed again when the search backs up to it. The textbook's form prints each cell once.",
                () -> new DepthFirstValidator(graph, Backing.PRINTING)));
        return forms;
    }

    private List<SearchForm> breadthFirst(SearchGraph graph) {
        List<SearchForm> forms = new ArrayList<>();
        forms.add(SearchForm.textbook(() -> new FrontierValidator(graph, false, Marking.ON_PUSH)));
        forms.add(SearchForm.of(
                Variant.LEVEL_BY_LEVEL,
                "goes level by level",
                "The cells at one distance from the start come in any order, as from a set. The textbook's queue"
                        + " keeps them in the order in which they were found.",
                () -> new LevelValidator(graph)));
        if (repeats) {
            forms.addAll(markingOnPop(graph, false));
        }
        return forms;
    }

    private static List<SearchForm> markingOnPop(SearchGraph graph, boolean stack) {
        String difference = stack
                ? "A cell can be on the stack more than once, and is printed each time that it comes off. The"
                        + " textbook's form visits each cell once."
                : "A cell is marked only when it leaves the queue, so it can be queued and printed more than once."
                        + " The textbook's form marks a cell as it is queued.";
        return Stream.of(Marking.ON_POP, Marking.ON_POP_UNCHECKED, Marking.ON_POP_ADDING_ALL)
                .map(marking -> SearchForm.of(
                        Variant.MARKS_ON_POP,
                        "marks on pop",
                        difference,
                        () -> new FrontierValidator(graph, stack, marking)))
                .toList();
    }

    private List<SearchForm> bestFirst(SearchGraph graph, Solver solver, @Nullable Heuristic heuristic) {
        Ranking ranking = solver == Solver.GREEDY ? Ranking.GREEDY : Ranking.BY_COST;
        List<SearchForm> forms = new ArrayList<>();
        forms.add(SearchForm.textbook(() -> HeapValidator.of(graph, heuristic, HeapPolicy.TEXTBOOK, ranking))
                .with(heuristic));
        if (repeats && solver == Solver.ASTAR && graph.terms.isGraph()) {
            // A graph's estimates may be inconsistent, and textbooks differ on whether a node is then reopened.
            forms.add(SearchForm.textbook(() -> HeapValidator.of(graph, heuristic, HeapPolicy.REOPENING, ranking))
                    .with(heuristic));
        }
        for (HeapPolicy policy : repeats ? HeapPolicy.REPEATING : List.<HeapPolicy>of()) {
            forms.add(SearchForm.of(
                            Variant.MARKS_ON_POP,
                            "marks on pop",
                            "A cell can be in the heap more than once, and is printed again when another of its"
                                    + " entries comes off. The textbook's form visits each cell once.",
                            () -> HeapValidator.of(graph, heuristic, policy, ranking))
                    .with(heuristic));
        }
        return forms;
    }
}
