package clew.learn.lesson;

import clew.run.address.Params;
import clew.trace.listing.Resources;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The lessons, in the order of {@code lessons/course.txt}. */
public final class Course {
    private final LessonRuns runs = new LessonRuns();
    private final List<Lesson> lessons;
    private final Map<String, Prose> texts = new ConcurrentHashMap<>();

    public Course() {
        List<String> ids = Resources.text("lessons/course.txt").lines().toList();
        this.lessons = IntStream.range(0, ids.size())
                .mapToObj(index -> Lesson.read(ids.get(index), index + 1))
                .toList();
    }

    public List<Lesson> lessons() {
        return lessons;
    }

    public Optional<Lesson> find(String id) {
        return lessons.stream().filter(lesson -> lesson.id().equals(id)).findFirst();
    }

    public Optional<Lesson> numbered(int number) {
        return lessons.stream().filter(lesson -> lesson.number() == number).findFirst();
    }

    /** Empty if the parameters name no lesson. */
    public Optional<ExampleRun> run(Params params) {
        return params.choice(ExampleRun.LESSON, lessons.toArray(Lesson[]::new), Lesson::id)
                .map(lesson -> ExampleRun.parse(lesson, params));
    }

    public Prose prose(Lesson lesson) {
        return texts.computeIfAbsent(lesson.id(), id -> Prose.of(lesson, runs));
    }

    public StepReference cover(Lesson lesson) {
        return StepReference.find(lesson.cover(), lesson, runs);
    }
}
