package clew.web.player.svg;

import clew.draw.Figures;
import clew.draw.TileGeometry;
import clew.shape.Point;
import clew.shape.Tiling;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * The figures that can be drawn on a tiling's cells. Cells that differ only in place and angle have the same
 * <em>form</em>, and share its figures: hexagons have one form, and a round maze has one for each ring. The page is
 * given this table, so a step need only name the figures of the cells that change.
 */
final class TileForms {
    private static final Point ORIGIN = new Point(0, 0);

    /** These are the same on every cell, and are never turned. */
    private static final Map<String, SvgPath> UPRIGHT = upright();

    /**
     * A form as tiles.js reads it.
     *
     * @param gates the middle of each side, as x and y from the cell's centre
     */
    private record Form(List<String> ways, List<List<Integer>> gates, Map<String, String> figures) {}

    private final Tiling tiling;
    private final List<Integer> models = new ArrayList<>(); // models[f]: the first cell of form f
    private final List<Map<String, SvgPath>> figures = new ArrayList<>(); // figures[f]: those of form f, by name
    private final int[] forms; // forms[c]: the form of cell c
    private final int[] turns; // turns[c]: how far cell c is turned from its form's model

    TileForms(Tiling tiling) {
        this.tiling = tiling;
        forms = new int[tiling.size()];
        turns = new int[tiling.size()];
        Map<List<Object>, Integer> known = new HashMap<>();
        tiling.cells().forEach(cell -> {
            forms[cell] = known.computeIfAbsent(signature(cell), signature -> addForm(cell));
            turns[cell] = (int) Math.round(1000 * (angle(cell) - angle(models.get(forms[cell]))));
        });
    }

    /** What moving and turning a cell leaves as it is. */
    private List<Object> signature(int cell) {
        List<Object> signature = new ArrayList<>();
        Point centre = tiling.centre(cell);
        for (int port = 0; port < tiling.ports(cell); port++) {
            var side = tiling.side(cell, port);
            signature.add(tiling.way(cell, port));
            signature.add(SvgPath.units(side.from().distance(centre)));
            signature.add(SvgPath.units(side.from().distance(side.to())));
        }
        return signature;
    }

    private double angle(int cell) {
        Point corner = tiling.side(cell, 0).from();
        Point centre = tiling.centre(cell);
        return Math.atan2(corner.y() - centre.y(), corner.x() - centre.x());
    }

    private int addForm(int cell) {
        TileGeometry geometry = new TileGeometry(tiling);
        Map<String, Shape> shapes = new LinkedHashMap<>();
        shapes.put("outline", geometry.outline(cell));
        shapes.put("inset", geometry.outline(cell, 0.76));
        for (int port = 0; port < tiling.ports(cell); port++) {
            shapes.put("w" + port, geometry.wall(cell, port));
            shapes.put("a" + port, geometry.arrow(cell, port));
            shapes.put("h" + port, geometry.heading(cell, port));
            shapes.put("m" + port, geometry.chalk(cell, port, 1));
            shapes.put("mm" + port, geometry.chalk(cell, port, 2));
            shapes.put("t" + port, geometry.thread(cell, port));
            for (int earlier = 0; earlier < port; earlier++) {
                shapes.put("t" + earlier + "t" + port, geometry.thread(cell, earlier, port));
            }
        }
        Map<String, SvgPath> paths = new LinkedHashMap<>();
        shapes.forEach((name, shape) -> paths.put(name, new SvgPath(shape, tiling.centre(cell))));
        figures.add(paths);
        models.add(cell);
        return models.size() - 1;
    }

    private static Map<String, SvgPath> upright() {
        Path2D cross = new Path2D.Double(new Line2D.Double(-0.16, -0.16, 0.16, 0.16));
        cross.append(new Line2D.Double(-0.16, 0.16, 0.16, -0.16), false);
        Map<String, SvgPath> paths = new LinkedHashMap<>();
        paths.put("dot", new SvgPath(new Line2D.Double(), ORIGIN));
        paths.put("cross", new SvgPath(cross, ORIGIN));
        paths.put("ring", new SvgPath(new Ellipse2D.Double(-0.34, -0.34, 0.68, 0.68), ORIGIN));
        paths.put("key", new SvgPath(Figures.KEY, ORIGIN));
        paths.put("door", new SvgPath(Figures.DOOR, ORIGIN));
        paths.put("cracks", new SvgPath(Figures.CRACKS, ORIGIN));
        paths.put("pip", new SvgPath(Figures.PIP, ORIGIN));
        paths.put("tick", new SvgPath(Figures.TICK, ORIGIN));
        return paths;
    }

    /** The path data of a figure on a cell, or null if there is no such figure. */
    @Nullable
    String draw(int cell, String figure) {
        SvgPath turning = figures.get(forms[cell]).get(figure);
        SvgPath path = turning == null ? UPRIGHT.get(figure) : turning;
        if (path == null) {
            return null;
        }
        Point centre = tiling.centre(cell);
        return "M" + SvgPath.units(centre.x()) + " " + SvgPath.units(centre.y())
                + path.turned(turning == null ? 0 : turns[cell]);
    }

    /** The attribute that gives a cell's form and turn. It is left out where both are 0. */
    String attribute(int cell) {
        return forms[cell] == 0 && turns[cell] == 0 ? "" : " data-form=\"" + forms[cell] + " " + turns[cell] + "\"";
    }

    /** The table for tiles.js, with the rules by which it is used. */
    String json(Map<String, Object> rules) {
        Map<String, Object> table = new TreeMap<>(rules);
        table.put("upright", written(UPRIGHT));
        table.put(
                "forms", IntStream.range(0, models.size()).mapToObj(this::form).toList());
        return JsonMapper.shared().writeValueAsString(table);
    }

    private Form form(int number) {
        int cell = models.get(number);
        Point centre = tiling.centre(cell);
        List<Integer> ports = IntStream.range(0, tiling.ports(cell)).boxed().toList();
        return new Form(
                ports.stream().map(port -> tiling.way(cell, port)).toList(),
                ports.stream()
                        .map(port -> tiling.side(cell, port).middle())
                        .map(gate ->
                                List.of(SvgPath.units(gate.x() - centre.x()), SvgPath.units(gate.y() - centre.y())))
                        .toList(),
                written(figures.get(number)));
    }

    private static Map<String, String> written(Map<String, SvgPath> paths) {
        Map<String, String> data = new LinkedHashMap<>();
        paths.forEach((name, path) -> data.put(name, path.turned(0)));
        return data;
    }
}
