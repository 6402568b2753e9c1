package clew.learn.lesson;

import clew.run.address.Params;
import clew.trace.listing.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.commonmark.ext.front.matter.YamlFrontMatterVisitor;

/**
 * A lesson as its file, {@code lessons/ID.md}, has it. docs/teaching.md describes the format.
 *
 * @param cover the {@link StepReference} that stands for it in the index
 * @param examples it opens on the first
 */
public record Lesson(
        String id, int number, String title, String summary, String cover, List<Example> examples, String markdown) {
    private static final String RUN = "run-";

    static Lesson read(String id, int number) {
        return parse(id, number, Resources.text("lessons/" + id + ".md"));
    }

    static Lesson parse(String id, int number, String markdown) {
        YamlFrontMatterVisitor head = new YamlFrontMatterVisitor();
        Markdown.parse(markdown).accept(head);
        Map<String, List<String>> fields = head.getData();
        List<Example> examples = new ArrayList<>();
        fields.forEach((key, values) -> {
            if (key.startsWith(RUN)) {
                examples.add(Example.parse(key.substring(RUN.length()), values.get(0), Params.parse(values.get(1))));
            }
        });
        return new Lesson(
                id,
                number,
                field(fields, "title"),
                field(fields, "summary"),
                field(fields, "cover"),
                List.copyOf(examples),
                markdown);
    }

    private static String field(Map<String, List<String>> fields, String name) {
        return Objects.requireNonNull(fields.get(name), "A lesson needs a " + name)
                .get(0);
    }

    /** From the application's root. */
    public String link() {
        return "/learn/" + id;
    }
}
