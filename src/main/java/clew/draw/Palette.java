package clew.draw;

import clew.maze.Item;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;

/**
 * The light colours of theme.css and tints.css. PaletteTest holds the two equal.
 *
 * @param route the thread along a route
 * @param routeFill the pale floor under that thread
 */
public record Palette(int route, int routeFill) {
    public static final Palette USUAL = new Palette(0x4c1d95, 0xe9e0fb);
    static final Palette GREEN = new Palette(0x15803d, 0xc9efd4);

    /** For answer keys. The route is lighter than on screen, so that in greyscale it is not taken for a wall. */
    public static final Palette PRINTED = new Palette(mix(USUAL.route, 0xffffff, 0.28), USUAL.routeFill);

    public static final int PAPER = 0xffffff;
    public static final int INK = 0x1f2433;
    public static final int QUIET = 0x5a6072;
    public static final int RULE = 0xd3d9ea;
    public static final int THREAD = 0xb85c00;
    public static final int RED = 0xd92d20;
    static final int EDGE = 0x8d8b82;
    static final int TREE_EDGE = 0x3b6fb6;
    static final int CURRENT = 0xfdf0cf;
    static final int FRONTIER = 0xeaf7fe;
    static final int FRONTIER_EDGE = 0x075985;
    static final int COST = 0xb45309;

    static final int FAINT_WALL = mix(PAPER, INK, 0.18);

    private static final int EARTH = 0x8a5a2b;
    private static final int HILL = 0x5f7a2e;
    static final int GOOD = 0x166534;
    private static final int[] LOCKS = {0x7c3aed, 0x0369a1, 0xbe185d, 0x0f766e, 0xa16207, 0x475569};
    private static final int[] TINTS = {0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7, 0x999999};
    private static final int[] WAVE = {0xf3f8dc, 0xcfecd0, 0xa0dad2, 0x7cc1de, 0x7fa5e3};

    static Palette of(View view) {
        return view.theme().equals("green") ? GREEN : USUAL;
    }

    int fill(Look look) {
        boolean second = look.has(Mark.SECOND);
        int fill = switch (look.state()) {
            case OPEN, OUTSIDE -> PAPER;
            case WALL -> look.has(Mark.UNSEEN) ? mix(PAPER, INK, 0.22) : INK;
            case FRONTIER -> second ? 0xfff0f7 : FRONTIER;
            case VISITED -> second ? 0xf8dbe8 : 0xe5e8ee;
            case PATH -> 0xfee2a6;
            case ROUTE -> routeFill;
        };
        if (look.shade() != 0) {
            fill = scale((look.shade() - 1.0) / (Look.SHADES - 1));
        } else if (look.tint() != 0) {
            fill = mix(PAPER, TINTS[look.tint() - 1], 0.42);
        }
        if (look.has(Mark.BROKEN)) {
            return mix(fill, INK, look.state() == CellState.PATH || look.state() == CellState.ROUTE ? 0.55 : 0.84);
        }
        if (look.height() >= 0 && look.terrain() == 0) {
            return mix(fill, HILL, 0.04 + 0.016 * look.height());
        }
        return look.terrain() == 0 ? fill : mix(fill, EARTH, 0.05 * look.terrain());
    }

    /** The colour of the thread through a cell. */
    int thread(Look look) {
        return look.state() == CellState.ROUTE ? route : THREAD;
    }

    /** The colour of a frontier cell's dashes and label. */
    static int waiting(Look look) {
        return look.has(Mark.SECOND) ? 0x9d174d : FRONTIER_EDGE;
    }

    static int of(Item item) {
        return LOCKS[item.lock()];
    }

    /** The colour, or white where it would be lost on the cell's fill. */
    static int on(Look look, int colour) {
        boolean inked = (look.state() == CellState.WALL && !look.has(Mark.UNSEEN)) || look.has(Mark.BROKEN);
        return inked ? PAPER : colour;
    }

    /** From near at 0 to far at 1, in an order that greyscale and colour-blind readers keep. */
    static int scale(double part) {
        double at = part * (WAVE.length - 1);
        int below = Math.min((int) at, WAVE.length - 2);
        return mix(WAVE[below], WAVE[below + 1], at - below);
    }

    static int mix(int from, int to, double part) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xFF) * (1 - part) + (to >> shift & 0xFF) * part) << shift;
        }
        return mixed;
    }
}
