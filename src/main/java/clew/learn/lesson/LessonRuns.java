package clew.learn.lesson;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Recorder;
import clew.run.replay.Replay;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The runs that the lessons' own text refers to. They are few and small, so each is recorded once and then kept. */
final class LessonRuns {
    private final Recorder recorder = new Recorder();
    private final Map<Params, Replay> replays = new ConcurrentHashMap<>();

    Replay replay(ExampleRun run) {
        Playable playable = run.playable();
        return replays.computeIfAbsent(playable.params(), unused -> recorder.replay(playable));
    }
}
