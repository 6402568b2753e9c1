package clew.learn.bugs;

import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.trace.listing.Listings;
import clew.trace.listing.Resources;
import java.util.Arrays;
import java.util.Set;

/** The lesson's listings with the bugs written into them. */
public final class LessonListings {
    /** The statements that the bugs touch, in one language. */
    private record Statements(String comment, String mark, String pop, String unmark) {
        static Statements in(Language language) {
            return switch (language) {
                case JAVA -> new Statements("//", "visited.add(cell);", "path.removeLast();", "visited.remove(cell);");
                case PYTHON -> new Statements("#", "visited.add((r, c))", "path.pop()", "visited.discard((r, c))");
                case TYPESCRIPT ->
                    new Statements("//", "visited.add(`${r},${c}`);", "path.pop();", "visited.delete(`${r},${c}`);");
            };
        }
    }

    private LessonListings() {}

    static Listings with(Set<Switch> switches) {
        return new Listings(Arrays.stream(Language.values())
                .map(language -> Listing.parse(language, source(language, switches)))
                .toList());
    }

    /** The whole file, markers and all. */
    public static String source(Language language, Set<Switch> switches) {
        Statements statements = Statements.in(language);
        StringBuilder source = new StringBuilder();
        Resources.text(Listings.path("dfs-lesson", language))
                .lines()
                .forEach(line ->
                        source.append(rewrite(line, statements, switches)).append('\n'));
        return source.toString().replace("@move", "@move @gave-up").replace("@done", "@done @wrong-route");
    }

    private static String rewrite(String line, Statements code, Set<Switch> switches) {
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String bug = (code.comment().equals("#") ? "  " : " ") + code.comment() + " bug: ";
        if (line.contains(code.mark()) && switches.contains(Switch.NO_VISITED)) {
            return indent + code.comment() + " " + code.mark() + bug + "never marks @changed";
        }
        if (!line.contains(code.pop())) {
            return line;
        }
        String pop = switches.contains(Switch.NO_POP)
                ? indent + code.comment() + " " + code.pop() + bug + "never pops @changed @backtrack"
                : line;
        return switches.contains(Switch.UNMARK)
                ? pop + "\n" + indent + code.unmark() + bug + "forgets @changed @backtrack"
                : pop;
    }
}
