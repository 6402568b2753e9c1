package clew.web.learn;

import clew.learn.lesson.Course;
import clew.learn.lesson.ExampleRun;
import clew.learn.lesson.Lesson;
import clew.learn.lesson.StepReference;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.view.Window;
import clew.web.player.BoardView;
import clew.web.player.PlayerView;
import clew.web.player.Players;
import clew.web.side.Tabs;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.server.ResponseStatusException;

@Controller
class LessonController {
    /** A lesson in the index, with a picture of one of its steps. */
    public record Card(Lesson lesson, BoardView picture) {}

    private final Course course;

    LessonController(Course course) {
        this.course = course;
    }

    @GetMapping({"/learn", "/learn/"})
    String index(Lease lease, Model model) {
        lease.admit(Footprint.CATALOGUE);
        model.addAttribute("cards", course.lessons().stream().map(this::card).toList());
        return "learn/index";
    }

    private Card card(Lesson lesson) {
        StepReference cover = course.cover(lesson);
        Window whole = Window.whole(cover.replay().shape());
        return cover.replay()
                .read(cursor -> new Card(
                        lesson,
                        BoardView.of(lesson.id(), cursor.seek(cover.step()).board(whole), cursor.view())));
    }

    @GetMapping("/learn/{id}")
    String lesson(@PathVariable String id, Params params, SolverSession session, Lease lease, Model model) {
        Lesson lesson = course.find(id).orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
        ExampleRun run = ExampleRun.parse(lesson, params);
        Playable playable = run.playable();
        Replay replay = Tabs.replay(lease, playable, params, Footprint.PAGE);
        model.addAttribute("page", LessonView.of(course, run));
        PlayerView player = Players.open(playable, replay, run.params(), params, session);
        model.addAttribute("player", player);
        if (run.example().withGraph()) {
            model.addAttribute(
                    "twin",
                    GraphTwin.of(
                            replay.summary().maze(),
                            run.example().address().orElseThrow().options(),
                            player.frame().step().number()));
        }
        return "learn/lesson";
    }
}
