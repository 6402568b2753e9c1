package clew.web.player.svg;

import clew.shape.Point;
import org.springframework.web.util.HtmlUtils;

/** Small pieces of SVG. */
final class Markup {
    private Markup() {}

    static String text(String classes, Point middle, Object content) {
        return "<text class=\"" + classes + "\" x=\"" + SvgPath.units(middle.x()) + "\" y=\""
                + SvgPath.units(middle.y()) + "\">" + escaped(content.toString()) + "</text>";
    }

    static String escaped(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }
}
