package clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.format.Drawings;
import clew.format.MazeReader;
import clew.format.Samples;
import clew.format.TextFormat;
import clew.format.reading.ReadOptions;
import clew.maze.Maze;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reading ten times the cells should take at most twenty times as long. Each time is the median of seven. */
public final class Reading {
    private static final int ROUNDS = 7;
    private static final double TARGET = 20;

    private Reading() {}

    public static void main(String[] arguments) {
        Map<String, Function<Maze, byte[]>> files = new LinkedHashMap<>();
        files.put("Clew text", maze -> write(TextFormat.TEXT, maze.asBlocks()).getBytes(UTF_8));
        files.put(
                "character grid",
                maze -> write(TextFormat.TEXT, maze.asBlocks())
                        .replace('.', ' ')
                        .getBytes(UTF_8));
        files.put("line drawing", maze -> write(TextFormat.TEXT, maze).getBytes(UTF_8));
        files.put("matrix", maze -> write(TextFormat.MATRIX, maze).getBytes(UTF_8));
        files.put(
                "emoji in source code",
                maze -> write(TextFormat.TEXT, maze.asBlocks())
                        .replace("#", "🧱")
                        .replace(".", "🟨")
                        .replaceAll("(?m)^.+$", "rows.add(\"$0\");")
                        .getBytes(UTF_8));
        files.put("Moving AI", maze -> write(TextFormat.MAP, maze).getBytes(UTF_8));
        files.put("JSON", maze -> write(TextFormat.JSON, maze).getBytes(UTF_8));
        files.put("PNG", maze -> Drawings.file(Drawings.blocks(maze.asBlocks(), 1, 0, false), "png"));
        Maze small = Samples.perfect(250, 250, 1);
        Maze large = Samples.perfect(791, 791, 1);
        System.out.printf("%-21s %12s %12s %7s%n", "rooms", "250x250 ms", "791x791 ms", "ratio");
        files.forEach((name, file) -> {
            double slow = millis(file.apply(large)); // first, so that the baseline runs warm
            double quick = millis(file.apply(small));
            System.out.printf(
                    "%-21s %12.1f %12.1f %7.1f %s%n",
                    name, quick, slow, slow / quick, slow / quick <= TARGET ? "" : "MISSED");
        });
    }

    private static String write(TextFormat format, Maze maze) {
        return format.write(maze, List.of());
    }

    private static double millis(byte[] file) {
        double[] times = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long before = System.nanoTime();
            MazeReader.read(file, ReadOptions.DEFAULT);
            times[round] = (System.nanoTime() - before) / 1e6;
        }
        Arrays.sort(times);
        return times[ROUNDS / 2];
    }
}
