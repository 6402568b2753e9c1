package clew.web.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Jump;
import clew.run.replay.LayerChoice;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.run.session.SolverSession.Place;
import clew.trace.listing.Language;
import clew.view.Board;
import clew.view.Changes;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Window;
import clew.web.side.SideFrames;
import clew.web.side.TableView;
import clew.web.side.Tabs;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

/**
 * Answers the player's htmx requests with fragments. Each request names its run, the step shown and the step wanted, so
 * the answer is right whatever the session holds.
 */
@Controller
class StepController {
    /** All that decides how a board looks. */
    private record Sight(int step, Window window, int layer) {}

    /** A frame with its panels unfolded takes as much memory as this many others. */
    private static final int UNFOLDED_FRAMES = 6;

    /** Starting gzip is slow, and on so few bytes it would save two packets at most. */
    private static final int NOT_WORTH_COMPRESSING = 4096;

    private final Playables playables;

    private final Fragments fragments;

    private final FrameMarkup markup;

    StepController(Playables playables, Fragments fragments, FrameMarkup markup) {
        this.playables = playables;
        this.fragments = fragments;
        this.markup = markup;
    }

    @GetMapping("/step")
    void step(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Playable playable = playables.find(params, session);
        Batch batch = Batch.parse(params);
        int strips = params.has(LayerChoice.LAYER) ? Math.min(batch.count(), LayerStrips.MOST_IN_A_BATCH) : 0;
        int frames = batch.count() * (unfolds(params, batch) ? UNFOLDED_FRAMES : 1);
        int boards = batch.then().isEmpty() ? 1 : 2;
        Replay replay = Tabs.replay(
                lease, playable, params, Footprint.frames(frames, boards).withLayers(strips));
        List<FrameUpdate> updates = replay.read(cursor -> updates(replay, cursor, params, batch));
        if (params.flag(Players.RESUMABLE)) {
            // A request for frames ahead of time says which step is on screen.
            int step = params.has("seen")
                    ? params.step("seen")
                    : updates.get(0).frame().step().number();
            session.remember(new Place(playable.params(), step, params.integer("speed", 0, 1_000_000, 0)));
        }
        response.setContentType("text/html;charset=UTF-8");
        int length = 0;
        for (FrameUpdate update : updates) {
            byte[] fragment =
                    fragments.render("player/step", update.model(markup)).getBytes(UTF_8);
            response.getOutputStream().write(fragment);
            length += fragment.length;
        }
        if (length <= NOT_WORTH_COMPRESSING) {
            response.setHeader("Content-Encoding", "identity");
        }
    }

    /** Nobody reads so many entries while they play. */
    private static boolean unfolds(Params params, Batch batch) {
        return !batch.isPlayed() && params.flag("unfold");
    }

    private static List<FrameUpdate> updates(Replay replay, Cursor cursor, Params params, Batch batch) {
        SideFrames side = new SideFrames(replay, params, cursor);
        int from = cursor.seek(params.step("shown")).step().number();
        Sight shown = new Sight(
                from,
                Viewport.of(cursor, params, "shown-window"),
                LayerChoice.read(params, "shown-layer", cursor).at(cursor));
        Board before = cursor.board(shown.window(), shown.layer());
        // A request for neighbours comes back to where it began, and need not paint that board twice.
        Map<Sight, Board> painted = batch.then().isEmpty() ? Map.of() : Map.of(shown, before);
        LayerChoice layer = LayerChoice.read(params, LayerChoice.LAYER, cursor);
        LayerStrips strips =
                params.has(LayerChoice.LAYER) && cursor.view().isLayered() ? new LayerStrips(params, cursor) : null;
        String note = Jump.follow(params, cursor);
        List<FrameUpdate> updates = new ArrayList<>();
        int[] steps = batch.steps(cursor.step().number(), cursor.trace().total());
        for (int step : steps) {
            Window window = Viewport.of(cursor.seek(step), params, "window");
            Sight sight = new Sight(step, window, layer.at(cursor));
            Board after = painted.containsKey(sight) ? painted.get(sight) : cursor.board(window, sight.layer());
            // The changes stand for the cells, since a batch of whole boards would be megabytes.
            Frame frame = cursor.frame(new Window(window.top(), window.left(), 0, 0), layer.at(cursor));
            if (unfolds(params, batch)) {
                frame = frame.withPanels(cursor.view().readUnfoldedPanels());
            }
            SideFrames.Change beside = side.next(cursor, updates.size(), steps.length);
            LayerStrip strip =
                    strips != null && LayerStrips.isDue(updates.size(), steps.length) ? strips.at(cursor) : null;
            updates.add(new FrameUpdate(
                    from,
                    frame,
                    Changes.between(before, after),
                    beside,
                    strips == null ? null : layer.id(),
                    strip,
                    note));
            from = step;
            before = after;
        }
        return updates;
    }

    @GetMapping("/step/rows")
    void rows(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Replay replay = lease.replay(playables.find(params, session), Footprint.LITTLE.withSideView());
        String rows = replay.read(cursor -> TableView.earlier(cursor.seek(params.step("step"))));
        response.setContentType("text/html;charset=UTF-8");
        response.getOutputStream().write(rows.getBytes(UTF_8));
    }

    @GetMapping("/listing")
    String listing(Params params, SolverSession session, Lease lease, Model model) {
        Playable playable = playables.findForUsualPlayer(params, session);
        Language language = session.language(params);
        Replay replay = lease.replay(playable, Footprint.LITTLE);
        String query = playable.params().query();
        model.addAttribute(
                "code",
                replay.read(
                        cursor -> CodeView.of(replay.listings(), language, cursor.seek(params.step("step")), query)));
        return "player/code :: code";
    }
}
