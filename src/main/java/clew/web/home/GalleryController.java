package clew.web.home;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.learn.gallery.Showcase;
import clew.web.hosting.Assets;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** The pictures of the first page's examples. They are drawn once, and each has its own digest for a version. */
@Controller
class GalleryController {
    /** An example with its picture, which is at {@code source}. */
    public record Card(Showcase example, String source, String svg) {}

    private final List<Card> cards =
            Showcase.all().stream().map(GalleryController::card).toList();

    private static Card card(Showcase example) {
        byte[] svg = example.picture().svg();
        String version = DigestUtils.md5DigestAsHex(svg).substring(0, 12);
        return new Card(example, "/assets/" + version + "/gallery/" + example.id() + ".svg", new String(svg, UTF_8));
    }

    List<Card> cards() {
        return cards;
    }

    @GetMapping(path = "/assets/{version}/gallery/{example}.svg", produces = "image/svg+xml")
    ResponseEntity<byte[]> picture(@PathVariable String example) {
        return cards.stream()
                .filter(card -> card.example().id().equals(example))
                .findFirst()
                .map(card -> ResponseEntity.ok()
                        .cacheControl(Assets.FOR_GOOD)
                        .body(card.svg().getBytes(UTF_8)))
                .orElseGet(() -> ResponseEntity.notFound().build());
    }
}
