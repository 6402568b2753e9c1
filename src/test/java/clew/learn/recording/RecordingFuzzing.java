package clew.learn.recording;

import clew.Refusal;
import clew.learn.recording.display.DrawnLayer;
import clew.learn.recording.display.Snapshot;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.search.Choices;
import clew.run.replay.Viewport;
import clew.view.Cursor;
import clew.view.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** Whatever a recording holds, it is refused as it is read, or else it can be played. */
public final class RecordingFuzzing {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final JsonNode ODD = JSON.readTree("""
            [null, true, false, -1, 0, 1, 2, 999999, -999999, 1e308, 0.5, 123456789012345678901234567890, "", "#", "S",
             "3,4", "\\n", "<b>", "\\ud800", "maze", "goal", "start", "visited", "queue", "path", "self", "row", "col", "r", "c",
             [], [[]], [0, 0], [-1, 2], [900000, 3], [1, 2, 3], [[0, 0], [0, 1]], ["S.", ".G"], ["##", "##"], [[1, 1]],
             {"text": "inf"}, {"ref": 1}, {"ref": 2}, {"ref": 3}, "list", "set", "map", "object"]""");

    private RecordingFuzzing() {}

    /** False for a refusal. */
    public static boolean plays(byte[] json) {
        Recording recording;
        try {
            recording = Recording.read(json);
        } catch (Refusal refusal) {
            return false;
        }
        Cursor cursor = new Cursor(
                RecordingReplay.program(Analysis.of(recording, Choices.NONE)).trace());
        int total = cursor.trace().total();
        Window window = new Window(0, 0, 1, 1);
        List<String> forward = new ArrayList<>();
        for (int i = 0; i <= 12; i++) {
            forward.add(shown(cursor.seek(1 + (total - 1) * i / 12), window));
        }
        for (int i = 12; i >= 0; i--) {
            if (!forward.get(i).equals(shown(cursor.seek(1 + (total - 1) * i / 12), window))) {
                throw new AssertionError("A step differs on the way back: " + forward.get(i));
            }
        }
        return true;
    }

    private static String shown(Cursor cursor, Window window) {
        var frame = cursor.frame(window);
        List<DrawnLayer> layers = DrawnLayer.of((Analysis) cursor.trace().result());
        Snapshot all = Snapshot.of(
                cursor, layers, Set.of(), Viewport.corner(cursor.view().shape()));
        return frame.caption()
                + all.board().hashCode()
                + all.pins()
                + all.layers()
                + all.scopes()
                + all.calls()
                + all.output();
    }

    /** A recording with a few of its events changed, dropped, copied or cut off. Most such are still well formed. */
    public static byte[] mutated(JsonNode recording, Random random) {
        JsonNode copy = recording.deepCopy();
        ArrayNode events = (ArrayNode) copy.get("events");
        for (int changes = 1 + random.nextInt(4); changes > 0 && !events.isEmpty(); changes--) {
            // The first events build the maze and the frontier, which everything else depends on.
            int at = random.nextInt(random.nextBoolean() ? events.size() : Math.min(80, events.size()));
            switch (random.nextInt(8)) {
                case 0 -> events.remove(at);
                case 1 -> events.insert(at, events.get(random.nextInt(at + 1)).deepCopy());
                case 2 -> {
                    while (events.size() > at) {
                        events.remove(events.size() - 1);
                    }
                }
                default -> replacePart(events.get(at), random, true);
            }
        }
        return JSON.writeValueAsBytes(copy);
    }

    private static void replacePart(JsonNode node, Random random, boolean isEvent) {
        if (node instanceof ArrayNode array && array.size() > (isEvent ? 1 : 0)) {
            int at = isEvent ? Math.max(1, array.size() - 1 - random.nextInt(2)) : random.nextInt(array.size());
            if (array.get(at).isArray() && random.nextInt(4) > 0) {
                replacePart(array.get(at), random, false);
            } else {
                array.set(at, ODD.get(random.nextInt(ODD.size())));
            }
        }
    }
}
