package clew.web.player;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.replay.Jump;
import clew.run.replay.LayerChoice;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.run.session.SolverSession.Place;
import clew.trace.listing.Language;
import clew.view.Frame;
import clew.web.side.Tabs;

/** Puts a player on a page. */
public final class Players {
    /** Marks the step requests of the player whose place the session remembers. */
    static final String RESUMABLE = "resumable";

    private Players() {}

    /**
     * A player at the step that the request asks for.
     *
     * @param page the parameters that the page's address should hold besides the step
     */
    public static PlayerView open(
            Playable playable, Replay replay, Params page, Params request, SolverSession session) {
        return open(playable, replay, page, playable.params(), request, session.language(request), 0);
    }

    /** A player whose address is its run's, and to which the user can come back. */
    public static PlayerView openResumable(Playable playable, Replay replay, Params request, SolverSession session) {
        Params run = playable.params();
        int speed = session.place()
                .filter(place -> place.run().equals(run))
                .map(Place::speed)
                .orElse(0);
        PlayerView player =
                open(playable, replay, run, run.and(RESUMABLE, true), request, session.language(request), speed);
        session.remember(new Place(run, player.frame().step().number(), speed));
        return player;
    }

    private static PlayerView open(
            Playable playable, Replay replay, Params page, Params steps, Params request, Language language, int speed) {

        String runQuery = playable.params().query();
        return replay.read(cursor -> {
            String note = Jump.follow(request, cursor);
            Frame frame = cursor.frame(
                    Viewport.of(cursor, request, "window"),
                    LayerChoice.read(request, LayerChoice.LAYER, cursor).at(cursor));
            return new PlayerView(
                    runQuery,
                    frame,
                    replay.shape(),
                    BoardView.of("maze", frame.board(), cursor.view()),
                    new TransportView(
                            page,
                            "/step?" + steps.query(),
                            frame.step().number(),
                            frame.total(),
                            replay.marks(),
                            speed),
                    CodeView.of(replay.listings(), language, cursor, runQuery),
                    Tabs.of(replay, request, cursor),
                    BoardView.legend(cursor.view()),
                    note,
                    Viewport.isWindowed(replay.shape()) ? replay.summary().overviewKey() : "",
                    RulesView.of(playable, page, request, cursor));
        });
    }
}
