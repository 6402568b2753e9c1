package clew.format;

import clew.maze.Maze;
import clew.shape.Direction;
import clew.shape.Grid;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/** Draws mazes as other tools do. */
public final class Drawings {
    private Drawings() {}

    public static BufferedImage blocks(Maze maze, double scale, int margin, boolean smooth) {
        Grid grid = maze.grid();
        BufferedImage image = paper(grid.cols() * scale + 2 * margin, grid.rows() * scale + 2 * margin);
        Path2D walls = new Path2D.Double(); // one shape, so that no seam shows between two blocks
        for (int cell = 0; cell < grid.size(); cell++) {
            if (maze.isWall(cell)) {
                add(walls, margin + grid.col(cell) * scale, margin + grid.row(cell) * scale, scale, scale);
            }
        }
        pen(image, smooth).fill(walls);
        return image;
    }

    /** With gaps above the first cell and below the last. */
    static BufferedImage thin(Maze maze, double pitch, double wall, int margin, boolean smooth) {
        Grid grid = maze.grid();
        Path2D walls = new Path2D.Double();
        add(walls, margin + pitch, margin, (grid.cols() - 1) * pitch + wall, wall);
        add(walls, margin, margin, wall, grid.rows() * pitch + wall);
        for (int cell = 0; cell < grid.size(); cell++) {
            double x = margin + grid.col(cell) * pitch;
            double y = margin + grid.row(cell) * pitch;
            if (!maze.isOpen(cell, Direction.RIGHT)) {
                add(walls, x + pitch, y, wall, pitch + wall);
            }
            if (!maze.isOpen(cell, Direction.DOWN) && cell < grid.size() - 1) {
                add(walls, x, y + pitch, pitch + wall, wall);
            }
        }
        BufferedImage image = paper(grid.cols() * pitch + wall + 2 * margin, grid.rows() * pitch + wall + 2 * margin);
        pen(image, smooth).fill(walls);
        return image;
    }

    private static void add(Path2D shape, double x, double y, double width, double height) {
        shape.append(new Rectangle2D.Double(x, y, width, height), false);
    }

    static BufferedImage paper(double width, double height) {
        BufferedImage image =
                new BufferedImage((int) Math.round(width), (int) Math.round(height), BufferedImage.TYPE_INT_RGB);
        image.createGraphics().fillRect(0, 0, image.getWidth(), image.getHeight());
        return image;
    }

    static Graphics2D pen(BufferedImage image, boolean smooth) {
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.BLACK);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
        return pen;
    }

    public static byte[] file(BufferedImage image, String format) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return file.toByteArray();
    }
}
