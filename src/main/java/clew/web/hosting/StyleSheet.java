package clew.web.hosting;

import clew.run.replay.Viewport;
import clew.run.walk.WalkAddress;
import clew.trace.listing.Resources;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The styles that every page has, as one file without comments or indents. Sent so, they take little more than half the bytes. */
@Controller
class StyleSheet {
    /** In the order of the cascade. */
    private static final List<String> SHARED = List.of(
            "theme",
            "site",
            "controls",
            "toolbar",
            "board",
            "thread",
            "marks",
            "axes",
            "legend",
            "tints",
            "tiles",
            "graph",
            "rules",
            "player",
            "overview",
            "transport",
            "panels",
            "frontier",
            "layers",
            "listing",
            "table",
            "tree",
            "pointing",
            "ends",
            "share",
            "phone");

    /** A board's size reaches the styles through these, since the Content-Security-Policy allows no style attribute. */
    private static final String BOARD_SIZES = IntStream.rangeClosed(
                    1, Math.max(Viewport.WHOLE_SIDE, WalkAddress.MAX_SIDE))
            .mapToObj(n -> "[data-rows='N']{--rows:N}[data-cols='N']{--cols:N}".replace("N", Integer.toString(n)))
            .collect(Collectors.joining("\n"));

    static final String RULES = SHARED.stream()
            .map(name -> Minifier.minify(Resources.text("static/css/" + name + ".css")))
            .map(rules -> rules.replaceAll("\\s*([{};])\\s*", "$1"))
            .collect(Collectors.joining("", "", BOARD_SIZES));

    @GetMapping(path = "/assets/{version}/clew.css", produces = "text/css;charset=UTF-8")
    ResponseEntity<String> rules() {
        return ResponseEntity.ok().cacheControl(Assets.FOR_GOOD).body(RULES);
    }
}
