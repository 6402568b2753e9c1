package clew.web.player.svg;

import static clew.web.player.svg.SvgPath.units;
import static java.util.Map.entry;

import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.view.CellView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A tiling as SVG. Each cell is one filled path. What is drawn over the cells is merged into a few paths for each
 * <em>band</em> of consecutive cells, so that a large maze has few elements and a step redraws only a band or two.
 * tiles.js redraws a band exactly as it is written here.
 */
public final class TilingSvg {
    private static final int BAND = 32;
    private static final int MARGIN = 8;

    /** Past this many cells across, no screen has room for a terrain's cost. */
    private static final int WRITTEN_SIDE = 41;

    /** The parts of a description that change the colour of what is drawn on the cell. */
    private static final Pattern TONE =
            Pattern.compile(" (path|route|frontier(?! .*second)|second|broken|here|held|pip|key|lock-.)(?= )");

    /** A cell with one of these marks has no room for its label. */
    private static final Pattern COVERED = Pattern.compile(" (goal|chosen|taken|h\\d) ");

    /** A label on one of these stands on a dark disc, unless the ring of the current cell is there. */
    private static final Pattern BEAD = Pattern.compile("^(?!.* here ).* (start|t\\d) ");

    private static final Pattern COST = Pattern.compile(" cost(\\d) ");
    private static final Pattern HEIGHT = Pattern.compile(" height(\\d+) ");
    private static final Pattern ITEM = Pattern.compile(" lock-(.) ");
    private static final Map<String, String> GLYPHS =
            new TreeMap<>(Map.of("goal", "🚩", "here", "🐭", "chosen", "✗", "taken", "✓"));

    private record Stroke(String classes, int layer, String figure) {}

    private final Tiling tiling;
    private final IntFunction<CellView> cells;
    private final TileForms forms;
    private final double side;
    private final Map<String, List<Stroke>> strokes = new HashMap<>(); // by description; thousands of cells have few

    public TilingSvg(Tiling tiling, IntFunction<CellView> cells) {
        this.tiling = tiling;
        this.cells = cells;
        this.forms = new TileForms(tiling);
        this.side = Math.max(tiling.width(), tiling.height());
    }

    /** The markup in pieces, each made as it is read, since the whole may be megabytes. */
    public Stream<String> parts() {
        return Stream.of(
                        Stream.of(opening(), "<g class=\"cells\">"),
                        eachBand(this::fills),
                        Stream.of("</g><g class=\"bands\">"),
                        eachBand(this::band),
                        Stream.of("</g>", rim(), TilingRulers.of(tiling), locator(), "</svg>"))
                .reduce(Stream::concat)
                .orElseThrow();
    }

    private Stream<String> eachBand(Function<IntStream, String> writer) {
        return IntStream.iterate(0, first -> first < tiling.size(), first -> first + BAND)
                .mapToObj(first -> writer.apply(IntStream.range(first, Math.min(tiling.size(), first + BAND))));
    }

    private String opening() {
        List<Integer> lengths =
                IntStream.range(0, tiling.rows()).mapToObj(tiling::length).toList();
        String table = forms.json(Map.ofEntries(
                entry("band", BAND),
                entry("inks", Ink.ALL),
                entry("tone", TONE.pattern()),
                entry("covered", COVERED.pattern()),
                entry("bead", BEAD.pattern()),
                entry("glyphs", GLYPHS),
                entry("costs", side <= WRITTEN_SIDE),
                entry("lengths", lengths),
                entry("wraps", tiling.kind() == TilingKind.ROUND)));
        return "<svg aria-hidden=\"true\" viewBox=\"%s %s %s %s\" data-table='%s'>"
                .formatted(
                        -MARGIN,
                        -MARGIN,
                        units(tiling.width()) + 2 * MARGIN,
                        units(tiling.height()) + 2 * MARGIN,
                        table.replace("&", "&amp;").replace("<", "&lt;").replace("'", "&#39;"));
    }

