package clew.web.side;

import static clew.shape.Shape.NONE;

import clew.run.replay.Viewport;
import clew.run.tree.Pill;
import clew.run.tree.Scene;
import clew.run.tree.Scene.Kind;
import clew.run.tree.Scene.Shown;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.springframework.web.util.HtmlUtils;

/** Draws a piece of the tree. Its size is given in ems, so the style sheet scales it by its size of text. */
final class TreeSvg {

    private static final int EM = 10;
    /**
     * The style sheet scales a tree to fit its panel. It is told the tree's size as a number of squares with this side.
     */
    private static final int SQUARE = 12;

    /**
     * The style sheet has rules for only so many squares, so a larger tree is measured in squares this many times as
     * large, or again as much larger.
     */
    private static final int COARSER = 6;

    /** The heights that a row can have. The style sheet's background bands match them. */
    private static final int LOW_ROW = 26;

    private static final int ROW = 36;
    private static final int TALL_ROW = 46;
    private static final int MARGIN = 8;

    private final Scene scene;
    private final int rows;
    private final int width;
    private final int row;
    private final int half; // of a pill's height

    TreeSvg(Scene scene) {
        this.scene = scene;
        boolean twoLines =
                scene.pills().stream().anyMatch(pill -> !pill.detail().isEmpty());
        rows = scene.pills().stream().mapToInt(Pill::row).max().orElse(0) + 1;
        width = scene.pills().stream()
                        .mapToInt(pill -> pill.x() + pill.width() / 2)
                        .max()
                        .orElse(0)
                + 2 * MARGIN;
        // The edges of a flat tree would run into each other, and a deep one needs its rows close to be seen whole.
        boolean deep = rows > 10 && width < 1.5 * rows * ROW;
        row = deep ? (twoLines ? ROW : LOW_ROW) : twoLines || width > 2 * rows * ROW ? TALL_ROW : ROW;
        half = twoLines ? 14 : 10;
    }

    /** The key stands beside the count of the nodes. */
    Sheet sheet(String key) {
        int across = width + rulerWidth();
        int coarseness = 1;
        while (Math.max(across, rows * row) > SQUARE * coarseness * Viewport.WHOLE_SIDE) {
            coarseness *= COARSER;
        }
        int square = SQUARE * coarseness;
        String before =
                "<div class=\"search-tree row" + row + " square" + square + "\" data-piece=\"" + scene.piece() + "\""
                        + (scene.elsewhere() == NONE ? "" : " data-folded") + " data-rows=\""
                        + (rows * row + square - 1) / square
                        + "\" data-cols=\"" + (across + square - 1) / square + "\">" + ruler()
                        + svg(
                                "class=\"nodes\" role=\"img\" aria-label=\"Search tree. Up and Down choose a node, and Enter goes to its step.\"",
                                width,
                                rows * row);
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < scene.pills().size(); i++) {
            parts.add(pill(i));
        }
        parts.add("</svg></div><div class=\"tree-foot\">");
        parts.add("<svg id=\"tree-count\"><text x=\"12\" y=\"50%\">" + count() + "</text></svg>");
        return new Sheet(before, parts, key + "</div>", List.of("svg"));
    }

    private int rulerWidth() {
        return 16 + 7 * Integer.toString(scene.top() + rows).length();
    }

    private static String svg(String attributes, int width, int height) {
        return "<svg " + attributes + " width=\"" + (double) width / EM + "em\" height=\"" + (double) height / EM
                + "em\" viewBox=\"0 0 " + width + " " + height + "\">";
    }

    private String ruler() {
        StringBuilder ruler = new StringBuilder(svg("class=\"depths\" aria-hidden=\"true\"", rulerWidth(), rows * row));
        for (int i = Math.max(0, -scene.top()); i < rows; i++) {
            ruler.append("<text x=\"50%\" y=\"" + y(i) + "\">" + (scene.top() + i) + "</text>");
        }
        return ruler + "</svg>";
    }

    private int y(int level) {
        return level * row + row / 2;
    }

    private String count() {
        String nodes = number(scene.nodes()) + (scene.nodes() == 1 ? " node" : " nodes") + ", in rows by depth";
        return scene.elsewhere() <= 0 ? nodes : nodes + "; " + number(scene.elsewhere()) + " lie above or beside";
    }

    private static String number(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /**
     * The markup of one node or fold. A node that has not appeared yet is an empty element, which keeps its place and
     * gives nothing away.
     */
    private String pill(int index) {
        Pill pill = scene.pills().get(index);
        Shown shown = scene.shown().get(index);
        if (shown.kind() == Kind.UNBORN) {
            return "<g id=\"n" + index + "\"></g>";
        }
        StringBuilder svg = new StringBuilder(256)
                .append("<g id=\"n" + index + "\" class=\""
                        + shown.kind().name().toLowerCase(Locale.ROOT))
                .append(shown.tint() == 0 ? "" : " tint" + shown.tint())
                .append(shown.shade() == 0 ? "" : " shade" + shown.shade())
                .append(shown.second() ? " second\"" : "\"")
                .append(" transform=\"translate(" + (pill.x() + MARGIN) + " " + y(pill.row()) + ")\"")
                .append(" data-step=\"" + pill.step() + "\"" + pill.pointer().attributes())
                .append(pill.parent() == NONE ? "" : " data-up=\"n" + pill.parent() + "\"")
                .append(shown.current() ? " aria-current=\"step\">" : ">");
        if (!pill.name().isEmpty()) {
            svg.append("<title>" + escaped(pill.name()) + "</title>");
        }
        if (pill.parent() != NONE) {
            int across = scene.pills().get(pill.parent()).x() - pill.x();
            int gap = row - 2 * half;
            svg.append("<path d=\"M0-" + half)
                    .append(
                            across == 0
                                    ? "v-" + gap
                                    : "c0-" + gap * 3 / 4 + " " + across + "-" + gap / 4 + " " + across + "-" + gap)
                    .append("\"/>");
        }
        svg.append("<rect x=\"-" + pill.width() / 2 + "\" y=\"-" + half + "\" width=\"" + pill.width() / 2 * 2)
                .append("\" height=\"" + 2 * half + "\" rx=\"" + (shown.current() ? 10 : 6) + "\"/>");
        String label = switch (shown.kind()) {
            case FOLD -> "+" + number(shown.count());
            case ANCESTORS -> "↑" + number(shown.count());
            default -> escaped(pill.label()) + (pill.value().isEmpty() ? "" : "<tspan> " + pill.value() + "</tspan>");
        };
        return svg.append(
                        pill.detail().isEmpty()
                                ? "<text>" + label + "</text>"
                                : "<text y=\"-5\">" + label + "</text><text y=\"7\">" + escaped(pill.detail())
                                        + "</text>")
                .append("</g>")
                .toString();
    }

    private static String escaped(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }
}
