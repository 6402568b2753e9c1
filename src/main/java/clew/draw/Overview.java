package clew.draw;

import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.Solution;
import clew.space.Distances;
import clew.view.Painter;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * A whole search on a large maze as a small PNG: visited cells in the wave's colours, first to last, and the route on
 * top. It has no margin, so a point in it maps straight to a cell. What a mask leaves out is clear. O(cells) time.
 */
public final class Overview {
    public static final int MAX_SIDE = 520;

    private static final int OPAQUE = 0xff000000;
    private static final int ROUTE_PIECE = 2000;
    private static final int ITEM_SIDE = 22;
    private static final int SCALE_STEPS = 255;

    /** How much walls darken a pixel that is part floor. At their full share they would drown its colour. */
    private static final double WALL_WEIGHT = 0.45;

    /** The colours of the board in each of the page's themes. */
    public enum Theme {
        LIGHT(Palette.PAPER, Palette.INK, Palette.INK, Palette.THREAD, Palette.USUAL.route()),
        DARK(0x171922, 0x7d8599, 0x05060a, 0xfbbf24, 0xb9a2fc);

        private static final int[] DARK_WAVE = {0x2b2c58, 0x283f73, 0x205684, 0x176a85, 0x177a76};
        private static final int DARK_BLOCK_FLOOR = 0x353b4d;

        private final int floor;
        private final int wall;
        private final int block;
        private final int thread;
        private final int route;

        Theme(int floor, int wall, int block, int thread, int route) {
            this.floor = floor;
            this.wall = wall;
            this.block = block;
            this.thread = thread;
            this.route = route;
        }

        public static Theme of(boolean dark) {
            return dark ? DARK : LIGHT;
        }

        private int floor(Walls walls) {
            return this == DARK && walls == Walls.BLOCK ? DARK_BLOCK_FLOOR : floor;
        }

        private int wall(Walls walls) {
            return walls == Walls.BLOCK ? block : wall;
        }

        /** Without the wave's first part, which in cells so small would pass for floor that was never visited. */
        private int wave(double part) {
            double shown = 0.2 + 0.8 * part;
            if (this == LIGHT) {
                return Palette.scale(shown);
            }
            double at = shown * (DARK_WAVE.length - 1);
            int below = Math.min((int) at, DARK_WAVE.length - 2);
            return Palette.mix(DARK_WAVE[below], DARK_WAVE[below + 1], at - below);
        }
    }

    private final Theme theme;
    private final Maze maze;
    private final Grid grid;
    private final byte[] order; // order[c]: when c was visited, from 1 to 255, or 0 for never
    private final int pitch; // pixels to a cell, or 0 where cells are smaller than pixels
    private final int width;
    private final int height;

    private Overview(Maze maze, Theme theme) {
        this.theme = theme;
        this.maze = maze;
        this.grid = maze.grid();
        this.order = new byte[maze.size()];

        int side = Math.max(grid.rows(), grid.cols());
        this.pitch = MAX_SIDE / side;
        this.width = pitch > 0 ? grid.cols() * pitch : Math.max(1, grid.cols() * MAX_SIDE / side);
        this.height = pitch > 0 ? grid.rows() * pitch : Math.max(1, grid.rows() * MAX_SIDE / side);
    }

    public static byte[] png(Maze maze, Solution solution, Theme theme) {
        Overview overview = new Overview(maze, theme);
        int[] visits = solution.visits().toArray();
        for (int i = 0; i < visits.length; i++) {
            overview.colour(visits[i], i, visits.length);
        }
        return overview.draw(solution.route());
    }

    /** Coloured by distance from the start. */
    public static byte[] png(Maze maze, Distances distances, Theme theme) {
        Overview overview = new Overview(maze, theme);
        for (int cell = 0; cell < maze.size(); cell++) {
            if (distances.to(cell) != Distances.UNREACHED) {
                overview.colour(cell, distances.to(cell), distances.farthest() + 1);
            }
        }
        return overview.draw(List.of());
    }

    /** The maze alone. */
    public static byte[] png(Maze maze, Theme theme) {
        return new Overview(maze, theme).draw(List.of());
    }

    private void colour(int cell, long place, int places) {
        order[cell] = (byte) (1 + place * SCALE_STEPS / places);
    }

