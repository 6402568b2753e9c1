package clew.web.home;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the first page says beside the player holds under the rules in force. */
class FactsTest extends WebTest {
    private static final String RUN = "generator=scatter&rows=15&cols=15&seed=9&solver=astar&diagonals=true&order=ruld";

    @Test
    void theComparisonKeepsTheRules() {
        String link = html(get("/?" + RUN)).select(".onward-link a").attr("href");

        assertThat(link).contains("diagonals=true", "order=ruld");
        assertThat(html(get(link)).select("#results tr:contains(A*) td").get(1).text())
                .startsWith("24.49");
    }

    @Test
    void theSolutionsLengthUsesDiagonals() {
        int fewest = json(get("/api/v1/solve?solver=bfs&" + RUN)).get("path").size();

        assertThat(fewest).isLessThan(29);
        assertThat(html(get("/?" + RUN)).select("#facts").text()).contains("Solution length " + fewest + " cells");
    }

    @ParameterizedTest
    @CsvSource({
        "distances, The finished distance map, true",
        "solver, How the search ends, true",
        "generator, The finished maze, false"
    })
    void theOverviewsCaptionSaysWhatItShows(String watch, String caption, boolean coloured) throws IOException {
        String run = "rows=130&cols=130&seed=1&watch=" + watch;
        byte[] png = send(
                        HttpRequest.newBuilder(URI.create(url("/overview.png?" + run))),
                        HttpResponse.BodyHandlers.ofByteArray())
                .body();
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        // Inside the ends' marks, a maze alone has a few greys, and the scale has hundreds of colours.
        long colours = Arrays.stream(image.getRGB(20, 20, 480, 480, null, 0, 480))
                .distinct()
                .count();

        assertThat(html(get("/?" + run)).select("#overview figcaption").text()).startsWith(caption);
        assertThat(colours > 50).isEqualTo(coloured);
    }

    @Test
    void theDarkOverviewHasTheDarkBoardsColours() throws IOException {
        String dark = html(get("/?rows=102&cols=102&seed=1&watch=distances"))
                .select("#overview source")
                .attr("srcset");
        byte[] png = send(HttpRequest.newBuilder(URI.create(url(dark))), HttpResponse.BodyHandlers.ofByteArray())
                .body();
        int[] pixels = ImageIO.read(new ByteArrayInputStream(png)).getRGB(0, 0, 510, 510, null, 0, 510);
        String theme = Files.readString(Path.of("src/main/resources/static/css/theme.css"))
                .split("prefers-color-scheme", -1)[1];

        assertThat(Arrays.stream(pixels).distinct().mapToObj(rgb -> "#%06x".formatted(rgb & 0xffffff)))
                .anyMatch(colour -> theme.contains("--wave3: " + colour))
                .anyMatch(colour -> theme.contains("--thread: " + colour));
    }

    @ParameterizedTest
    @CsvSource({
        "matrix, seed=1, false",
        "map, seed=1, false",
        "text, seed=1, true",
        "text, generator=scatter&density=100, false"
    })
    void aFileIsNamedSolvedOnlyIfItShowsARoute(String format, String maze, boolean solved) {
        HttpResponse<String> file = get("/export?solution=true&format=" + format + "&" + maze);

        assertThat(file.headers()
                        .firstValue("Content-Disposition")
                        .orElseThrow()
                        .contains("-solved"))
                .isEqualTo(solved);
        assertThat(file.headers().firstValue("Clew-Warnings").isPresent()).isEqualTo(maze.contains("scatter"));
    }
}
