package clew.web.player;

import clew.run.address.Params;

/**
 * The page that a run belongs on, and what the run is called, for a player that is shown away from it.
 *
 * @param path from the application's root
 * @param params the page's parameters, but for the step
 */
public record Home(String title, String path, Params params) {
    public String link(int step) {
        return path + "?" + params.and("step", step).query();
    }
}
