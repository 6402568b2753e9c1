package clew.format.svg;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import clew.Refusal;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Paints an SVG's lines and plain shapes, and leaves out its text. It loads nothing that the file refers to. */
public final class SvgPainter {
    /** The longer side of the painting, in pixels. */
    public static final int SIDE = 2000;

    /** How many characters of a text tell whether it is SVG. */
    public static final int OPENING_LENGTH = 4000;

    private static final Pattern OPENING = Pattern.compile(
            "\\s*+(?:<[?!](?:--(?s:.*?)-->|[^<>\\[]*+(?:\\[[^\\]]*+\\]\\s*+)?+>)\\s*+){0,20}+<svg[\\s>]");
    private static final Pattern RULE = Pattern.compile("\\G([^{}]*+)\\{([^{}]*+)\\}");
    private static final List<String> PROPERTIES = List.of(
            "fill",
            "stroke",
            "stroke-width",
            "stroke-linecap",
            "fill-rule",
            "opacity",
            "fill-opacity",
            "stroke-opacity",
            "display",
            "visibility",
            "color");
    private static final Set<String> UNDRAWN =
            Set.of("defs", "clipPath", "mask", "marker", "pattern", "symbol", "metadata", "text");
    private static final int MAX_DEPTH = 100;
    private static final int MAX_RULES = 1000;

    /** Pixels covered, with a line's every row counted as many. Real mazes need under a tenth. */
    private static final double MAX_WORK = 400.0 * SIDE * SIDE;

    private record State(Map<String, String> style, AffineTransform transform) {}

    private final XMLStreamReader xml;
    private final Rectangle2D view;
    private final BufferedImage image;
    private final Graphics2D pen;
    private final Map<String, Map<String, String>> rules = new HashMap<>();
    private final Deque<State> open = new ArrayDeque<>();
    private double work;

    /** Whether a text begins as SVG does. */
    public static boolean isSvg(String text) {
        return OPENING.matcher(text)
                .region(0, Math.min(text.length(), OPENING_LENGTH))
                .lookingAt();
    }

