package clew.web.animation;

import clew.draw.FittedBoard;
import clew.draw.Picture;
import clew.draw.Still;
import clew.run.address.Params;
import clew.run.compare.Comparison;
import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.shape.Shape;
import clew.view.Window;
import clew.web.compare.CompetitorFrame;
import clew.web.player.Home;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A comparison's boards side by side, each with its counts. */
record RaceFootage(Comparison comparison, Race race) implements Footage {
    @Override
    public Home home() {
        return new Home(String.join(" vs ", comparison.titles()), "/compare", params());
    }

    @Override
    public Params params() {
        return comparison.params();
    }

    @Override
    public String id() {
        return "comparison";
    }

    @Override
    public int total() {
        return race.total();
    }

    @Override
    public Shape shape() {
        return race.competitors().get(0).replay().shape();
    }

    @Override
    public int boards() {
        return race.competitors().size();
    }

    @Override
    public Still still(int step) {
        return new Still(
                IntStream.range(0, boards()).mapToObj(i -> pane(i, step)).toList(), race.caption(step), step, total());
    }

    @Override
    public Picture slide(int step) {
        return new Picture(
                WIDTH,
                HEIGHT,
                home().title(),
                surface -> still(step).picture(WIDTH, HEIGHT, 2).drawing().accept(surface));
    }

    private Still.Pane pane(int index, int step) {
        Competitor competitor = race.competitors().get(index);
        return competitor.replay().read(cursor -> {
            String counts = CompetitorFrame.of(race, index, step, cursor).counts().stream()
                    .map(count -> count.name() + " " + count.value())
                    .collect(Collectors.joining("  ·  "));
            FittedBoard board = FittedBoard.of(cursor.board(Window.whole(shape())), cursor.view());
            return new Still.Pane(comparison.titles().get(index), board, counts);
        });
    }
}
