package clew.run.problem;

import clew.format.problem.ProblemEnds;
import clew.format.problem.ProblemLegend;
import clew.format.reading.Role;
import clew.maze.Item;
import clew.maze.Maze;
import clew.trace.listing.Listings;
import clew.trace.listing.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** A well-known problem, from {@code problems/ID.properties}. The manual's page on rules lists the keys. */
public final class KnownProblem {
    /** In the order of {@code problems/catalogue.txt}. */
    public static final List<KnownProblem> ALL = Resources.text("problems/catalogue.txt")
            .lines()
            .map(KnownProblem::new)
            .toList();

    private final String id;
    private final Properties data = new Properties();
    private final ProblemLegend legend;
    private final Measure measure;
    private final Listings listings;

    /**
     * A wrong way to solve it that Clew can run.
     *
     * @param settings the parameters that make it, as a query
     */
    public record Mistake(String settings, String words) {}

    private KnownProblem(String id) {
        this.id = id;
        try {
            data.load(new StringReader(Resources.text("problems/" + id + ".properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        legend = readLegend();
        measure = Measure.valueOf(required("answer").toUpperCase(Locale.ROOT));
        listings = Listings.textbook("problems/" + id);
    }

    private ProblemLegend readLegend() {
        Map<String, Role> roles = new HashMap<>();
        Map<String, Item> items = new HashMap<>();
        Map<String, Integer> heights = new HashMap<>();
        symbols("items").forEach(letter -> {
            items.put(letter, Item.ofLetter(letter.charAt(0)).orElseThrow());
            roles.put(letter, Role.FLOOR);
        });
        symbols("heights").forEach(letter -> {
            heights.put(letter, heights.size());
            roles.put(letter, Role.FLOOR);
        });
        if (!heights.isEmpty()) {
            symbols("goal").forEach(goal -> heights.put(goal, Maze.MAX_HEIGHT));
        }
        for (Role role : List.of(Role.WALL, Role.FLOOR, Role.START, Role.GOAL)) {
            symbols(role.id()).forEach(symbol -> roles.put(symbol, role));
        }
        return new ProblemLegend(
                Map.copyOf(roles),
                Map.copyOf(items),
                Map.copyOf(heights),
                ProblemEnds.valueOf(required("ends").toUpperCase(Locale.ROOT)),
                Boolean.parseBoolean(data.getProperty("takes-breaks")),
                required("legend"));
    }

    private Stream<String> symbols(String key) {
        return data.getProperty(key, "").chars().mapToObj(Character::toString);
    }

    private String required(String key) {
        return Objects.requireNonNull(data.getProperty(key), () -> "The problem " + id + " has no " + key);
    }

    public String id() {
        return id;
    }

    public String title() {
        return required("title");
    }

    public String statement() {
        return required("statement");
    }

    /** The one thing to see in order to solve it. */
    public String idea() {
        return required("idea");
    }

    /** An input, as a student would paste it. */
    public String example() {
        return required("example");
    }

    /** Its solver and rules, as a query. */
    public String settings() {
        return required("settings");
    }

    public ProblemLegend legend() {
        return legend;
    }

    public Optional<Mistake> mistake() {
        return Optional.ofNullable(data.getProperty("mistake"))
                .map(settings -> new Mistake(settings, required("mistake-words")));
    }

    /** The short solution that a student would write. */
    public Listings listings() {
        return listings;
    }

    /** The id of the captions that go with its listings. */
    String captions() {
        return "problems/" + id;
    }

    Measure measure() {
        return measure;
    }

    /** What its answer stands for, or what it means that there is no way. */
    String meaning(boolean noWay) {
        return required(noWay ? "means-none" : "means");
    }

    String theme() {
        return data.getProperty("theme", "");
    }

    String wallName() {
        return data.getProperty("wall-name", "Wall");
    }

    @Override
    public String toString() {
        return id;
    }
}
