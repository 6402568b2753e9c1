package clew.solve.catalogue;

import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.trace.listing.Listings;
import clew.trace.listing.Resources;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The textbook listings with the mistake of marking cells written into them. {@code maze.place} is a state's cell. */
public final class MarkedListings {
    private static final Map<String, Listings> BY_ID = new ConcurrentHashMap<>();

    /**
     * What happens to the line that has a pattern. In what is written, {@code $0} is the line as it was, and the others
     * take its indent.
     */
    private record Edit(String pattern, String written) {
        String applyTo(String source, String comment) {
            return Pattern.compile("(?m)^( *)(?=\\S)(.*?" + pattern + ".*)$")
                    .matcher(source)
                    .replaceFirst(line -> Matcher.quoteReplacement(String.join(
                            "\n",
                            written.lines()
                                    .map(text -> line.group(1)
                                            + (text.equals("$0") ? line.group(2) : changed(text, comment)))
                                    .toList())));
        }
    }

    private MarkedListings() {}

    static Listings of(String id) {
        return BY_ID.computeIfAbsent(
                id,
                unused -> new Listings(Arrays.stream(Language.values())
                        .map(language -> Listing.parse(language, source(id, language)))
                        .toList()));
    }

    /** The whole file, markers and all. */
    public static String source(String id, Language language) {
        String comment = language == Language.PYTHON ? "#" : "//";
        String source = Resources.text(Listings.path(id, language)).replace("@no-path", "@exhausted");
        if (id.startsWith("dfs")) {
            return inVisited(source, comment);
        }
        for (Edit edit : id.equals("bfs") ? inQueue(language) : inHeap(language)) {
            source = edit.applyTo(source, comment);
        }
        return source;
    }

    private static String changed(String line, String comment) {
        return line + (line.contains(" @") ? "" : " " + comment) + " @changed";
    }

    /** Rewrites the lines that use a depth-first search's visited set, so that it holds cells and not states. */
    private static String inVisited(String source, String comment) {
        return Pattern.compile("(?m)^.*(visited\\.(add|has|contains)\\(| not in visited).*$")
                .matcher(source)
                .replaceAll(line -> {
                    String placed = line.group()
                            .replaceFirst("(visited\\.\\w+)\\((\\w+)\\)", "$1(maze.place($2))")
                            .replaceFirst("(\\w+) not in visited", "maze.place($1) not in visited");
                    boolean tests = !placed.contains("visited.add");
                    return Matcher.quoteReplacement(
                            changed(tests ? fitted(placed) + " " + comment + " @discard" : placed, comment));
                });
    }

    /** Breaks a line that has become too long now that its test calls {@code maze.place}. */
    private static String fitted(String line) {
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        return line.replace(" && dfs(near))", "\n" + indent + "    && dfs(near))")
                .replace(" => !visited", " =>\n" + indent + "  !visited")
                .replaceFirst("if (.* visited) and dfs\\(near\\):", "if ($1\n" + indent + "        and dfs(near)):");
    }

    private static List<Edit> inQueue(Language language) {
        return switch (language) {
            case JAVA ->
                List.of(
                        new Edit(
                                "var queue =", "var marked = new HashSet<Cell>();\nmarked.add(maze.place(start));\n$0"),
                        new Edit("parent.containsKey", "if (marked.add(maze.place(near))) { // @discard"));
            case PYTHON ->
                List.of(
                        new Edit("queue = ", "marked = {maze.place(start)}\n$0"),
                        new Edit(
                                "not in parent",
                                "if maze.place(near) not in marked: # @discard\n    marked.add(maze.place(near))"));
            case TYPESCRIPT ->
                List.of(
                        new Edit("const queue =", "const marked = new Set([maze.place(start)]);\n$0"),
                        new Edit(
                                "parent.has",
                                "if (marked.has(maze.place(near))) continue; // @discard\nmarked.add(maze.place(near));"));
        };
    }

    private static List<Edit> inHeap(Language language) {
        return switch (language) {
            case JAVA ->
                List.of(
                        new Edit(
                                "var heap =",
                                "var best = new HashMap<Cell, Long>();\nbest.put(maze.place(start), 0L);\n$0"),
                        new Edit("long g =", """
                                $0
                                Cell at = maze.place(near);
                                if (best.containsKey(at) && best.get(at) <= g)
                                    continue; // @discard
                                best.put(at, g);"""));
            case PYTHON -> List.of(new Edit("heap = ", "best = {maze.place(start): 0}\n$0"), new Edit("g = cost", """
                        $0
                        at = maze.place(near)
                        if at in best and best[at] <= g:
                            continue # @discard
                        best[at] = g"""));
            case TYPESCRIPT ->
                List.of(
                        new Edit("const heap =", "const best = new Map([[maze.place(start), 0]]);\n$0"),
                        new Edit("const g =", """
                                $0
                                const at = maze.place(near);
                                if ((best.get(at) ?? Infinity) <= g) continue; // @discard
                                best.set(at, g);"""));
        };
    }
}
