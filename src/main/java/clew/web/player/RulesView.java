package clew.web.player;

import clew.view.View;

/**
 * What the player says of a search's rules.
 *
 * @param words empty in a plain maze
 * @param layered whether a cell can be several states
 */
public record RulesView(String words, boolean layered) {
    static RulesView of(View view) {
        return view.layers()
                .map(layers -> new RulesView(
                        String.join(" ", layers.states().problem().ruleWords()),
                        layers.states().isLayered()))
                .orElse(new RulesView("", false));
    }
}
