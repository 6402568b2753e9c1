package clew.web.home;

import static org.assertj.core.api.Assertions.assertThat;

import clew.bench.load.FirstPage;
import clew.testing.WebTest;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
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
        List<Integer> sizes = FirstPage.load(port).entrySet().stream()
                .filter(file -> file.getKey().matches(".*/gallery/.*svg"))
                .map(Map.Entry::getValue)
                .toList();

        assertThat(sizes).hasSize(6);
        assertThat(sizes.stream().mapToInt(size -> size).sum()).isLessThan(12_000);
    }

    @Test
    void anUnknownPictureIsNotFound() {
        assertThat(get("/assets/any/gallery/nothing.svg").statusCode()).isEqualTo(404);
    }
}
