package clew.draw;

import clew.maze.Item;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;

/** The light colours of theme.css and tints.css. PaletteTest holds the two equal. */
public record Palette(int route) {
    public static final Palette USUAL = new Palette(0x15803d);
    static final Palette UNWOUND = new Palette(0x4c1d95);

    public static final int PAPER = 0xffffff;
    public static final int INK = 0x1f2433;
    public static final int QUIET = 0x5a6072;
    public static final int RULE = 0xd3d9ea;
    public static final int THREAD = 0xc96a04;
    public static final int RED = 0xd92d20;
    static final int EDGE = 0x8d8b82;
    static final int TREE_EDGE = 0x3b6fb6;
    static final int COST = 0xb45309;

    static final int FAINT_WALL = mix(PAPER, INK, 0.18);

    private static final int EARTH = 0x8a5a2b;
    private static final int HILL = 0x5f7a2e;
    static final int GOOD = 0x166534;
    private static final int[] LOCKS = {0x7c3aed, 0x0369a1, 0xbe185d, 0x0f766e, 0xa16207, 0x475569};
    private static final int[] TINTS = {0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7, 0x999999};
    private static final int[] VIRIDIS = {
        0xfde725, 0xc2df23, 0x86d549, 0x52c569, 0x2ab07f, 0x1e9b8a, 0x25858e, 0x2d708e, 0x38588c, 0x433e85, 0x482173,
        0x440154
    };

    static Palette of(View view) {
        return view.theme().equals("unwind") ? UNWOUND : USUAL;
    }

    int fill(Look look) {
        boolean second = look.has(Mark.SECOND);
        int fill = switch (look.state()) {
            case OPEN, OUTSIDE -> PAPER;
            case WALL -> look.has(Mark.UNSEEN) ? mix(PAPER, INK, 0.22) : INK;
            case FRONTIER -> second ? 0xf9b4d4 : 0xa5dffc;
            case VISITED -> second ? 0xf3dde7 : 0xdce1ee;
            case PATH -> 0xfee2a6;
            case ROUTE -> route;
        };
        if (look.shade() != 0) {
            fill = VIRIDIS[look.shade() - 1];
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

    static int of(Item item) {
        return LOCKS[item.lock()];
    }

    /** The colour, or white where it would be lost on the cell's fill. */
    static int on(Look look, int colour) {
        boolean inked = (look.state() == CellState.WALL && !look.has(Mark.UNSEEN)) || look.has(Mark.BROKEN);
        return inked || look.state() == CellState.ROUTE || look.shade() >= 8 ? PAPER : colour;
    }

    /** From near at 0 to far at 1, in an order that greyscale and colour-blind readers keep. */
    static int scale(double part) {
        double at = part * (VIRIDIS.length - 1);
        int below = Math.min((int) at, VIRIDIS.length - 2);
        return mix(VIRIDIS[below], VIRIDIS[below + 1], at - below);
    }

    static int mix(int from, int to, double part) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xFF) * (1 - part) + (to >> shift & 0xFF) * part) << shift;
        }
        return mixed;
    }
}
