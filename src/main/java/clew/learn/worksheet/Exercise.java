package clew.learn.worksheet;

import clew.solve.catalogue.Solver;
import java.util.Locale;

/** What a worksheet asks. */
public enum Exercise {
    ROUTE("route", "Find the way", Solver.BFS),
    DFS("dfs", "Number the cells: depth-first", Solver.DFS),
    BFS("bfs", "Number the cells: breadth-first", Solver.BFS);

    private final String id;
    private final String title;
    private final Solver solver;

    Exercise(String id, String title, Solver solver) {
        this.id = id;
        this.title = title;
        this.solver = solver;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** The solver whose run is the answer. */
    public Solver solver() {
        return solver;
    }

    public boolean numbered() {
        return this != ROUTE;
    }

    /** The order is the one in which a search tries the ways out of a cell, in words. */
    String task(String order) {
        return switch (this) {
            case ROUTE -> "Find a way from the dot to the flag.";
            case DFS ->
                "Number the cells in the order that depth-first search first enters them, from 1 at the dot until"
                        + " you reach the flag. From each cell try " + order + ", in that order. When you are stuck,"
                        + " go back to the last cell with a way that you have not tried.";
            case BFS ->
                "Number the cells in the order that breadth-first search takes them from its queue, from 1 at the"
                        + " dot until you reach the flag. Each cell adds its new neighbours to the back of the queue in the"
                        + " order " + order + ".";
        };
    }

    String answer(String order) {
        return numbered()
                ? "The numbers give the order of " + solver.title().toLowerCase(Locale.ROOT) + ", trying " + order
                        + ". The shaded cells are the route that it finds."
                : "The line is a shortest way.";
    }
}
