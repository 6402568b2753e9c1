package clew.view;

/** Paints one aspect of a cell from an algorithm's data structures. */
@FunctionalInterface
public interface Overlay {
    void paint(int cell, Look look);
}
