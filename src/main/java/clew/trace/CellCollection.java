package clew.trace;

import java.util.stream.IntStream;

/** What a view can read of a stack, a queue or a heap. */
public interface CellCollection {
    int size();

    /** For views only: a running algorithm keeps no index of members. */
    boolean contains(int cell);

    /** At most this many cells, in the order in which they would come out. */
    IntStream first(int count);
}
