package clew.run.address;

import clew.shape.Point;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a graph's node has been moved to. The node goes by its number, since two hundred names would not fit an address.
 *
 * @param node counted from 0, in the file's order
 */
public record NodePlace(int node, Point place) {
    private static final int FARTHEST = 10_000;
    private static final String NUMBER = "\\s*(-?[0-9]{1,5}(?:\\.[0-9]{1,20})?)\\s*";
    private static final Pattern FORM = Pattern.compile("([0-9]{1,3})\\s*," + NUMBER + "," + NUMBER);

    static NodePlace parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (parts.matches()) {
            Point place = new Point(hundredths(parts.group(2)), hundredths(parts.group(3)));
            if (Math.max(Math.abs(place.x()), Math.abs(place.y())) <= FARTHEST) {
                return new NodePlace(Integer.parseInt(parts.group(1)), place);
            }
        }
        throw Params.refusal("place", text, "node,x,y: a node's number, and two numbers from -10000 to 10000");
    }

    /** Rounds a coordinate to hundredths, which is as exactly as a link keeps it. */
    private static double hundredths(String number) {
        return Math.round(100 * Double.parseDouble(number)) / 100.0;
    }

    String text() {
        return node + "," + plain(place.x()) + "," + plain(place.y());
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
