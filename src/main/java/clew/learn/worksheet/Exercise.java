package clew.learn.worksheet;

import clew.solve.catalogue.Solver;
import java.util.Locale;

/** What a worksheet asks. */
public enum Exercise {
    ROUTE("route", "Find the way", Solver.BFS),
    DFS("dfs", "Number the cells: depth-first", Solver.DFS),
    BFS("bfs", "Number the cells: breadth-first", Solver.BFS),
    TABLE_DFS("table-dfs", "Fill in the table: depth-first", Solver.DFS),
    TABLE_BFS("table-bfs", "Fill in the table: breadth-first", Solver.BFS),
    TABLE_DIJKSTRA("table-dijkstra", "Fill in the table: Dijkstra", Solver.DIJKSTRA),
    TABLE_ASTAR("table-astar", "Fill in the table: A*", Solver.ASTAR);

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

    /** Whether it asks for a trace table, which takes a page for each maze. */
    public boolean tabled() {
        return id.startsWith("table-");
    }

    /** Whether its mazes need terrain, without which the search would be little more than breadth-first. */
    public boolean hasCosts() {
        return TableTask.countsCosts(solver);
    }

    /** Whether the order of the search is asked for, in the cells or in a table. */
    public boolean numbered() {
        return this != ROUTE;
    }

    /** The order is the one in which a search tries the ways out of a cell, in words. */
    String task(String order) {
        return switch (this) {
            case ROUTE -> "Start at the dot. Draw a line to the flag.";
            case DFS ->
                "Number the cells in the order that depth-first search first enters them, from 1 at the dot until"
                        + " you reach the flag. From each cell try " + order + ", in that order. When you are stuck,"
                        + " go back to the last cell with a way that you have not tried.";
            case BFS ->
                "Number the cells in the order that breadth-first search takes them from its queue, from 1 at the"
                        + " dot until you reach the flag. Each cell adds its new neighbours to the back of the queue in the"
                        + " order " + order + ".";
            case TABLE_DFS, TABLE_BFS, TABLE_DIJKSTRA, TABLE_ASTAR -> TableTask.method(solver);
        };
    }

    String answer(String order) {
        return numbered()
                ? "The numbers give the order of " + solver.title().toLowerCase(Locale.ROOT) + ", trying " + order
                        + ". The shaded cells are the route that it finds."
                : "The line is a shortest way.";
    }
}
