package clew.web.animation;

import clew.draw.ComparisonSlide;
import clew.draw.FittedBoard;
import clew.draw.LegendDrawing;
import clew.draw.Picture;
import clew.draw.Still;
import clew.run.address.Params;
import clew.run.compare.Comparison;
import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.shape.Shape;
import clew.view.Frame;
import clew.view.Window;
import clew.web.compare.CompetitorFrame;
import clew.web.player.Home;
import java.util.List;
import java.util.function.UnaryOperator;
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
        // As on the page, small boards go without numbers, since no caption names a cell.
        return still(step, FittedBoard::withoutNumbers);
    }

    private Still still(int step, UnaryOperator<FittedBoard> finish) {
        List<Still.Pane> panes = IntStream.range(0, boards())
                .mapToObj(i -> pane(i, step, finish))
                .toList();
        return new Still(panes, race.caption(step), step, total());
    }

    @Override
    public List<String> slideExtras() {
        return List.of("legends");
    }

    @Override
    public Picture slide(int step) {
        return new Picture(WIDTH, HEIGHT, home().title(), surface -> {
            List<LegendDrawing> legends = race.competitors().stream()
                    .map(each -> each.replay().read(cursor -> LegendDrawing.of(cursor.view(), Window.whole(shape()))))
                    .toList();
            new ComparisonSlide(still(step, UnaryOperator.identity()), legends).draw(surface);
        });
    }

    private Still.Pane pane(int index, int step, UnaryOperator<FittedBoard> finish) {
        Competitor competitor = race.competitors().get(index);
        return competitor.replay().read(cursor -> {
            List<Frame.Variable> counts =
                    CompetitorFrame.of(race, index, step, cursor).counts();
            // The last count is the answer, which a solver that is still at work does not have.
            String note = counts.stream()
                    .limit(counts.size() - (competitor.isDoneAt(step) ? 0 : 1))
                    .map(count -> count.name() + " " + count.value())
                    .collect(Collectors.joining("  ·  "));
            FittedBoard board = FittedBoard.of(cursor.board(Window.whole(shape())), cursor.view());
            return new Still.Pane(comparison.titles().get(index), finish.apply(board), note);
        });
    }
}
