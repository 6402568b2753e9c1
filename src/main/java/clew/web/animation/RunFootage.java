package clew.web.animation;

import clew.draw.FittedBoard;
import clew.draw.Picture;
import clew.draw.SampledBoard;
import clew.draw.Slide;
import clew.draw.Still;
import clew.draw.StillBoard;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.replay.LayerChoice;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.shape.Shape;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Panel;
import clew.view.Window;
import clew.web.player.Home;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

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
        return still(step, cursor -> FittedBoard.of(cursor.board(window(cursor), layer(cursor)), cursor.view()));
    }

    @Override
    public Still fromAfar(int step) {
        return Viewport.isWindowed(shape()) && !request.has("window")
                ? still(step, cursor -> new SampledBoard(cursor, layer(cursor)))
                : still(step);
    }

    private Still still(int step, Function<Cursor, StillBoard> board) {
        return replay.read(cursor -> {
            Still.Pane pane = new Still.Pane(playable.title(), board.apply(cursor.seek(step)), "");
            return new Still(List.of(pane), cursor.caption(), cursor.step().number(), total());
        });
    }

    @Override
    public List<String> slideExtras() {
        List<Panel> panels = replay.read(
                cursor -> cursor.seek(1).frame(window(cursor), layer(cursor)).panels());
        return Stream.of(
                        Stream.of("variables"),
                        panels.stream().map(panel -> panel.form().id()),
                        Stream.of("legend"))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    /** The cursor is borrowed for each slide, so that others can step through the same run in between. */
    @Override
    public Picture slide(int step) {
        return new Picture(
                WIDTH,
                HEIGHT,
                playable.title(),
                surface -> replay.read(cursor -> {
                    Frame frame = cursor.seek(step).frame(window(cursor), layer(cursor));
                    new Slide(playable.title(), frame, cursor.view())
                            .picture()
                            .drawing()
                            .accept(surface);
                    return step;
                }));
    }

    private Window window(Cursor cursor) {
        return Viewport.of(cursor, request, "window");
    }

    private int layer(Cursor cursor) {
        return LayerChoice.read(request, LayerChoice.LAYER, cursor).at(cursor);
    }
}