    /** A cell outside a mask keeps its place, so that a slot is an element's number. */
    private String fills(IntStream band) {
        return band.mapToObj(cell -> tiling.has(cell)
                        ? "<path" + cells.apply(cell).attributes() + forms.attribute(cell) + label(cell) + " d=\""
                                + forms.draw(cell, "outline") + "\"/>"
                        : "<g/>")
                .collect(Collectors.joining());
    }

    private String label(int cell) {
        String label = cells.apply(cell).label();
        return label.isEmpty() ? "" : " data-label=\"" + Markup.escaped(label) + "\"";
    }

    private String band(IntStream band) {
        Map<Integer, Map<String, StringBuilder>> layers = new TreeMap<>();
        StringBuilder texts = new StringBuilder();
        band.filter(tiling::has).forEach(cell -> {
            CellView view = cells.apply(cell);
            String description =
                    " " + view.state() + " " + view.classes() + (view.label().isEmpty() ? " " : " labelled ");
            for (Stroke stroke : strokes.computeIfAbsent(description, TilingSvg::strokes)) {
                layers.computeIfAbsent(stroke.layer(), layer -> new TreeMap<>())
                        .computeIfAbsent(stroke.classes(), classes -> new StringBuilder())
                        .append(forms.draw(cell, stroke.figure()));
            }
            texts.append(texts(cell, description, view.label()));
        });
        StringBuilder markup = new StringBuilder("<g>");
        layers.values()
                .forEach(layer -> layer.forEach((classes, data) -> markup.append("<path class=\"" + classes + "\" d=\"")
                        .append(data)
                        .append("\"/>")));
        return markup.append(texts).append("</g>").toString();
    }

    private static List<Stroke> strokes(String description) {
        List<Stroke> strokes = new ArrayList<>();
        for (int layer = 0; layer < Ink.ALL.size(); layer++) {
            Ink ink = Ink.ALL.get(layer);
            for (String figure : ink.figures(description)) {
                strokes.add(new Stroke("ink-" + ink.name() + tone(description), layer, figure));
            }
        }
        return strokes;
    }

    private static String tone(String description) {
        return TONE.matcher(description)
                .results()
                .map(tone -> " on-" + tone.group(1))
                .collect(Collectors.joining());
    }

    private String texts(int cell, String description, String label) {
        StringBuilder texts = new StringBuilder();
        Matcher cost = COST.matcher(description);
        Matcher height = HEIGHT.matcher(description);
        String ground = (height.find() ? Character.toString('a' + Integer.parseInt(height.group(1))) : "")
                + (cost.find() ? cost.group(1) : "");
        if (side <= WRITTEN_SIDE && !ground.isEmpty()) {
            texts.append(text(cell, "ink-terrain" + tone(description), ground));
        }
        Matcher item = ITEM.matcher(description);
        if (item.find()) {
            texts.append(text(cell, "ink-letter" + tone(description), item.group(1)));
        }
        for (var glyph : GLYPHS.entrySet()) {
            if (description.contains(" " + glyph.getKey() + " ")) {
                texts.append(text(cell, "glyph-" + glyph.getKey() + tone(description), glyph.getValue()));
            }
        }
        String kind = BEAD.matcher(description).find() ? "ink-label beaded" : "ink-label";
        return label.isEmpty() || COVERED.matcher(description).find()
                ? texts.toString()
                : texts + text(cell, kind + tone(description), label);
    }

    private String text(int cell, String classes, String content) {
        return Markup.text(classes, tiling.centre(cell), content);
    }

    private String rim() {
        StringBuilder data = new StringBuilder();
        tiling.cells()
                .forEach(cell -> IntStream.range(0, tiling.ports(cell))
                        .filter(port -> tiling.across(cell, port) == Shape.NONE)
                        .forEach(port -> data.append(forms.draw(cell, "w" + port))));
        return "<path class=\"rim\" d=\"" + data + "\"/>";
    }

    /** Scripts move these: the outline to where the keyboard is, and the ring to a current cell too small to find. */
    private String locator() {
        return "<path class=\"cursor\"/><circle class=\"locator\" r=\"" + units(side / 50) + "\" hidden/>";
    }
}
