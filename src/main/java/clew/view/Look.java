package clew.view;

import static clew.shape.Direction.DOWN_RIGHT;
import static clew.shape.Direction.LEFT;
import static clew.shape.Direction.RIGHT;
import static clew.shape.Direction.UP_LEFT;

import clew.maze.Item;
import clew.shape.Grid;
import clew.shape.Shape;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How one cell looks. A view's overlays fill it in, each over the last. */
@SuppressWarnings("EnumOrdinal") // the numbers never leave this class
public final class Look {
    public static final int TINTS = 8;
    public static final int SHADES = 17;

    /** A legend's samples are square cells, whatever the maze. */
    public static final Shape SAMPLE_SHAPE = new Grid(1, 1);

    // One long, so that boards compare quickly: a bit for each mark, then a byte for each of these.
    private static final int STATE = 16;
    private static final int TERRAIN = 24;
    private static final int TINT = 32;
    private static final int SHADE = 40;
    private static final int ITEM = 48;
    private static final int HEIGHT = 56;
    private static final CellState[] STATES = CellState.values();
    private static final Mark[] MARKS = Mark.values();
    private static final PortMark[] PORT_MARKS = PortMark.values();
    private static final List<String> SQUARE_PORTS = List.of("d", "r", "u", "l", "dr", "dl", "ul", "ur");

    /** Every port of a tiling is below this. Only a graph's nodes have more. */
    private static final int LOW_PORTS = 8;

    long bits;
    long lowPorts; // a byte for each kind of port mark, with a bit for each port
    Set<Integer> highPorts = Set.of(); // each is port * PORT_MARKS.length + kind; replaced, never changed
    String label = "";

    public Look() {}

    Look(long bits, long lowPorts, Set<Integer> highPorts, String label) {
        this.bits = bits;
        this.lowPorts = lowPorts;
        this.highPorts = highPorts;
        this.label = label;
    }

    /** For a legend: a cell that shows this kind of mark. */
    public static Look sample(PortMark kind) {
        return new Look()
                .mark(kind, LEFT.port(), kind == PortMark.THREAD || kind == PortMark.ARROW)
                .mark(kind, RIGHT.port(), kind != PortMark.ARROW)
                .mark(PortMark.WALL, RIGHT.port(), kind == PortMark.WALL || kind == PortMark.UNSEEN_WALL);
    }

    /** For a legend: a cell in this state, with the thread if the state has one. */
    public static Look sample(CellState state) {
        return (state == CellState.PATH || state == CellState.ROUTE ? sample(PortMark.THREAD) : new Look())
                .state(state);
    }

    /** For a legend: a thread from corner to corner. */
    public static Look diagonalSample() {
        return new Look().mark(PortMark.THREAD, UP_LEFT.port()).mark(PortMark.THREAD, DOWN_RIGHT.port());
    }

    /** Takes on all of another look. */
    public Look copy(Look other) {
        bits = other.bits;
        lowPorts = other.lowPorts;
        highPorts = other.highPorts;
        label = other.label;
        return this;
    }

    public Look state(CellState state) {
        return put(STATE, state.ordinal());
    }

    public CellState state() {
        return STATES[get(STATE)];
    }

    public Look mark(Mark mark) {
        return mark(mark, true);
    }

    public Look mark(Mark mark, boolean drawn) {
        long bit = 1L << mark.ordinal();
        bits = drawn ? bits | bit : bits & ~bit;
        return this;
    }

    public boolean has(Mark mark) {
        return (bits >> mark.ordinal() & 1) != 0;
    }

    public Look mark(PortMark kind, int port) {
        return mark(kind, port, true);
    }

    public Look mark(PortMark kind, int port, boolean drawn) {
        if (port < LOW_PORTS) {
            lowPorts = drawn ? lowPorts | lowBit(kind, port) : lowPorts & ~lowBit(kind, port);
        } else if (drawn != has(kind, port)) {
            Integer key = highKey(kind, port);
            highPorts = new TreeSet<>(highPorts);
            if (!highPorts.remove(key)) {
                highPorts.add(key);
            }
        }
        return this;
    }

    public boolean has(PortMark kind, int port) {
        return port < LOW_PORTS ? (lowPorts & lowBit(kind, port)) != 0 : highPorts.contains(highKey(kind, port));
    }

