package clew.shape;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Cells, and what lies beside each, walls or no walls. A cell is an int from 0. Its <em>ports</em>, also ints from 0,
 * are the places where it can be left: the sides of a tile, or the edges at a node. Shapes are immutable values.
 */
public interface Shape {
    /** Stands for "no cell" and for "no port". */
    int NONE = -1;

    /** Its kind, as addresses and files name it: "hex", "graph". */
    String kindId();

    /** Every cell's number is below this. */
    int size();

    /** False for a number that a mask leaves out. */
    default boolean has(int cell) {
        return true;
    }

    /** How many cells it {@link #has}. */
    default int count() {
        return size();
    }

    /** The cells that it {@link #has}, in order. */
    default IntStream cells() {
        return IntStream.range(0, size()).filter(this::has);
    }

    /** How many ports the cell has, those on the shape's edge included. */
    int ports(int cell);

    /** The cell on the other side of a port, or {@link #NONE} at the shape's edge. */
    int across(int cell, int port);

    /** The port that leads from a cell to its neighbour, or {@link #NONE} if it is no neighbour. */
    default int port(int from, int to) {
        for (int port = 0; port < ports(from); port++) {
            if (across(from, port) == to) {
                return port;
            }
        }
        return NONE;
    }

    /** Which way a port leads, as it follows "Move": "down", "inward". */
    String way(int cell, int port);

    /** The order of a cell's ports, as it follows "Neighbours are tried". */
    String portOrder();

    /** The {@link Cost} of the move between two neighbours, before terrain. */
    default long distance(int from, int to) {
        return Cost.STRAIGHT;
    }

    Point centre(int cell);

    double width();

    double height();

    /** A cell as users read it: "(2, 11)", "Arad". */
    String name(int cell);

    /** A cell as an address writes it: "2,11", "Arad". */
    String id(int cell);

    /** The whole shape, as it follows "Maze of": "20 by 20 cells", "10 rings". */
    String words();

    /** The square grid that numbers its cells, if it is one or is masked out of one. */
    default Optional<Grid> square() {
        return Optional.empty();
    }

    /** About how much memory it holds. */
    default long bytes() {
        return 64;
    }
}
