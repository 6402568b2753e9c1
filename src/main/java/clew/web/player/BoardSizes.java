package clew.web.player;

import clew.run.replay.Viewport;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** Hands a board's size to the style sheet, since the Content-Security-Policy allows no style attribute. */
@Controller
public class BoardSizes {
    public static final String RULES = IntStream.rangeClosed(1, Viewport.WHOLE_SIDE)
            .mapToObj(n -> "[data-rows='N']{--rows:N}[data-cols='N']{--cols:N}".replace("N", Integer.toString(n)))
            .collect(Collectors.joining("\n"));

    @GetMapping(path = "/assets/{version}/board-sizes.css", produces = "text/css")
    ResponseEntity<String> sizes() {
        return ResponseEntity.ok()
                .cacheControl(
                        CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable())
                .body(RULES);
    }
}