    /** Whether any port carries this kind of mark. */
    public boolean hasAny(PortMark kind) {
        return (lowPorts & 0xFF * lowBit(kind, 0)) != 0
                || (!highPorts.isEmpty() && ports(kind).findAny().isPresent());
    }

    /** The ports that carry this kind of mark, in order. */
    public IntStream ports(PortMark kind) {
        return IntStream.concat(
                IntStream.range(0, LOW_PORTS).filter(port -> has(kind, port)),
                highPorts.stream()
                        .filter(key -> key % PORT_MARKS.length == kind.ordinal())
                        .mapToInt(key -> key / PORT_MARKS.length));
    }

    private static long lowBit(PortMark kind, int port) {
        if (port < 0) {
            throw new IllegalArgumentException("A mark needs a port");
        }
        return 1L << (LOW_PORTS * kind.ordinal() + port);
    }

    private static int highKey(PortMark kind, int port) {
        return port * PORT_MARKS.length + kind.ordinal();
    }

    /** Draws the thread to each of a tile's ports that has its bit set. */
    public Look thread(int ports) {
        lowPorts |= ports * lowBit(PortMark.THREAD, 0);
        return this;
    }

    public Look terrain(int cost) {
        return put(TERRAIN, cost > 1 ? cost : 0);
    }

    /** The cost of entering where it is above 1, otherwise 0. */
    public int terrain() {
        return get(TERRAIN);
    }

    /** One of {@link #TINTS} colours that tell groups apart, from 1; 0 for none. */
    public Look tint(int tint) {
        return put(TINT, tint);
    }

    public int tint() {
        return get(TINT);
    }

    /** One of {@link #SHADES} colours of the {@link Wave}, from near to far and from 1; 0 for none. */
    public Look shade(int shade) {
        return put(SHADE, shade);
    }

    public int shade() {
        return get(SHADE);
    }

    public Look item(@Nullable Item item) {
        return put(ITEM, item == null ? 0 : item.code());
    }

    public @Nullable Item item() {
        return get(ITEM) == 0 ? null : Item.ALL.get(get(ITEM) - 1);
    }

    public Look height(int height) {
        return put(HEIGHT, height + 1);
    }

    /** From 0, in a maze that has heights; otherwise -1. */
    public int height() {
        return get(HEIGHT) - 1;
    }

    /** A few characters, shown where the cell is large enough to hold them. */
    public Look label(String text) {
        label = text;
        return this;
    }

    public String label() {
        return label;
    }

    /** Everything but the state and the label, as CSS classes. A square's ports are letters, and all others numbers. */
    public String tokens(Shape shape) {
        StringJoiner tokens = new StringJoiner(" ");
        for (int marks = (int) bits & ((1 << STATE) - 1); marks != 0; marks &= marks - 1) {
            tokens.add(MARKS[Integer.numberOfTrailingZeros(marks)].token());
        }
        boolean square = shape.square().isPresent();
        for (long marks = lowPorts; marks != 0; marks &= marks - 1) {
            int place = Long.numberOfTrailingZeros(marks);
            int port = place % LOW_PORTS;
            tokens.add(PORT_MARKS[place / LOW_PORTS].prefix() + (square ? SQUARE_PORTS.get(port) : port));
        }
        highPorts.forEach(key -> tokens.add(PORT_MARKS[key % PORT_MARKS.length].prefix() + key / PORT_MARKS.length));
        if (terrain() != 0) {
            tokens.add("cost" + terrain());
        }
        if (tint() != 0) {
            tokens.add("tint" + tint());
        }
        if (shade() != 0) {
            tokens.add("shade" + shade());
        }
        Item item = item();
        if (item != null) {
            tokens.add((item.isDoor() ? "door" : "key") + " lock-"
                    + Item.key(item.lock()).letter());
        }
        if (height() >= 0) {
            tokens.add("height" + height());
        }
        return tokens.toString();
    }

    void clear() {
        bits = 0;
        lowPorts = 0;
        highPorts = Set.of();
        label = "";
    }

    private int get(int field) {
        return (int) (bits >>> field) & 0xFF;
    }

    private Look put(int field, int value) {
        bits = (bits & ~(0xFFL << field)) | (long) value << field;
        return this;
    }
}
