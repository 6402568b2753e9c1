package clew.run.compare;

import clew.run.address.Params;
import clew.run.address.Position;
import clew.run.replay.Jump;
import clew.shape.CellNames;
import clew.shape.Graph;
import clew.shape.Shape;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A comparison's runs in lockstep. Its nth step is the moment at which each solver has expanded n cells. */
public final class Race {
    /** Where a request ends up, and what the user should be told, if anything. */
    public record Landing(int step, String note) {}

    private static final String CELL = "cell:";

    private final List<String> names;
    private final List<Competitor> competitors;
    private final Shape shape;
    private final boolean walked;
    private final int total;
    private final int firstDifference;
    private final NavigableSet<Integer> keyMoments = new TreeSet<>();

    /** @param walked whether the first competitor is a person's walk */
    public Race(List<String> names, List<Competitor> competitors, Shape shape, boolean walked) {
        this.names = names;
        this.competitors = competitors;
        this.shape = shape;
        this.walked = walked;
        this.total = Math.max(
                1, competitors.stream().mapToInt(Competitor::expansions).max().orElseThrow());
        this.firstDifference = IntStream.rangeClosed(1, total)
                .filter(nth ->
                        competitors.stream().anyMatch(competitor -> !competitor.agreesWith(competitors.get(0), nth)))
                .findFirst()
                .orElse(0);
        competitors.forEach(competitor -> keyMoments.add(competitor.expansions()));
        keyMoments.add(firstDifference);
        keyMoments.remove(0);
    }

    public List<Competitor> competitors() {
        return competitors;
    }

    public boolean walked() {
        return walked;
    }

    /** What the solvers expand: "cell", "node" or "state". */
    public String unit() {
        if (competitors.get(0).isLayered()) {
            return "state";
        }
        return shape instanceof Graph ? "node" : "cell";
    }

    public int total() {
        return total;
    }

    /** The first difference, and each solver's finish. */
    public List<Integer> keyMoments() {
        return List.copyOf(keyMoments);
    }

    public int clamp(int step) {
        return Math.max(1, Math.min(total, step));
    }

    /** The step that the parameters ask for, after the jumps that they name. */
    public Landing follow(Params params) {
        Landing landing = new Landing(clamp(params.step("step")), "");
        for (String jump : params.all("jump")) {
            landing = jump(jump, landing.step());
        }
        return landing;
    }

    private Landing jump(String jump, int step) {
        if (jump.startsWith(CELL)) {
            return toCell(Position.cell(shape, "jump", jump.substring(CELL.length())), step);
        }
        return switch (jump) {
            case "difference" ->
                firstDifference == 0
                        ? new Landing(step, "These solvers expand the same " + unit() + "s in the same order.")
                        : new Landing(firstDifference, "");
            case "next-key" -> new Landing(Objects.requireNonNullElse(keyMoments.higher(step), total), "");
            case "previous-key" -> new Landing(Objects.requireNonNullElse(keyMoments.lower(step), 1), "");
            default -> new Landing(clamp(Jump.plain(jump, step, total)), "");
        };
    }

    private Landing toCell(int cell, int step) {
        int[] places = competitors.stream()
                .mapToInt(competitor -> competitor.placeOf(cell))
                .toArray();
        int earliest = IntStream.of(places).filter(place -> place > 0).min().orElse(step);
        String when = each(i -> names.get(i) + (places[i] == 0 ? " never" : " at step " + places[i]));
        return new Landing(earliest, name(cell) + " is expanded by " + when + ".");
    }

    public String caption(int step) {
        return new Commentary(this, names, firstDifference).at(step);
    }

    private String name(int cell) {
        return CellNames.unbroken(shape.name(cell));
    }

    String each(IntFunction<String> phrase) {
        return IntStream.range(0, competitors.size()).mapToObj(phrase).collect(Collectors.joining(", "));
    }
}
