package clew.web.animation;

import clew.draw.FittedBoard;
import clew.draw.Picture;
import clew.draw.Slide;
import clew.draw.Still;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.replay.LayerChoice;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.shape.Shape;
import clew.view.Cursor;
import clew.view.Frame;
import clew.web.player.Home;
import java.util.List;

/** One run as the player shows it, in the layer and the window that the request names. */
record RunFootage(Playable playable, Replay replay, Params request) implements Footage {
    @Override
    public Home home() {
        return new Home(playable.title(), playable.path(), playable.page());
    }

    @Override
    public Params params() {
        return playable.params().and(request.only(List.of(LayerChoice.LAYER, "window")));
    }

    @Override
    public String id() {
        return replay.trace().program().id();
    }

    @Override
    public int total() {
        return replay.trace().total();
    }

    @Override
    public Shape shape() {
        return replay.shape();
    }

    @Override
    public int boards() {
        return 1;
    }

    @Override
    public Still still(int step) {
        return replay.read(cursor -> {
            Frame frame = frame(cursor, step);
            Still.Pane pane = new Still.Pane(playable.title(), FittedBoard.of(frame.board(), cursor.view()), "");
            return new Still(List.of(pane), frame.caption(), frame.step().number(), frame.total());
        });
    }

    /** The cursor is borrowed for each slide, so that others can step through the same run in between. */
    @Override
    public Picture slide(int step) {
        return new Picture(
                WIDTH,
                HEIGHT,
                playable.title(),
                surface -> replay.read(cursor -> {
                    new Slide(playable.title(), frame(cursor, step), cursor.view())
                            .picture()
                            .drawing()
                            .accept(surface);
                    return step;
                }));
    }

    private Frame frame(Cursor cursor, int step) {
        return cursor.seek(step)
                .frame(
                        Viewport.of(cursor, request, "window"),
                        LayerChoice.read(request, LayerChoice.LAYER, cursor).at(cursor));
    }
}
