package clew.web.open;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.Samples;
import clew.format.TextFormat;
import clew.format.saved.SaveFile;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.springframework.test.context.TestPropertySource;
import tools.jackson.databind.JsonNode;

/** With a store that takes nothing, every page says so and still hands the user's work back. */
@TestPropertySource(properties = "clew.data=pom.xml/no-folder")
class UnwritableStoreBrowserTest extends BrowserTest {
    private static final String REFUSAL = "the server's store cannot be written to";

    private Maze saved(Runnable click) throws IOException {
        Download download = page.waitForDownload(click);
        return SaveFile.read(Files.readString(download.path())).maze();
    }

    @Test
    void openOffersTheSaveFile() throws IOException {
        Maze maze = Samples.perfect(200, 200, 1);
        open("/open");
        page.setInputFiles(
                "#file",
                new FilePayload(
                        "maze.txt",
                        "text/plain",
                        TextFormat.TEXT.write(maze, List.of()).getBytes(UTF_8)));

        PlaywrightAssertions.assertThat(page.locator("#problem")).containsText(REFUSAL);
        assertThat(saved(() -> button("Download it as a save file").click())).isEqualTo(maze);
    }

    @Test
    void drawStillSolvesAndSaves() throws IOException {
        String generated = "generator=wilson&rows=101&cols=101&seed=1&terrain=100";
        open("/draw?" + generated);
        Maze before = SaveFile.read(get("/export?" + generated).body()).maze();
        page.keyboard().press("1"); // chooses the terrain tool, though the maze does not have the focus
        page.locator("#maze").focus();
        for (String key : List.of("ArrowRight", "ArrowDown", "Space")) {
            page.keyboard().press(key);
        }

        PlaywrightAssertions.assertThat(page.locator("#unkept")).containsText(REFUSAL);
        PlaywrightAssertions.assertThat(page.locator("#caption")).containsText("finds a route");
        PlaywrightAssertions.assertThat(page.locator("#to-player")).isHidden();
        PlaywrightAssertions.assertThat(page.locator("#to-walk")).isHidden();
        assertThat(saved(() -> page.click("#save")))
                .isEqualTo(MazeBuilder.from(before).terrain(102, 1).build());
    }

    @Test
    void checkAndTheApiStillAnswer() {
        String maze = "rows=150&cols=150&seed=1&solver=bfs";
        String visits =
                json(get("/api/v1/solve?visits=true&" + maze)).get("visits").toString();

        Document checked = html(post("/check?" + maze, ("output=" + visits).getBytes(UTF_8)));
        assertThat(checked.select("#verdict").text()).contains("Your run is legal", REFUSAL);
        assertThat(checked.select("#output").text()).isEqualTo(visits);

        JsonNode solved = json(post(
                "/api/v1/solve",
                TextFormat.JSON.write(Samples.perfect(200, 200, 1), List.of()).getBytes(UTF_8)));
        assertThat(solved.get("link").isNull()).isTrue();
        assertThat(solved.get("notes").toString()).contains(REFUSAL);
    }
}
