package clew.draw;

import clew.maze.Item;
import clew.shape.Point;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The marks on a cell of any shape, as marks.css has them. A cell too small for a detail goes without.
 *
 * @param floor the width of the circle that a cell holds inside its walls
 */
record CellDrawing(Surface surface, int pitch, int floor, Palette palette) {
    static final int LEAST_FOR_FIGURES = 6;
    private static final int LEAST_FOR_DETAIL = 10;
    static final int LEAST_FOR_TEXT = 16;

    /** The typeface has no chess pieces, so this label is drawn as a crown. */
    private static final String QUEEN = "♛";

    // As shares of a cell's width:
    private static final double PATH_WIDTH = 0.16;
    private static final double ROUTE_WIDTH = 0.3;
    private static final double FRONTIER_SIZE = 0.76;
    private static final double BADGE = 0.18;
    private static final double SMALL_BADGE = 0.135;

    /** Beside a disc, a cost stands so many times as far from the centre. */
    private static final double ASIDE = 1.17;

    // Shapes around the origin, on a floor that is 1 wide.
    static final Shape DISC = disc(0, 0, 0.27);
    static final Shape FLAG =
            Figures.polygon(-0.24, -0.36, -0.16, -0.36, 0.34, -0.14, -0.16, 0.08, -0.16, 0.37, -0.24, 0.37);
    static final Shape CROSS =
            new BasicStroke(0.07f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER).createStrokedShape(cross());
    static final Shape TICK = new BasicStroke(0.12f).createStrokedShape(Figures.TICK);
    private static final Shape RING = new BasicStroke(0.06f).createStrokedShape(Figures.PIP);
    private static final Shape CRACKS = new BasicStroke(0.04f).createStrokedShape(Figures.CRACKS);
    private static final Shape CROWN =
            Figures.polygon(-0.19, 0.18, -0.25, -0.12, -0.1, 0, 0, -0.22, 0.1, 0, 0.25, -0.12, 0.19, 0.18);
    private static final Shape DOT = disc(0, 0, 0.07);
    private static final Shape EYE = disc(0, 0, 0.1);
    private static final Shape ARROW_UP = Figures.polygon(-0.12, -0.36, 0, -0.5, 0.12, -0.36);
    private static final Shape HEADING_UP = Figures.polygon(0, -0.38, 0.32, 0.34, 0, 0.16, -0.32, 0.34);

    /** Where a cell is drawn, and what its shape makes of it. */
    interface Place {
        Point centre();

        /** The direction of a port from the centre, at any length. */
        Point toward(int port);

        /** Draws a line round the cell, this far inside its walls. */
        void outline(Surface surface, int inset, int thickness, int colour);

        /** The cell's floor, shrunk toward its centre to this share of its size. */
        Shape inset(double share);

        /** Where a small mark stands clear of a label, from the centre and as a share of the floor. */
        Point corner();

        /** The share of the floor's width that a label may take. */
        double labelRoom();
    }

    /** The thickness of a thin wall. */
    static int wall(int pitch) {
        return Math.max(1, Math.min((pitch + 5) / 11, 2 + pitch / 24));
    }

    /** A cell too small for a thread or dashes takes some of their colour, or its pale floor would not be seen. */
    int fill(Look look) {
        int fill = palette.fill(look);
        if (pitch >= LEAST_FOR_DETAIL) {
            return fill;
        }
        return switch (look.state()) {
            case PATH, ROUTE -> Palette.mix(fill, palette.thread(look), 0.6);
            case FRONTIER -> Palette.mix(fill, Palette.waiting(look), 0.8);
            default -> fill;
        };
    }

    /**
     * Adds a cell's piece of the thread, which the transform brings to the surface's units.
     *
     * @param through the line that joins some ports, or one port to the centre
     */
    void thread(Look look, Function<int[], Shape> through, AffineTransform placing, StrokeBatch threads) {
        if (pitch < LEAST_FOR_DETAIL) {
            return;
        }
        double share = look.state() == CellState.ROUTE ? ROUTE_WIDTH : PATH_WIDTH;
        // A curve would bulge from under a disc, so there the thread runs straight to the centre.
        Stream<int[]> pieces = look.has(Mark.CURRENT) || (isLabelled(look) && isBead(look))
                ? look.ports(PortMark.THREAD).mapToObj(port -> new int[] {port})
                : Stream.of(look.ports(PortMark.THREAD).toArray());
        pieces.forEach(ports -> threads.add(through.apply(ports), placing, palette.thread(look), share * pitch));
    }

    /** False for most cells of a large maze, which can then be passed over. */
    boolean mayDrawOn(Look look) {
        return pitch >= LEAST_FOR_DETAIL
                || isEnd(look)
                || look.item() != null
                || look.has(Mark.RINGED)
                || look.has(Mark.CURRENT);
    }

    private static boolean isEnd(Look look) {
        return look.has(Mark.START) || look.has(Mark.GOAL);
    }

