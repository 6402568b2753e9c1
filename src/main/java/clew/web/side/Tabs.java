package clew.web.side;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Indexer;
import clew.run.replay.Replay;
import clew.view.Cursor;
import clew.view.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tabs of a player's code card.
 *
 * @param offered Code and the side views that the run has
 * @param usual the one that is shown where an address names none
 * @param html the chosen side view at the player's step, or nothing for Code
 * @param frontiers how many of the run's panels, from the first, its table repeats
 */
public record Tabs(List<Tab> offered, String usual, String chosen, String html, int frontiers) {

    private static final String CODE = "code";
    private static final List<SideView<?>> VIEWS = List.of(new TreeView(), new TableView());

    public record Tab(String id, String title, String hint) {}

    /** A run, with the index of the side view that the request asks for. */
    public static Replay replay(Lease lease, Playable playable, Params request, Footprint answer) {
        Optional<Replay> plain = Optional.of(lease.replay(playable, answer));
        Optional<SideView<?>> side = plain.get().read(cursor -> wanted(request, cursor.view()));
        plain = plain.filter(replay -> side.isEmpty()); // a second call on the lease lets go of the run
        return plain.orElseGet(() -> lease.indexed(playable, side.orElseThrow().indexer(), answer.withSideView()));
    }

    /** The tabs at the cursor's step. A run that lacks the view asked for shows its code. */
    public static Tabs of(Replay replay, Params request, Cursor cursor) {
        View view = cursor.view();
        Stream<Tab> others = VIEWS.stream()
                .filter(side -> side.isOffered(view))
                .map(side -> new Tab(side.id(), side.title(), side.hint(view)));
        List<Tab> offered =
                Stream.concat(Stream.of(new Tab(CODE, "Code", "")), others).toList();
        int frontiers = view.hasTable() ? view.table().frontiers().size() : 0;
        return wanted(request, view)
                .flatMap(side -> paint(side, replay, cursor)
                        .map(sheet -> new Tabs(offered, usual(view), side.id(), sheet.html(), frontiers)))
                .orElseGet(() -> new Tabs(offered, usual(view), CODE, "", frontiers));
    }

    private static String usual(View view) {
        return VIEWS.stream()
                .filter(side -> side.opensFirst(view))
                .map(SideView::id)
                .findFirst()
                .orElse(CODE);
    }

    /** Empty for the code. */
    static Optional<SideView<?>> wanted(Params request, View view) {
        String[] ids =
                Stream.concat(Stream.of(CODE), VIEWS.stream().map(SideView::id)).toArray(String[]::new);
        String id = request.choice("tab", ids, String::valueOf).orElseGet(() -> usual(view));
        return VIEWS.stream()
                .filter(side -> side.id().equals(id) && side.isOffered(view))
                .findFirst();
    }

    /** Empty if the run has no index for the view. */
    static <T extends Indexer.Index> Optional<Sheet> paint(SideView<T> side, Replay replay, Cursor cursor) {
        return replay.index(side.indexer()).map(index -> side.paint(index, cursor));
    }

    public boolean showsCode() {
        return chosen.equals(CODE);
    }

    /** Whether a form must name the tab to come back to it. */
    public boolean needsNaming() {
        return !showsCode() || !chosen.equals(usual);
    }

    public String hint() {
        return offered.stream().filter(tab -> tab.id.equals(chosen)).findFirst().orElseThrow().hint;
    }
}
