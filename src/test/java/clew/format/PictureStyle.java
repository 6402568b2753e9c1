package clew.format;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A random maze, drawn in a random one of the ways that other programs draw. */
final class PictureStyle {
    /** Wall, then floor. */
    private static final int[][] COLOURS = {
        {0x000000, 0xffffff}, {0x000000, 0xffffff}, {0x282828, 0xedf0fc}, {0x1d3557, 0xf1faee}, {0x808080, 0xffffff},
        {0x5d4037, 0xffe0b2}, {0xffffff, 0x000000}, {0xfde725, 0x440154}, {0x2121de, 0x000000}, {0xe0e0e0, 0x1e1e1e}
    };

    final Maze maze;
    final boolean marksEnds;
    final String format;

    /** The choices made, for a failure's message. */
    final List<String> traits = new ArrayList<>();

    private final SplittableRandom random;
    private final boolean thin;
    private final Color wall;
    private final Color floor;
    private final double pitch;
    private final double line;
    private final BufferedImage image;
    private final Graphics2D pen;

    PictureStyle(long seed) {
        random = new SplittableRandom(seed);
        thin = has("thin", 0.4);
        boolean open = !thin && has("open", 0.3);
        maze = maze(open);
        int[] colours = COLOURS[random.nextInt(COLOURS.length)];
        wall = new Color(colours[0]);
        floor = new Color(colours[1]);
        boolean smooth = has("smooth", 0.4);
        format = has("jpeg", 0.2) ? "jpeg" : "png";
        double size = random.nextDouble(thin ? 10 : 6, 30);
        pitch = has("odd", 0.5) ? size : Math.floor(size);
        line = thin ? random.nextInt(1, (int) (pitch / 4) + 1) : 0;
        // With no outer wall, nothing but the picture's edge shows where the floor ends.
        int margin = !open && has("margin", 0.6) ? random.nextInt(1, 40) : 0;
        image = Drawings.paper(
                maze.grid().cols() * pitch + line + 2 * margin, maze.grid().rows() * pitch + line + 2 * margin);
        pen = Drawings.pen(image, smooth);
        pen.setColor(floor);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.translate(margin, margin);
        traits.add(
                String.format("%06x/%06x pitch %.1f line %.0f margin %d", colours[0], colours[1], pitch, line, margin));
        if (has("route", 0.35)) {
            drawRoute();
        }
        marksEnds = has("ends", 0.5);
        if (marksEnds) {
            boolean discs = pitch > 14 && has("discs", 0.5);
            drawEnd(maze.start(), new Color(0x00c853), discs);
            drawEnd(maze.goals().get(0), Color.RED, discs);
        }
        drawWalls();
    }

    byte[] file() {
        return Drawings.file(image, format);
    }

    private boolean has(String trait, double chance) {
        boolean has = random.nextDouble() < chance;
        if (has) {
            traits.add(trait);
        }
        return has;
    }

    private Maze maze(boolean open) {
        if (!open) {
            Maze rooms = Samples.perfect(random.nextInt(3, 13), random.nextInt(3, 13), random.nextLong());
            return thin ? rooms : rooms.asBlocks();
        }
        Grid grid = new Grid(random.nextInt(5, 20), random.nextInt(5, 20));
        MazeBuilder builder = MazeBuilder.open(grid, Walls.BLOCK);
        IntStream.range(1, grid.size() - 1)
                .filter(cell -> random.nextInt(4) == 0)
                .forEach(builder::block);
        return builder.build();
    }

    private Rectangle2D tile(int cell, double inset) {
        return new Rectangle2D.Double(
                maze.grid().col(cell) * pitch + line / 2 + inset,
                maze.grid().row(cell) * pitch + line / 2 + inset,
                pitch - 2 * inset,
                pitch - 2 * inset);
    }

    private void drawRoute() {
        List<Integer> route = Samples.route(maze);
        boolean filled = pitch < 12 || has("filled", 0.5);
        Path2D thread = new Path2D.Double();
        for (int i = 0; i < route.size(); i++) {
            Rectangle2D tile = tile(route.get(i), 0);
            pen.setColor(new Color(0x90 + 0x6f * i / route.size(), 0x30 + 0x30 * i / route.size(), 0xe0));
            if (filled) {
                pen.fill(tile);
            } else if (i == 0) {
                thread.moveTo(tile.getCenterX(), tile.getCenterY());
            } else {
                thread.lineTo(tile.getCenterX(), tile.getCenterY());
            }
        }
        pen.setStroke(new BasicStroke((float) (pitch / random.nextInt(3, 9))));
        pen.draw(thread);
    }

    private void drawEnd(int cell, Color colour, boolean disc) {
        Ellipse2D round = new Ellipse2D.Double();
        round.setFrame(tile(cell, line / 2 + 0.15 * pitch));
        pen.setColor(colour);
        pen.fill(disc ? round : tile(cell, 0));
    }

    private void drawWalls() {
        Grid grid = maze.grid();
        boolean ruled = !thin && pitch > 12 && has("ruled", 0.3);
        double inset = !thin && !ruled && pitch > 14 && has("gapped", 0.3) ? 1 : 0;
        Path2D walls = new Path2D.Double();
        Path2D rules = new Path2D.Double();
        for (int cell = 0; cell < grid.size(); cell++) {
            double x = grid.col(cell) * pitch;
            double y = grid.row(cell) * pitch;
            rules.append(tile(cell, 0), false);
            if (maze.isWall(cell)) {
                walls.append(tile(cell, inset), false);
            }
            for (Direction side : Direction.STRAIGHT) {
                if (thin && !maze.isOpen(cell, side)) {
                    walls.append(
                            new Rectangle2D.Double(
                                    x + (side == Direction.RIGHT ? pitch : 0),
                                    y + (side == Direction.DOWN ? pitch : 0),
                                    side.rowStep() == 0 ? line : pitch + line,
                                    side.rowStep() == 0 ? pitch + line : line),
                            false);
                }
            }
        }
        pen.setColor(wall);
        pen.fill(walls);
        if (ruled) {
            pen.setColor(random.nextBoolean() ? Color.BLACK : Color.LIGHT_GRAY);
            pen.setStroke(new BasicStroke(random.nextInt(1, 3)));
            pen.draw(rules);
        }
    }
}
