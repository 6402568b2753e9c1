package clew.format.mask;

import clew.Refusal;
import clew.draw.Typeface;
import clew.shape.mask.Mask;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * A word in the capitals of {@link Typeface}, made bold enough to hold corridors. The outlines are filled here, since
 * the platform's rasteriser may differ between machines. Lengths are in pixels of the bitmap.
 */
public final class WordMask implements Mask {
    public static final int MAX_LETTERS = 12;

    private static final int FONT_SIZE = 256;
    private static final double CAP_HEIGHT = 176;

    /** Round letters reach this far past flat ones, which on a coarse grid would give them a row of their own. */
    private static final double OVERSHOOT = 5;

    private static final double NARROWING = 0.9;
    private static final int PEN_RADIUS = 9;
    private static final int GAP = 34;

    // The height of a capital, in cells.
    private static final double LEAST_CELLS = 9;
    private static final double LONG_WORD_CELLS = 11;
    private static final double SHORT_WORD_CELLS = 20;

    private record Crossing(double x, int winding) {}

    private final String text;
    private final Rectangle2D box;

    private WordMask(String text) {
        this.text = text;
        box = bounds(edges());
        box.setRect(
                box.getX() - PEN_RADIUS,
                box.getY() - PEN_RADIUS,
                box.getWidth() + 2 * PEN_RADIUS,
                box.getHeight() + 2 * PEN_RADIUS);
    }

    /**
     * Leaves out the spaces, hyphens and apostrophes of a name. Refuses anything else but a few letters and digits that
     * the font has, in the name of a parameter.
     */
    public static WordMask parse(String parameter, String typed) {
        int[] letters = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("[\\p{Zs}\\p{Pd}'’]", "")
                .codePoints()
                .toArray();
        String accepted = "takes up to " + MAX_LETTERS + " letters or digits";
        if (letters.length == 0) {
            throw Refusal.ofParameter(parameter, accepted + ", and this has none.");
        }
        if (letters.length > MAX_LETTERS) {
            throw Refusal.ofParameter(parameter, accepted + ", and this has " + letters.length + " characters.");
        }
        StringBuilder capitals = new StringBuilder();
        for (int letter : letters) {
            String quoted = "“" + Character.toString(letter) + "”";
            if (!Character.isLetterOrDigit(letter)) {
                throw Refusal.ofParameter(parameter, accepted + ", and " + quoted + " is neither.");
            }
            int capital = Typeface.canPrint(Character.toUpperCase(letter)) ? Character.toUpperCase(letter) : letter;
            if (!Typeface.canPrint(capital) || Character.getType(capital) == Character.MODIFIER_LETTER) {
                throw Refusal.ofParameter(
                        parameter, "takes Latin, Greek and Cyrillic letters, and Clew cannot draw " + quoted + ".");
            }
            capitals.appendCodePoint(capital);
        }
        return new WordMask(capitals.toString());
    }

    public String text() {
        return text;
    }

    @Override
    public String words() {
        return "the word " + text;
    }

    @Override
    public double aspect() {
        return box.getWidth() / box.getHeight();
    }

    @Override
    public double maxSqueeze() {
        return 1.3;
    }

    @Override
    public Size leastSize() {
        return withCapitals(LEAST_CELLS);
    }

    @Override
    public Size usualSize(double width) {
        double fitting = Math.floor(width / withCapitals(1).width());
        Size size = withCapitals(Math.max(LONG_WORD_CELLS, Math.min(SHORT_WORD_CELLS, fitting)));
        double squeezed = Math.max(leastSize().width(), Math.min(size.width(), width));
        return new Size(squeezed, size.height());
    }

    private Size withCapitals(double cells) {
        double capital = CAP_HEIGHT + 2 * PEN_RADIUS;
        return new Size(cells * box.getWidth() / capital, cells * box.getHeight() / capital);
    }

    /** Fills the letters one line of pixels at a time, by the non-zero rule, with a square pen. */
    @Override
    public Region region() {
        int width = (int) Math.ceil(box.getWidth());
        int height = (int) Math.ceil(box.getHeight());
        BitSet bits = new BitSet(width * height);
        List<Line2D> edges = edges();
        for (int line = PEN_RADIUS; line < height - PEN_RADIUS; line++) {
            List<Crossing> crossings = crossings(edges, box.getY() + line + 0.5);
            int winding = 0;
            for (int i = 0; i + 1 < crossings.size(); i++) {
                winding += crossings.get(i).winding;
                int from = (int) Math.round(crossings.get(i).x - box.getX()) - PEN_RADIUS;
                int to = (int) Math.round(crossings.get(i + 1).x - box.getX()) + PEN_RADIUS;
                for (int y = line - PEN_RADIUS; y <= line + PEN_RADIUS && winding != 0; y++) {
                    bits.set(y * width + from, y * width + to);
                }
            }
        }
        return new Bitmap(width, height, bits);
    }

    private static List<Crossing> crossings(List<Line2D> edges, double y) {
        List<Crossing> crossings = new ArrayList<>();
        for (Line2D edge : edges) {
            if ((edge.getY1() <= y) != (edge.getY2() <= y)) {
                double along = (y - edge.getY1()) / (edge.getY2() - edge.getY1());
                crossings.add(
                        new Crossing(edge.getX1() + along * (edge.getX2() - edge.getX1()), edge.getY1() <= y ? 1 : -1));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::x));
        return crossings;
    }

    /** The letters' outlines side by side, with the same gap between any two. */
    private List<Line2D> edges() {
        List<Line2D> edges = new ArrayList<>();
        double left = 0;
        for (int letter : text.codePoints().toArray()) {
            Rectangle2D bounds = bounds(edges(letter, 0));
            edges.addAll(edges(letter, left - bounds.getX()));
            left += bounds.getWidth() + 2 * PEN_RADIUS + GAP;
        }
        return edges;
    }

    private static List<Line2D> edges(int letter, double shift) {
        List<Line2D> edges = new ArrayList<>();
        double[] point = new double[6];
        double[] first = {};
        double[] last = {};
        for (PathIterator path = Typeface.outline(letter).getPathIterator(null, 0.002); !path.isDone(); path.next()) {
            int kind = path.currentSegment(point);
            double[] next = kind == PathIterator.SEG_CLOSE
                    ? first
                    : new double[] {shift + point[0] * FONT_SIZE * NARROWING, levelled(point[1] * FONT_SIZE)};
            if (kind == PathIterator.SEG_MOVETO) {
                first = next;
            } else {
                edges.add(new Line2D.Double(last[0], last[1], next[0], next[1]));
            }
            last = next;
        }
        return edges;
    }

    private static double levelled(double y) {
        double within = Math.max(-CAP_HEIGHT, Math.min(0, y));
        return Math.abs(y - within) <= OVERSHOOT ? within : y;
    }

    private static Rectangle2D bounds(List<Line2D> edges) {
        Rectangle2D bounds = edges.get(0).getBounds2D();
        edges.forEach(edge -> bounds.add(edge.getP2()));
        return bounds;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof WordMask that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