    private boolean isLabelled(Look look) {
        boolean reached = look.has(Mark.GOAL) && look.hasAny(PortMark.THREAD);
        return pitch >= LEAST_FOR_TEXT && !look.label().isEmpty() && !reached;
    }

    private boolean showsCost(Look look) {
        return (look.terrain() != 0 || look.height() >= 0)
                && pitch >= LEAST_FOR_TEXT
                && !(isLabelled(look) && isEnd(look));
    }

    /** The radius of a disc in the middle of the cell, which stays clear of the cost in its corner. */
    private double radius(double usual, Look look, Place place) {
        double clear = ASIDE * Math.hypot(place.corner().x(), place.corner().y()) - SMALL_BADGE;
        return showsCost(look) ? Math.max(0.8 * usual, Math.min(usual, clear)) : usual;
    }

    void draw(Look look, Place place) {
        boolean labelled = isLabelled(look);
        if (pitch >= LEAST_FOR_DETAIL) {
            details(look, place, labelled);
        }
        if (labelled) {
            label(look, place);
        }
        if (look.has(Mark.START) && !(labelled && isBead(look))) {
            end(look, place, DISC, palette.thread(look), labelled);
            if (look.state() == CellState.ROUTE && !labelled && pitch >= LEAST_FOR_DETAIL) {
                shape(EYE, place.centre(), floor, Palette.PAPER);
            }
        }
        if (look.has(Mark.GOAL)) {
            boolean visited = look.has(Mark.TAKEN);
            Shape goal = look.has(Mark.PIP) ? (visited ? RING : Figures.PIP) : (visited ? TICK : FLAG);
            end(look, place, goal, visited ? Palette.GOOD : Palette.RED, labelled);
        }
        Item item = look.item();
        if (item != null && !look.hasAny(PortMark.HEADING)) {
            item(item, look.has(Mark.TAKEN), place.centre());
        }
        if (showsCost(look)) {
            boolean crowded = look.has(Mark.CURRENT) || (labelled && isBead(look));
            cost(look, corner(place, crowded ? ASIDE : 1), crowded ? SMALL_BADGE : BADGE);
        }
        if (look.has(Mark.RINGED) || look.has(Mark.FAULT)) {
            place.outline(surface, 1, Math.max(1, pitch / 12), Palette.RED);
        }
        if (look.has(Mark.CURRENT) && pitch < LEAST_FOR_DETAIL) {
            place.outline(surface, -2, 2, Palette.THREAD);
        }
    }

    private void details(Look look, Place place, boolean labelled) {
        int quiet = Palette.on(look, Palette.QUIET);
        boolean threaded = look.hasAny(PortMark.THREAD);
        if (look.has(Mark.BROKEN)) {
            shape(CRACKS, place.centre(), floor, Palette.RULE);
        } else if (!threaded) {
            atPorts(look, place, PortMark.ARROW, ARROW_UP, quiet);
        }
        Point centre = place.centre();
        if (look.has(Mark.CURRENT)) {
            double radius = radius(0.42, look, place);
            shape(disc(0, 0, radius), centre, floor, palette.thread(look));
            shape(disc(0, 0, 0.81 * radius), centre, floor, Palette.CURRENT);
        } else if (look.state() == CellState.FRONTIER) {
            surface.fill(dashes(place.inset(FRONTIER_SIZE), pitch / 26.0), Palette.waiting(look));
        }
        if (look.has(Mark.CROSSED) && !labelled) {
            shape(CROSS, centre, floor, quiet);
        } else if (look.state() == CellState.VISITED
                && !(threaded || labelled || look.has(Mark.BROKEN) || look.hasAny(PortMark.ARROW))) {
            shape(DOT, centre, floor, quiet);
        }
        atPorts(look, place, PortMark.CHALKED_ONCE, disc(0, -0.4, 0.09), Palette.on(look, Palette.INK));
        atPorts(look, place, PortMark.CHALKED_TWICE, disc(-0.14, -0.4, 0.09), Palette.on(look, Palette.RED));
        atPorts(look, place, PortMark.CHALKED_TWICE, disc(0.14, -0.4, 0.09), Palette.on(look, Palette.RED));
        atPorts(look, place, PortMark.HEADING, HEADING_UP, Palette.on(look, Palette.INK));
    }

    /** A dashed line along an outline, as an area to fill. */
    static Shape dashes(Shape outline, double width) {
        float line = (float) Math.max(1, width);
        float[] pattern = {2.6f * line, 1.8f * line};
        return new BasicStroke(line, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, pattern, 0)
                .createStrokedShape(outline);
    }

    /** Turns a shape toward each port that has the mark. */
    private void atPorts(Look look, Place place, PortMark kind, Shape pointingUp, int colour) {
        if (look.hasAny(kind)) {
            look.ports(kind).mapToObj(place::toward).forEach(way -> {
                Shape turned =
                        AffineTransform.getRotateInstance(-way.y(), way.x()).createTransformedShape(pointingUp);
                shape(turned, place.centre(), floor, colour);
            });
        }
    }

