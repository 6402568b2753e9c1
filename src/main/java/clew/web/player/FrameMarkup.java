package clew.web.player;

import clew.view.Frame.Variable;
import clew.view.Panel;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.web.util.HtmlUtils;

/**
 * Writes the two lists in a step's fragment for its template. Looping over them there took about a hundred expressions
 * a frame, and was most of a step's time.
 */
@Component
public class FrameMarkup {
    /** A heap has two columns while no entry has more letters than this. */
    private static final int HALF_A_ROW = 24;

    public String variables(List<Variable> variables) {
        StringBuilder html = new StringBuilder(512);
        for (Variable variable : variables) {
            html.append("<div><dt>").append(escaped(variable.name())).append("</dt>");
            html.append("<dd>").append(escaped(variable.value())).append("</dd></div>");
        }
        return html.toString();
    }

    public String panels(List<Panel> panels) {
        StringBuilder html = new StringBuilder(1024);
        for (Panel panel : panels) {
            html.append("<section class=\"").append(panel.form().id()).append("\">");
            html.append("<h2>").append(escaped(panel.title())).append("</h2>");
            html.append("<p>").append(panel.count()).append("</p>");
            html.append(
                    panel.form() == Panel.Form.HEAP && panel.longestEntry() > HALF_A_ROW
                            ? "<ol class=\"wide\">"
                            : "<ol>");
            panel.withGap().forEach(entry -> write(entry, html));
            html.append("</ol></section>");
        }
        return html.toString();
    }

    private static void write(Panel.Entry entry, StringBuilder html) {
        html.append(entry.gap() ? "<li class=\"more\"" : "<li");
        html.append(entry.pointer().attributes()).append('>').append(escaped(entry.name()));
        if (!entry.key().isEmpty()) {
            html.append(" <b>").append(escaped(entry.key())).append("</b>");
        }
        html.append("</li>");
    }

    private static String escaped(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }
}
