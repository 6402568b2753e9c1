package clew.view;

/** Paints one aspect of a cell from an algorithm's data structures. */
@FunctionalInterface
public interface Layer {
    void paint(int cell, Look look);
}
