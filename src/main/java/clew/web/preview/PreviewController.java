package clew.web.preview;

import clew.draw.FittedBoard;
import clew.draw.Looks;
import clew.draw.Palette;
import clew.draw.Picture;
import clew.draw.PreviewCard;
import clew.draw.Still;
import clew.draw.StillBoard;
import clew.learn.recording.Analysis;
import clew.learn.recording.display.DrawnLayer;
import clew.learn.recording.display.Snapshot;
import clew.maze.Maze;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.view.Painter;
import clew.web.animation.Footage;
import clew.web.player.Playables;
import clew.web.practice.SmallMazes;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The picture in a link's preview. It follows from its address alone, since a crawler has no session. */
@Controller
class PreviewController {
    static final String PATH = "/preview.png";

    private static final Params SITE = Params.parse("shape=round&rows=18&loops=10&seed=4&solver=bfs");
    private static final Params PROBLEMS = Params.parse("walls=block&rows=13&cols=13&seed=3&loops=40&solver=dfs");

    private final Playables playables;

    PreviewController(Playables playables) {
        this.playables = playables;
    }

    @GetMapping(PATH)
    void picture(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Optional<Invitation> invitation = params.choice(Invitation.PARAMETER, Invitation.values(), Invitation::id);
        byte[] png = invitation
                .map(card -> invite(card, params, session, lease))
                .orElseGet(() -> params.has("recording")
                        ? recorded(playables.find(params, session), params, lease)
                        : step(params, session, lease))
                .png();
        // Without one of these Clew picks a seed. A recording can be deleted, so no cache may keep its picture.
        boolean settled = Stream.of(Invitation.PARAMETER, "seed", "maze", "kept", "lesson")
                .anyMatch(params::has);
        if (settled && !params.has("recording")) {
            response.setHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=86400");
        }
        response.setContentType("image/png");
        response.getOutputStream().write(png);
    }

    private Picture step(Params params, SolverSession session, Lease lease) {
        Footage footage = Footage.order(params, session, playables).lease(lease, Footprint.PREVIEW);
        return PreviewCard.of(footage.still(Math.min(params.step("step"), footage.total())));
    }

    private static Picture recorded(Playable playable, Params params, Lease lease) {
        Replay replay = lease.replay(playable, Footprint.RECORDED_PREVIEW);
        List<DrawnLayer> layers = DrawnLayer.of((Analysis) replay.trace().result());
        return PreviewCard.of(replay.<Still>read(cursor -> {
            cursor.seek(params.step("step"));
            Snapshot shown = Snapshot.of(cursor, layers, Set.of(), Viewport.of(cursor, params, "window"));
            Still.Pane pane = new Still.Pane(playable.title(), FittedBoard.of(shown.board(), cursor.view()), "");
            return new Still(
                    List.of(pane),
                    cursor.caption(),
                    cursor.step().number(),
                    cursor.trace().total());
        }));
    }

    private Picture invite(Invitation invitation, Params params, SolverSession session, Lease lease) {
        StillBoard board = invitation.isPuzzle()
                ? unsolved(SmallMazes.orSample(params), session, lease)
                : solved(invitation == Invitation.SITE ? SITE : PROBLEMS, session, lease);
        return PreviewCard.of(invitation.title, invitation.text, board);
    }

    private static FittedBoard unsolved(Params params, SolverSession session, Lease lease) {
        Maze maze = lease.maze(MazeAddress.parse(params, MazeSource.parse(params, session)), Footprint.PREVIEW);
        return new FittedBoard(
                Looks.of(Painter.of(maze).paint(Viewport.corner(maze.shape())), maze.walls()), Palette.USUAL, false);
    }

    private StillBoard solved(Params run, SolverSession session, Lease lease) {
        Footage footage = Footage.order(run, session, playables).lease(lease, Footprint.PREVIEW);
        return footage.still(footage.total()).panes().get(0).board();
    }
}
