package clew.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.format.reading.Family;
import clew.format.reading.Layout;
import clew.format.reading.Ones;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.format.saved.MazeLink;
import clew.learn.recording.RecordingFuzzing;
import clew.maze.Maze;
import clew.testing.Recordings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/**
 * Jazzer's target: whatever the bytes, the readers of mazes, links and recordings answer or refuse. An input's first byte
 * chooses the way in, and its second the options. docs/formats.md says how to run it.
 */
public final class Fuzzing {
    private enum Way {
        FILE,
        LINK,
        /** What a link inflates to, since a fuzzer rarely gets past a checksum. */
        LINK_CONTENT,
        /** An image's pixels, for the same reason. */
        PIXELS,
        /** What a runner sends. */
        RECORDING
    }

    private Fuzzing() {}

    /** Runs Jazzer, which the fuzz profile puts on the class path, from a corpus of the tests' samples. */
    public static void main(String[] arguments) throws Exception {
        Path corpus = Files.createDirectories(Path.of("target", "fuzz", "corpus"));
        List<byte[]> seeds = new ArrayList<>(seeds());
        Stream.concat(FormsTest.forms().stream(), GraphFormsTest.forms().stream())
                .forEach(form -> seeds.add(("\0\0" + form.text()).getBytes(UTF_8)));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        List<String> options = new ArrayList<>(List.of(
                "--target_class=" + Fuzzing.class.getName(),
                "--instrumentation_includes=clew.format.**:clew.maze.**:clew.learn.recording.**",
                "--custom_hook_includes=clew.**", // hooking Jackson too takes minutes
                "--reproducer_path=target/fuzz",
                "-artifact_prefix=target/fuzz/",
                "-max_len=4096",
                "-timeout=30",
                corpus.toString()));
        options.addAll(List.of(arguments));
        Class.forName("com.code_intelligence.jazzer.Jazzer")
                .getMethod("main", String[].class)
                .invoke(null, (Object) options.toArray(String[]::new));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        answers(input);
    }

    /** False for a refusal. */
    static boolean answers(byte[] input) throws IOException {
        if (input.length < 2) {
            return false;
        }
        byte[] bytes = Arrays.copyOfRange(input, 2, input.length);
        int choice = input[1] & 0xFF;
        Way way = Way.values()[Math.floorMod(input[0], Way.values().length)];
        if (way == Way.RECORDING) {
            return RecordingFuzzing.plays(bytes);
        }
        Maze maze;
        try {
            maze = switch (way) {
                case FILE -> MazeReader.read(bytes, options(choice)).maze();
                case LINK -> MazeLink.decode(new String(bytes, ISO_8859_1));
                case LINK_CONTENT -> MazeLink.unpack(MazeLinkTest.packed(bytes));
                default ->
                    MazeReader.read(png(bytes, 1 + choice % 64), ReadOptions.DEFAULT)
                            .maze();
            };
        } catch (Refusal refusal) {
            return false;
        }
        if (!MazeLink.unpack(MazeLink.pack(maze)).equals(maze)) {
            throw new AssertionError("A maze that was read does not survive a link");
        }
        return true;
    }

    private static ReadOptions options(int choice) {
        int family = choice % 19;
        int layout = choice >> 4 & 7;
        return new ReadOptions(
                choice < 128 ? null : Ones.OPEN,
                family == 0 || family > Family.values().length
                        ? null
                        : List.of(Family.values()).get(family - 1).id(),
                layout == 0 || layout > Layout.values().length
                        ? null
                        : List.of(Layout.values()).get(layout - 1),
                choice % 5 == 1 ? Map.of("#", List.of(Role.values()).get(choice % 6)) : Map.of(),
                choice % 7 == 3 ? 2 : null,
                List.of(),
                choice % 3 == 0 ? null : choice % 3 == 1);
    }

    private static byte[] png(byte[] greys, int width) {
        BufferedImage image = Drawings.paper(width, Math.max(1, greys.length / width));
        for (int pixel = 0; pixel < greys.length / width * width; pixel++) {
            image.setRGB(pixel % width, pixel / width, (greys[pixel] & 0xFF) * 0x010101);
        }
        return Drawings.file(image, "png");
    }

    /** Inputs that are all answered. */
    static List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        TextSample.ALL.forEach(
                sample -> seeds.add(input(Way.FILE, 0, sample.text().getBytes(UTF_8))));
        // One graph of each family, since laying one out takes far longer than reading a maze.
        Set<String> families = new HashSet<>();
        GraphFormsTest.forms().stream()
                .filter(form ->
                        !form.expected().startsWith("!") && !form.title().contains("?"))
                .filter(form -> families.add(form.expected().split(" ", -1)[0]))
                .forEach(form -> seeds.add(input(Way.FILE, 0, form.text().getBytes(UTF_8))));
        seeds.add(input(Way.RECORDING, 0, Recordings.search(3, 3000)));
        Maze maze = Samples.perfect(3, 4, 1);
        seeds.add(input(Way.FILE, 0, TextFormat.JSON.write(maze, List.of()).getBytes(UTF_8)));
        seeds.add(input(Way.LINK, 0, MazeLink.encode(maze).orElseThrow().getBytes(UTF_8)));
        seeds.add(input(Way.FILE, 0, PictureFormat.SVG.write(maze, List.of())));
        byte[] packed = MazeLink.pack(maze);
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length - 1))) {
            seeds.add(input(Way.LINK_CONTENT, 0, in.readAllBytes()));
        }
        for (BufferedImage image :
                List.of(Drawings.thin(maze, 6, 1, 1, false), Drawings.blocks(maze.asBlocks(), 3, 0, false))) {
            List.of("png", "jpeg", "gif", "bmp")
                    .forEach(format -> seeds.add(input(Way.FILE, 0, Drawings.file(image, format))));
            byte[] greys = new byte[image.getWidth() * image.getHeight()];
            for (int pixel = 0; pixel < greys.length; pixel++) {
                greys[pixel] = (byte) image.getRGB(pixel % image.getWidth(), pixel / image.getWidth());
            }
            seeds.add(input(Way.PIXELS, image.getWidth() - 1, greys));
        }
        return seeds;
    }

    private static byte[] input(Way way, int choice, byte[] bytes) {
        byte[] input = new byte[bytes.length + 2];
        input[0] = (byte) List.of(Way.values()).indexOf(way);
        input[1] = (byte) choice;
        System.arraycopy(bytes, 0, input, 2, bytes.length);
        return input;
    }
}
