package clew.web.side;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A side view at one step, as HTML. While what stands around the parts stays the same, a step sends only the parts that
 * differ.
 *
 * @param parts each is one element with an id, which depends only on its place in this list
 * @param wrapper the elements that a part must be in to be parsed, outermost first, such as svg, or table and tbody
 */
public record Sheet(String before, List<String> parts, String after, List<String> wrapper) {

    /** A sheet that is sent whole whenever it changes. */
    public static Sheet of(String html) {
        return new Sheet(html, List.of(), "", List.of());
    }

    public String html() {
        return before + String.join("", parts) + after;
    }

    /** The parts that turn another sheet into this one; empty if parts cannot. */
    Optional<String> changesSince(Sheet shown) {
        if (!before.equals(shown.before) || !after.equals(shown.after) || parts.size() != shown.parts.size()) {
            return Optional.empty();
        }
        String changes = IntStream.range(0, parts.size())
                .filter(i -> !parts.get(i).equals(shown.parts.get(i)))
                .mapToObj(parts::get)
                .collect(Collectors.joining());
        for (int i = wrapper.size() - 1; i >= 0; i--) {
            changes = "<" + wrapper.get(i) + ">" + changes + "</" + wrapper.get(i) + ">";
        }
        return Optional.of(changes);
    }
}