    private Point corner(Place place, double reach) {
        return new Point(
                place.centre().x() + reach * floor * place.corner().x(),
                place.centre().y() + reach * floor * place.corner().y());
    }

    /** Bright on white, like the marks: Clew's image reader could take the soft edge of a dull figure for wall. */
    private void cost(Look look, Point at, double radius) {
        shape(disc(0, 0, radius), at, floor, Palette.PAPER);
        String text = (look.height() < 0 ? "" : Character.toString('a' + look.height()))
                + (look.terrain() == 0 ? "" : look.terrain());
        double size = 0.3 * floor * radius / BADGE;
        surface.centredText(text, at.x(), at.y() + 0.35 * size, size, Palette.COST);
    }

    /** A key in hand, and a door that it opens, are hollow. */
    private void item(Item item, boolean held, Point at) {
        int colour = Palette.of(item);
        if (pitch < LEAST_FOR_FIGURES) {
            shape(new Rectangle2D.Double(-0.5, -0.5, 1, 1), at, floor, colour);
            return;
        }
        Shape figure = new AffineTransform(floor, 0, 0, floor, at.x(), at.y())
                .createTransformedShape(item.isDoor() ? Figures.DOOR : Figures.KEY);
        surface.stroke(figure, Palette.PAPER, 0.11 * floor);
        surface.fill(figure, held ? Palette.PAPER : colour);
        surface.stroke(figure, colour, 0.045 * floor);
        if (pitch >= LEAST_FOR_DETAIL) {
            surface.centredText(
                    String.valueOf(item.letter()),
                    at.x() + (item.isDoor() ? 0 : Figures.BOW * floor),
                    at.y() + (item.isDoor() ? 0.18 : 0.13) * floor,
                    0.42 * floor,
                    held ? colour : Palette.PAPER);
        }
    }

    /** At the start or on the thread a label stands on a dark disc, so that neither hides the other. */
    private static boolean isBead(Look look) {
        return (look.has(Mark.START) || look.hasAny(PortMark.THREAD))
                && !look.has(Mark.CURRENT)
                && !look.label().isBlank();
    }

    private void label(Look look, Place place) {
        Point centre = place.centre();
        boolean current = look.has(Mark.CURRENT);
        boolean waiting = look.state() == CellState.FRONTIER;
        boolean bead = isBead(look);
        double radius = radius(0.35, look, place);
        double room =
                bead ? 1.6 * radius : current ? radius(0.42, look, place) / 0.75 : waiting ? 0.56 : place.labelRoom();
        double size = Typeface.fit(look.label(), 0.42 * pitch, room * floor);
        int ink = current ? Palette.INK : Palette.on(look, waiting ? Palette.waiting(look) : Palette.INK);
        if (bead) {
            shape(disc(0, 0, radius), centre, floor, look.hasAny(PortMark.THREAD) ? palette.thread(look) : Palette.INK);
        } else if (look.has(Mark.BROKEN) && !current) {
            shape(disc(0, 0, 0.35), centre, floor, palette.fill(look));
        }
        if (look.label().equals(QUEEN)) {
            shape(CROWN, centre, floor, bead ? Palette.PAPER : ink);
            return;
        }
        double baseline = centre.y() + Typeface.CAP_HEIGHT * size / 2;
        surface.centredText(look.label(), centre.x(), baseline, size, bead ? Palette.PAPER : ink);
    }

    /** The start or a goal. It makes way for a label, and fills a cell that is too small for its shape. */
    private void end(Look look, Place place, Shape shape, int colour, boolean labelled) {
        if (pitch < LEAST_FOR_FIGURES) {
            shape(new Rectangle2D.Double(-0.5, -0.5, 1, 1), place.centre(), floor, colour);
        } else if (labelled) {
            shape(shape, corner(place, 1), 0.4 * floor, Palette.on(look, colour));
        } else if (look.has(Mark.CURRENT) && pitch >= LEAST_FOR_DETAIL) {
            shape(shape, place.centre(), 0.66 * floor, colour);
        } else if (look.has(Mark.GOAL) && !look.has(Mark.PIP) && look.hasAny(PortMark.THREAD)) {
            // The thread would run through the flag.
            shape(disc(0, 0, 0.44), place.centre(), floor, palette.thread(look));
            shape(disc(0, 0, 0.38), place.centre(), floor, Palette.PAPER);
            shape(shape, place.centre(), 0.7 * floor, colour);
        } else {
            shape(shape, place.centre(), floor, Palette.on(look, colour));
        }
    }

    private void shape(Shape shape, Point at, double size, int colour) {
        surface.fill(new AffineTransform(size, 0, 0, size, at.x(), at.y()).createTransformedShape(shape), colour);
    }

    static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape cross() {
        Path2D arms = new Path2D.Double(new Line2D.Double(-0.2, -0.2, 0.2, 0.2));
        arms.append(new Line2D.Double(-0.2, 0.2, 0.2, -0.2), false);
        return arms;
    }
}
