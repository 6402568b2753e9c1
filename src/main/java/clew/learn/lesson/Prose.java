package clew.learn.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/**
 * A lesson's text as HTML. A link to a {@link StepReference} leads to its step, and {@code {MOMENT name}} becomes the value
 * that the run has there. Links are relative, so they hold under any path prefix.
 *
 * @param before the text up to the place for the switches, or all of it
 * @param after the text that follows the switches, or nothing
 */
public record Prose(String before, String after, List<StepLink> links) {
    static final Pattern VALUE = Pattern.compile("\\{([^ {}]*@[^ {}]+) ([^{}]+)}");
    private static final String SWITCHES = "<!-- switches -->";

    /** The claims are the link's title in the file: what the text says of that step, for the tests to verify. */
    public record StepLink(String notation, StepReference moment, String claims) {}

    static Prose of(Lesson lesson, LessonRuns runs) {
        Node document = Markdown.parse(lesson.markdown());
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Text text) {
                text.setLiteral(fill(text.getLiteral(), lesson, runs));
            }
        });
        List<StepLink> links = new ArrayList<>();
        String html = Markdown.html(document, (node, tag, attributes) -> {
            if (node instanceof Link link && link.getDestination().contains("@")) {
                StepReference moment = StepReference.find(link.getDestination(), lesson, runs);
                links.add(new StepLink(link.getDestination(), moment, Objects.toString(link.getTitle(), "")));
                describe(moment, "link-" + links.size(), attributes);
            }
        });
        String[] halves = html.split(SWITCHES, 2);
        return new Prose(halves[0], halves.length == 2 ? halves[1] : "", List.copyOf(links));
    }

    /** A value is kept on one line. */
    static String fill(String text, Lesson lesson, LessonRuns runs) {
        return VALUE.matcher(text)
                .replaceAll(value -> Matcher.quoteReplacement(StepReference.find(value.group(1), lesson, runs)
                        .read(value.group(2))
                        .replace(' ', '\u00a0')));
    }

    /**
     * Sets the attributes of a link to a step. Its fragment names the link itself, so that without a script the reader
     * comes back to the same sentence.
     */
    private static void describe(StepReference moment, String id, Map<String, String> attributes) {
        ExampleRun run = moment.run();
        attributes.remove("title");
        attributes.put("id", id);
        attributes.put("href", ".." + run.link(moment.step()) + "#" + id);
        attributes.put("data-page", run.params().query());
        attributes.put("data-step", Integer.toString(moment.step()));
    }
}
