package clew.learn.lesson;

import clew.play.Params;
import clew.play.Playable;
import clew.play.Recorder;
import clew.play.Replay;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The runs that the lessons' own text refers to. They are few and small, so each is recorded once and then kept. */
final class LessonRuns {
    private final Recorder recorder = new Recorder();
    private final Map<Params, Replay> replays = new ConcurrentHashMap<>();

    Replay replay(Showing showing) {
        Playable playable = showing.playable();
        return replays.computeIfAbsent(playable.params(), unused -> recorder.replay(playable));
    }
}
