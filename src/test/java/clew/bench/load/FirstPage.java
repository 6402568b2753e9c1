package clew.bench.load;

import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Everything that a first visit loads: the page, what it links, and what those import in turn. */
public final class FirstPage {
    private static final Pattern IMPORT = Pattern.compile(
            "(?m)(?:^import |^} |^export )(?:[^\"\\n]*from )?\"(\\.[^\"]+)\"|url\\(\"?(?![\"#]|data:)([^\")]+)");

    private final Connection connection;
    private final Map<String, Integer> bytes = new LinkedHashMap<>();

    private FirstPage(Connection connection) {
        this.connection = connection;
    }

    /** The size of each body as it was sent, by its address. */
    public static Map<String, Integer> load(int port) throws IOException {
        try (Connection connection = new Connection(port)) {
            FirstPage visit = new FirstPage(connection);
            String page = visit.fetch(connection.get("/").location());
            for (Element element : Jsoup.parse(page).select("link[href], script[src], img[src]")) {
                visit.follow(element.attr(element.hasAttr("src") ? "src" : "href"));
            }
            return visit.bytes;
        }
    }

    public static boolean measure(int port) throws IOException {
        Map<String, Integer> bytes = load(port);
        int fonts = fonts(bytes);
        int total = bytes.values().stream().mapToInt(size -> size).sum() - fonts;
        return Verdict.print(
                total < 100_000 && fonts < 100_000,
                "Page: %.1f KB, and %.1f KB of fonts, in %d files (each under 100)"
                        .formatted(total / 1000.0, fonts / 1000.0, bytes.size()));
    }

    /** The fonts' share of what was loaded. They have a budget of their own. */
    public static int fonts(Map<String, Integer> bytes) {
        return bytes.entrySet().stream()
                .filter(file -> file.getKey().endsWith(".woff2"))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    private void follow(String path) throws IOException {
        if (!bytes.containsKey(path)) {
            for (var found = IMPORT.matcher(fetch(path)); found.find(); ) {
                follow(URI.create(path)
                        .resolve(found.group(found.group(1) == null ? 2 : 1))
                        .toString());
            }
        }
    }

    private String fetch(String path) throws IOException {
        Connection.Reply reply = connection.get(path);
        if (reply.status() != 200) {
            throw new IOException("Status " + reply.status() + " for " + path);
        }
        bytes.put(path, reply.body().length);
        return reply.text();
    }
}