    private byte[] draw(List<Integer> route) {
        BufferedImage image = new BufferedImage(
                width, height, maze.shape() instanceof Grid ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (maze.shape().has(grid.cell(y * grid.rows() / height, x * grid.cols() / width))) {
                    image.setRGB(x, y, OPAQUE | (onThinWall(x, y) ? theme.wall : colourAt(x, y)));
                }
            }
        }
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        drawRoute(graphics, route);
        maze.items().forEach((cell, item) -> drawItem(graphics, cell, item));
        maze.starts().forEach(start -> drawEnd(graphics, start, theme.thread, 5));
        int radius = Painter.hasPips(maze) ? 3 : 5;
        maze.goals().forEach(goal -> drawEnd(graphics, goal, Palette.RED, radius));
        graphics.dispose();
        return PngSurface.encode(image);
    }

    private boolean drawsThinWalls() {
        return maze.walls() == Walls.THIN && pitch > 1;
    }

    private boolean onThinWall(int x, int y) {
        if (!drawsThinWalls()) {
            return false;
        }
        int cell = grid.cell(y / pitch, x / pitch);
        boolean right = x % pitch == pitch - 1;
        boolean bottom = y % pitch == pitch - 1;
        return (right && bottom && !maze.isOpen(cell, Direction.DOWN_RIGHT))
                || (right && !maze.isOpen(cell, Direction.RIGHT))
                || (bottom && !maze.isOpen(cell, Direction.DOWN));
    }

    /** The mean of the cells under a pixel. One visited cell colours it, so that a thin search does not vanish. */
    private int colourAt(int x, int y) {
        int top = y * grid.rows() / height;
        int left = x * grid.cols() / width;
        // Every pixel averages the same even number of cells a side, or it would beat against a block maze's posts.
        int span = pitch > 0 ? 1 : Math.max(grid.rows(), grid.cols()) > 2 * MAX_SIDE ? 4 : 2;
        int bottom = Math.min(grid.rows(), top + span);
        int right = Math.min(grid.cols(), left + span);
        double walls = 0;
        int visited = 0;
        int orders = 0;
        for (int row = top; row < bottom; row++) {
            for (int cell = grid.cell(row, left); cell < grid.cell(row, right); cell++) {
                walls += wallShare(cell);
                visited += order[cell] == 0 ? 0 : 1;
                orders += order[cell] & 0xFF;
            }
        }
        double share = walls / ((bottom - top) * (right - left));
        int floor = visited == 0
                ? theme.floor(maze.walls())
                : theme.wave(((double) orders / visited - 1) / (SCALE_STEPS - 1));
        int wall = theme.wall(maze.walls());
        return share == 1 ? wall : Palette.mix(floor, wall, WALL_WEIGHT * share);
    }

    private double wallShare(int cell) {
        if (maze.walls() == Walls.BLOCK) {
            return maze.isWall(cell) ? 1 : 0;
        }
        return drawsThinWalls() ? 0 : (4 - Integer.bitCount(maze.exits(cell))) / 6.0;
    }

    private void drawRoute(Graphics2D graphics, List<Integer> route) {
        if (route.isEmpty()) {
            return;
        }
        // An edge sets the route off from any colour, but round a route that winds everywhere it would hide all.
        boolean sparse = route.size() < 20 * Math.max(grid.rows(), grid.cols());
        if (sparse) {
            strokeRoute(graphics, route, 3.6, theme.floor);
        }
        strokeRoute(graphics, route, sparse ? 1.8 : Math.max(0.4, 0.6 * width / grid.cols()), theme.route);
    }

    /** In pieces, since Java takes hundreds of bytes for each point of a line, and a route may have millions. */
    private void strokeRoute(Graphics2D graphics, List<Integer> route, double width, int colour) {
        for (int from = 0; from + 1 < route.size(); from += ROUTE_PIECE) {
            Path2D line = new Path2D.Float();
            line.moveTo(x(route.get(from)), y(route.get(from)));
            route.subList(from + 1, Math.min(route.size(), from + ROUTE_PIECE + 1))
                    .forEach(cell -> line.lineTo(x(cell), y(cell)));
            stroke(graphics, line, width, colour);
        }
    }

    private static void stroke(Graphics2D graphics, Shape line, double width, int colour) {
        graphics.setColor(new Color(colour));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        graphics.draw(line);
    }

    private void drawItem(Graphics2D graphics, int cell, Item item) {
        Shape figure = new AffineTransform(ITEM_SIDE, 0, 0, ITEM_SIDE, x(cell), y(cell))
                .createTransformedShape(item.isDoor() ? Figures.DOOR : Figures.KEY);
        stroke(graphics, figure, 3, Palette.PAPER);
        graphics.setColor(new Color(Palette.of(item)));
        graphics.fill(figure);
    }

    private void drawEnd(Graphics2D graphics, int cell, int colour, int radius) {
        Shape disc = new Ellipse2D.Double(x(cell) - radius, y(cell) - radius, 2 * radius, 2 * radius);
        graphics.setColor(new Color(colour));
        graphics.fill(disc);
        stroke(graphics, disc, 1.5, Palette.PAPER);
    }

    private double x(int cell) {
        return (grid.col(cell) + 0.5) * width / grid.cols() - (drawsThinWalls() ? 0.5 : 0);
    }

    private double y(int cell) {
        return (grid.row(cell) + 0.5) * height / grid.rows() - (drawsThinWalls() ? 0.5 : 0);
    }
}
