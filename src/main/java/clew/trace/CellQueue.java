package clew.trace;

import java.util.stream.IntStream;

/** A first-in, first-out queue of cells. */
public final class CellQueue extends LoggedStructure implements CellCollection {
    private static final int ADD = 1;
    private static final int REMOVE = 0;

    private int[] ring = new int[64]; // its length is a power of two
    private int head;
    private int tail;
    private final int[] copies; // copies[c]: how often c is in the queue; kept in replay only

    CellQueue(Run run, int cells) {
        super(run);
        copies = new int[run.replaying ? cells : 0];
    }

    public void add(int cell) {
        log(cell, ADD);
        makeRoom();
        ring[slot(tail++)] = cell;
    }

    public int remove() {
        int cell = ring[slot(head++)];
        log(cell, REMOVE);
        return cell;
    }

    /** For views only: the cell that joined last. */
    public int last() {
        return ring[slot(tail - 1)];
    }

    public boolean isEmpty() {
        return head == tail;
    }

    @Override
    public int size() {
        return tail - head;
    }

    @Override
    public boolean contains(int cell) {
        return copies[cell] > 0;
    }

    @Override
    public IntStream first(int count) {
        return IntStream.range(head, head + Math.min(count, size())).map(i -> ring[slot(i)]);
    }

    private int slot(int position) {
        return position & (ring.length - 1);
    }

    private void makeRoom() {
        if (size() == ring.length) {
            int[] larger = new int[2 * ring.length];
            for (int i = head; i < tail; i++) {
                larger[i & (larger.length - 1)] = ring[slot(i)];
            }
            ring = larger;
        }
    }

    @Override
    void replay(int cell, int operation, boolean forward) {
        if ((operation == ADD) == forward) {
            makeRoom();
            ring[slot(forward ? tail++ : --head)] = cell;
            copies[cell]++;
        } else {
            head += forward ? 1 : 0;
            tail -= forward ? 0 : 1;
            copies[cell]--;
        }
    }

    @Override
    long bytes() {
        return 4L * (ring.length + copies.length);
    }
}