    public static BufferedImage paint(String svg) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(svg.stripLeading()));
            while (xml.next() != START_ELEMENT) {
                // The prolog draws nothing.
            }
            return new SvgPainter(xml).paint();
        } catch (XMLStreamException | MissingResourceException fault) { // the JDK lacks some of its own messages
            throw new Refusal("This SVG file is damaged or cut short, so it cannot be read.");
        } catch (IllegalArgumentException unknown) {
            throw new Refusal("This SVG has " + unknown.getMessage()
                    + ", which Clew cannot draw. Save it as a PNG, and open that.");
        }
    }

    private SvgPainter(XMLStreamReader xml) {
        this.xml = xml;
        double[] box = SvgShapes.numbers(attribute("viewBox"));
        view = box.length == 4
                ? new Rectangle2D.Double(box[0], box[1], box[2], box[3])
                : new Rectangle2D.Double(
                        0, 0, SvgShapes.length(attribute("width"), 0), SvgShapes.length(attribute("height"), 0));
        double fit = SIDE / Math.max(view.getWidth(), view.getHeight());
        if (view.isEmpty() || !(fit > 1e-6 && fit < 1e6)) {
            throw new IllegalArgumentException("no size");
        }
        // At a whole scale, lines on whole units are equally wide.
        double scale = fit > 1 ? Math.floor(fit) : fit;
        image = new BufferedImage(
                (int) Math.max(1, scale * view.getWidth()),
                (int) Math.max(1, scale * view.getHeight()),
                BufferedImage.TYPE_INT_ARGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        open.push(new State(
                Map.of(), new AffineTransform(scale, 0, 0, scale, -scale * view.getX(), -scale * view.getY())));
    }

    private BufferedImage paint() throws XMLStreamException {
        for (int event = START_ELEMENT; xml.hasNext(); event = xml.next()) {
            if (event == START_ELEMENT && xml.getLocalName().equals("style")) {
                readRules(xml.getElementText());
            } else if (event == START_ELEMENT) {
                enter(xml.getLocalName());
            } else if (event == END_ELEMENT) {
                open.pop();
            }
        }
        return image;
    }

    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
    }

    private void readRules(String sheet) {
        for (Matcher rule = RULE.matcher(sheet); rule.find(); ) {
            Map<String, String> declarations = declarations(rule.group(2));
            for (String selector : rule.group(1).split(",", MAX_RULES)) {
                String simple = selector.strip();
                if (rules.size() > MAX_RULES
                        || !(declarations.isEmpty() || simple.matches("\\*|[\\w-]*+[.#]?+[\\w-]*+"))) {
                    throw new IllegalArgumentException("a style sheet with more than plain rules");
                }
                rules.computeIfAbsent(simple, any -> new HashMap<>()).putAll(declarations);
            }
        }
    }

    private static Map<String, String> declarations(String text) {
        Map<String, String> found = new HashMap<>();
        for (String declaration : text.split(";", 100)) {
            String[] parts = declaration.split(":", 2);
            if (parts.length == 2 && PROPERTIES.contains(parts[0].strip())) {
                found.put(parts[0].strip(), parts[1].strip());
            }
        }
        return found;
    }

    private void enter(String element) {
        if (open.size() > MAX_DEPTH || (element.equals("svg") && open.size() > 1)) {
            throw new IllegalArgumentException("drawings within drawings");
        }
        Map<String, String> style = new HashMap<>(open.element().style());
        PROPERTIES.stream()
                .filter(name -> !attribute(name).isEmpty())
                .forEach(name -> style.put(name, attribute(name)));
        List.of("*", element).forEach(selector -> style.putAll(rules.getOrDefault(selector, Map.of())));
        for (String name : attribute("class").split("\\s+", 20)) {
            List.of("." + name, element + "." + name)
                    .forEach(selector -> style.putAll(rules.getOrDefault(selector, Map.of())));
        }
        style.putAll(rules.getOrDefault("#" + attribute("id"), Map.of()));
        style.putAll(declarations(attribute("style")));
        if (UNDRAWN.contains(element) || "none".equals(open.element().style().get("display"))) {
            style.put("display", "none");
        }
        if (style.values().stream().anyMatch(value -> value.length() > 100)) {
            throw new IllegalArgumentException("a style of over 100 characters");
        }
        AffineTransform transform = new AffineTransform(open.element().transform());
        transform.concatenate(SvgShapes.transform(attribute("transform")));
        open.push(new State(style, transform));
        if (!"none".equals(style.get("display")) && !"hidden".equals(style.get("visibility"))) {
            SvgShapes.of(element, this::attribute, view)
                    .ifPresent(shape -> draw(
                            transform.createTransformedShape(shape),
                            style,
                            Math.sqrt(Math.abs(transform.getDeterminant()))));
        }
    }

    private void draw(Shape shape, Map<String, String> style, double scale) {
        double width = Math.max(1, scale * SvgShapes.length(style.getOrDefault("stroke-width", "1"), view.getWidth()));
        charge(shape, width);
        colour(style, "fill", "black").ifPresent(colour -> {
            Path2D inside = new Path2D.Float(shape);
            inside.setWindingRule(
                    "evenodd".equals(style.get("fill-rule")) ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
            pen.setColor(colour);
            pen.fill(inside);
        });
        colour(style, "stroke", "none").ifPresent(colour -> {
            boolean butt = style.getOrDefault("stroke-linecap", "butt").equals("butt");
            pen.setStroke(new BasicStroke(
                    (float) width, butt ? BasicStroke.CAP_BUTT : BasicStroke.CAP_SQUARE, BasicStroke.JOIN_MITER));
            pen.setColor(colour);
            pen.draw(shape);
        });
    }

    /** A few bytes of SVG can cover the whole painting, so the work is counted before it is done. */
    private void charge(Shape shape, double width) {
        Rectangle2D bounds = shape.getBounds2D();
        work += (bounds.getWidth() + width) * (bounds.getHeight() + width);
        double[] point = new double[6];
        double before = bounds.getY();
        for (PathIterator path = shape.getPathIterator(null, 1); !path.isDone() && work <= MAX_WORK; path.next()) {
            boolean drawn = path.currentSegment(point) != PathIterator.SEG_MOVETO;
            work += 100 * (10 + (drawn ? width + Math.abs(point[1] - before) : 0));
            before = point[1];
        }
        if (!(work <= MAX_WORK)) {
            throw new IllegalArgumentException("so many or such large shapes");
        }
    }

    private static Optional<Color> colour(Map<String, String> style, String property, String otherwise) {
        String given = style.getOrDefault(property, otherwise).toLowerCase(Locale.ROOT);
        String name = given.equals("currentcolor") ? style.getOrDefault("color", "black") : given;
        if (name.equals("none") || name.equals("transparent")) {
            return Optional.empty();
        }
        double[] parts = name.startsWith("rgba") ? SvgShapes.numbers(name) : new double[0];
        double alpha = (parts.length == 4 ? parts[3] : 1)
                * SvgShapes.length(style.getOrDefault("opacity", "1"), 1)
                * SvgShapes.length(style.getOrDefault(property + "-opacity", "1"), 1);
        return Optional.of(new Color(SvgColours.rgb(name) | (int) (255 * Math.max(0, Math.min(1, alpha))) << 24, true));
    }
}
