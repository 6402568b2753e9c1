package clew.web.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class GalleryTest extends WebTest {
    @Test
    void eachExampleOpensABoard() {
        List<String> links = html(get("/?seed=1")).select("#gallery a").eachAttr("href");

        assertThat(links).hasSize(6).doesNotHaveDuplicates();
        for (String link : links) {
            HttpResponse<String> answer = get(link);
            assertThat(answer.statusCode()).as(link).isEqualTo(200);
            assertThat(html(answer).select("main [data-state]")).as(link).isNotEmpty();
        }
    }

    @Test
    void thePicturesAreSmall() throws IOException {
        List<String> sources = html(get("/?seed=1")).select("#gallery img").eachAttr("src");
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (String source : sources) {
            HttpResponse<String> picture = get(source);
            assertThat(picture.body()).startsWith("<svg").contains("<path");
            try (GZIPOutputStream gzip = new GZIPOutputStream(all)) {
                gzip.write(picture.body().getBytes(UTF_8));
            }
        }

        assertThat(sources).hasSize(6);
        assertThat(all.size()).isLessThan(12_000);
    }

    @Test
    void anUnknownPictureIsNotFound() {
        assertThat(get("/assets/any/gallery/nothing.svg").statusCode()).isEqualTo(404);
    }
}
