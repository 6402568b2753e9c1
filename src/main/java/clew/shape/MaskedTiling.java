package clew.shape;

import clew.Refusal;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Some of a tiling's cells. They keep their numbers and names, and the others lie past its edge. */
public final class MaskedTiling implements Tiling {
    private final Tiling unmasked;
    private final BitSet kept;
    private final int count;

    private MaskedTiling(Tiling unmasked, BitSet kept) {
        this.unmasked = unmasked;
        this.kept = kept;
        this.count = kept.cardinality();
    }

    /** The tiling with only the cells that pass the test, which is the whole tiling if all do. */
    public static Tiling of(Tiling tiling, IntPredicate keeps) {
        BitSet kept = new BitSet();
        tiling.cells().filter(keeps).forEach(kept::set);
        if (kept.isEmpty()) {
            throw new Refusal("The mask leaves no cell of this maze.");
        }
        return kept.cardinality() == tiling.size() ? tiling : new MaskedTiling(tiling.unmasked(), kept);
    }

    @Override
    public Tiling unmasked() {
        return unmasked;
    }

    @Override
    public boolean has(int cell) {
        return kept.get(cell);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int across(int cell, int port) {
        int near = unmasked.across(cell, port);
        return near != NONE && has(near) ? near : NONE;
    }

    @Override
    public String words() {
        return unmasked.words() + ", cut to " + count;
    }

    @Override
    public long bytes() {
        return 128L + size() / 4;
    }

    @Override
    public TilingKind kind() {
        return unmasked.kind();
    }

    @Override
    public int size() {
        return unmasked.size();
    }

    @Override
    public int rows() {
        return unmasked.rows();
    }

    @Override
    public int cols() {
        return unmasked.cols();
    }

    @Override
    public int row(int cell) {
        return unmasked.row(cell);
    }

    @Override
    public int col(int cell) {
        return unmasked.col(cell);
    }

    @Override
    public int cell(int row, int col) {
        return unmasked.cell(row, col);
    }

    @Override
    public int length(int row) {
        return unmasked.length(row);
    }

    @Override
    public int ports(int cell) {
        return unmasked.ports(cell);
    }

    @Override
    public int port(int from, int to) {
        return unmasked.port(from, to);
    }

    @Override
    public String way(int cell, int port) {
        return unmasked.way(cell, port);
    }

    @Override
    public long distance(int from, int to) {
        return unmasked.distance(from, to);
    }

    @Override
    public String portOrder() {
        return unmasked.portOrder();
    }

    @Override
    public Point centre(int cell) {
        return unmasked.centre(cell);
    }

    @Override
    public Side side(int cell, int port) {
        return unmasked.side(cell, port);
    }

    @Override
    public double width() {
        return unmasked.width();
    }

    @Override
    public double height() {
        return unmasked.height();
    }

    @Override
    public Optional<Grid> square() {
        return unmasked.square();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MaskedTiling that && unmasked.equals(that.unmasked) && kept.equals(that.kept);
    }

    @Override
    public int hashCode() {
        return Objects.hash(unmasked, kept);
    }
}
