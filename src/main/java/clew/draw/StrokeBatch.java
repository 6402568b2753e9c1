package clew.draw;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Lines that wait to be stroked, the thinnest first. They are joined into short paths, since Java takes hundreds of
 * bytes for each point of the path that it draws.
 */
final class StrokeBatch {
    private static final int LINES_PER_PATH = 500;

    private record Style(int colour, double width) {}

    private final Map<Style, List<Path2D>> paths =
            new TreeMap<>(Comparator.comparingDouble(Style::width).thenComparingInt(Style::colour));
    private int count;

    void add(Shape line, @Nullable AffineTransform placing, int colour, double width) {
        List<Path2D> alike = paths.computeIfAbsent(new Style(colour, width), unused -> new ArrayList<>());
        if (count++ % LINES_PER_PATH == 0 || alike.isEmpty()) {
            alike.add(new Path2D.Float());
        }
        alike.get(alike.size() - 1).append(line.getPathIterator(placing), false);
    }

    void draw(Surface surface) {
        paths.forEach((style, alike) -> alike.forEach(path -> surface.stroke(path, style.colour(), style.width())));
    }
}
