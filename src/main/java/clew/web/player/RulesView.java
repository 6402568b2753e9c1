package clew.web.player;

import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.address.RuleParameters;
import clew.run.address.Watch;
import clew.space.Marking;
import clew.space.Problem;
import clew.view.Cursor;
import clew.view.Layers;
import org.jspecify.annotations.Nullable;

/**
 * What the player shows of a search's rules.
 *
 * @param words empty in a plain maze
 * @param strip null unless a cell can be several states
 * @param backdrop what the strip's pictures have in common, as SVG
 * @param switchLink the same page with the other marking; empty if the solver can mark only states
 */
public record RulesView(
        String words, @Nullable LayerStrip strip, String backdrop, boolean marksCells, String switchLink) {
    static RulesView of(Playable playable, Params page, Params request, Cursor cursor) {
        Layers layers = cursor.view().layers().orElse(null);
        if (layers == null) {
            return new RulesView("", null, "", false, "");
        }
        Problem problem = layers.states().problem();
        String words = String.join(" ", problem.ruleWords());
        if (!cursor.view().isLayered()) {
            return new RulesView(words, null, "", false, "");
        }
        LayerStrips strips = new LayerStrips(request, cursor);
        boolean marksCells = problem.rules().marksCells();
        String mark = RuleParameters.MARK.name();
        Params other = page.without(mark).andUnless(mark, marksCells ? "" : Marking.CELLS.id(), "");
        Address address = playable.address();
        boolean offered = address != null
                && address.watch() == Watch.SOLVER
                && address.options().solver().canMarkCells();
        return new RulesView(
                words, strips.at(cursor), strips.backdrop(), marksCells, offered ? "?" + other.query() : "");
    }

    public boolean layered() {
        return strip != null;
    }
}
