package clew.run.tree;

/**
 * Counts how many of a range of nodes are born by a step, so that a fold's number grows with the run.
 *
 * <p>It is a wavelet matrix: for each bit of a step's number, from the highest, the nodes' bits are noted and the nodes
 * are sorted by them. A count follows the range down those levels. That takes one bit and a half for each node and level.
 */
final class NodeCounter {

    private final long[][] bits;
    private final int[][] onesBefore; // onesBefore[level][w]: the ones in the words before the wth
    private final int size;

    NodeCounter(Nodes nodes, int lastStep) {
        size = nodes.size();
        int levels = Integer.SIZE - Integer.numberOfLeadingZeros(lastStep + 1);
        bits = new long[levels][size / Long.SIZE + 1];
        onesBefore = new int[levels][size / Long.SIZE + 1];
        int[] steps = new int[size];
        int[] ones = new int[size];
        for (int node = 0; node < size; node++) {
            steps[node] = nodes.born(node);
        }
        for (int level = levels - 1; level >= 0; level--) {
            int zeros = 0;
            for (int i = 0; i < size; i++) {
                if ((steps[i] >> level & 1) == 0) {
                    steps[zeros++] = steps[i];
                } else {
                    ones[i - zeros] = steps[i];
                    bits[level][i / Long.SIZE] |= 1L << i;
                }
            }
            System.arraycopy(ones, 0, steps, zeros, size - zeros);
            for (int word = 1; word < bits[level].length; word++) {
                onesBefore[level][word] = onesBefore[level][word - 1] + Long.bitCount(bits[level][word - 1]);
            }
        }
    }

    /** Of the nodes from {@code first} up to but not including {@code end}. */
    int bornBy(int step, int first, int end) {
        int count = 0;
        int from = first;
        int to = end;
        for (int level = bits.length - 1; level >= 0; level--) {
            int onesFrom = ones(level, from);
            int onesTo = ones(level, to);
            if (((step + 1) >> level & 1) == 0) {
                from -= onesFrom;
                to -= onesTo;
            } else {
                count += (to - from) - (onesTo - onesFrom);
                int zeros = size - ones(level, size);
                from = zeros + onesFrom;
                to = zeros + onesTo;
            }
        }
        return count;
    }

    private int ones(int level, int before) {
        int word = before / Long.SIZE;
        return onesBefore[level][word] + Long.bitCount(bits[level][word] & ((1L << before) - 1));
    }

    long bytes() {
        return 12L * bits.length * (size / Long.SIZE + 4);
    }
}
