package clew.web.draw;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.MazeReader;
import clew.format.TextFormat;
import clew.format.reading.ReadOptions;
import clew.format.saved.MazeLink;
import clew.maze.Item;
import clew.maze.Maze;
import clew.run.address.Params;
import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Places are given as row and column, in cells from the top left corner: (0.5, 0.5) is the first cell's centre. */
class DrawBrowserTest extends BrowserTest {
    private static final Pattern RESULTS = Pattern.compile("/draw/result");
    private static final String THIN = """
            +---+---+---+
            | S         |
            +   +   +   +
            |           |
            +   +   +   +
            |         G |
            +---+---+---+
            """;

    @Test
    void aStrokeHasOneEffectEndsOnReleaseAndIsUndoneAtOnce() {
        edit("S...G/..#../.....");
        moveTo(1.5, 0.5);
        page.mouse().down();
        moveTo(1.5, 4.5);
        moveTo(1.5, 1.5);
        awaitMaze("S...G/#####/.....");
        moveTo(1.5, -1.5);
        page.mouse().up();
        moveTo(2.5, 0.5);
        moveTo(2.5, 4.5);
        awaitMaze("S...G/#####/.....");

        button("Undo").click();
        awaitMaze("S...G/..#../.....");
        assertThat(button("Undo")).hasAttribute("aria-disabled", "true");
        page.keyboard().press("Control+Shift+Z");
        awaitMaze("S...G/#####/.....");

        click(1.5, 2.5);
        awaitMaze("S...G/##.##/.....");
        button("Erase").click();
        drag(1.5, 0.5, 1.5, 3.5);
        awaitMaze("S...G/....#/.....");
        page.selectOption("#cost", "7");
        drag(1.5, 2.5, 1.5, 4.5);
        awaitMaze("S...G/..77#/.....");
        Axe.assertPasses(page);
    }

    @Test
    void keysDoorsAndStartsArePlacedAndTheResultFollowsTheRules() {
        Maze hilly = maze("..S#G/#####").withHeights(cell -> cell == 0 ? 1 : 0);
        open("/draw?maze=" + MazeLink.encode(hilly).orElseThrow());
        Locator caption = page.locator("#caption");
        button("Door").click();
        page.selectOption("#lock", "b");
        click(0.5, 3.5);
        assertThat(page.locator("#maze .door.lock-b")).hasCount(1);
        awaitResult();
        assertThat(caption).containsText("No path");

        page.locator("#maze").focus();
        keys("k", "ArrowLeft", "ArrowLeft", "Space");
        assertThat(caption).containsText("6 moves");
        keys("a", "ArrowRight", "Space");
        assertThat(caption).containsText("5 moves");
        assertThat(drawn().starts()).containsExactly(1, 2);
        assertThat(drawn().items()).isEqualTo(Map.of(0, Item.key(1), 3, Item.door(1)));
        assertThat(drawn().height(0)).isEqualTo(1);
        keys("Control+z");
        assertThat(caption).containsText("6 moves");

        page.locator("#rules summary").click();
        page.locator("[name=climb]").fill("0");
        page.locator("[name=climb]").press("Enter");
        assertThat(caption).containsText("No path");
        page.locator("[name=breaks]").fill("many");
        page.locator("[name=breaks]").press("Enter");
        assertThat(caption).containsText("“Walls to break” takes a whole number");
        page.locator("[name=breaks]").fill("3");
        page.locator("[name=breaks]").press("Enter");
        assertThat(page.locator("#maze .broken")).hasCount(3);
        assertThat(page.locator("#save")).hasAttribute("href", Pattern.compile("&breaks=3&climb=0$"));
        Axe.assertPasses(page);
    }

    private Maze drawn() {
        awaitResult();
        String link = (String) page.locator("#to-player").evaluate("link => link.search.slice(1)");
        return MazeLink.decode(Params.parse(link).text("maze").orElseThrow());
    }

    @Test
    void aWallAndAnEndNeverShareACell() {
        edit("S.#../..G..");
        drag(1.5, 2.5, 0.5, 2.5);
        assertThat(page.locator("#note")).hasText("A goal cannot stand on a wall.");
        drag(1.5, 1.5, 1.5, 3.5);
        assertThat(page.locator("#note")).hasText("A wall cannot stand on a goal.");
        awaitMaze("S.#../.#G#.");
        assertThat(page.locator("#caption")).containsText("No path");
        click(1.5, 2.5);
        assertThat(page.locator("#note")).containsText("A wall cannot stand on a goal.");

        button("Start").click();
        click(0.5, 2.5);
        assertThat(page.locator("#note")).hasText("The start cannot stand on a wall.");
        button("Goal").click();
        click(1.5, 2.5);
        assertThat(page.locator("#note")).containsText("A maze needs a goal.");
        click(1.5, 0.5);
        awaitMaze("S.#../G#G#.");
        click(1.5, 2.5);
        awaitMaze("S.#../G#.#.");
    }

    @Test
    void theStartFlungOnToTheGoalSolvesInNoMoves() {
        edit("S.........G");
        drag(0.5, 0.5, 0.5, 10.5);
        assertThat(page.locator("#caption")).containsText("a route of 0 moves");
        assertThat(page.locator("#maze .start")).hasCount(1);
        assertThat(page.locator("#maze .goal")).hasCount(1);
        assertThat(page.locator("#maze .start.goal")).hasCount(1);
        drag(0.5, 10.5, 0.5, 7.5);
        awaitMaze(".......S..G");
    }

    @Test
    void thinWallsAreLaidAlongTheLinesAndRubbedOutAcrossThem() {
        edit(THIN);
        drag(1.1, 0.05, 0.9, 3);
        assertThat(page.locator("#caption")).containsText("No path");
        click(1.5, 2);
        button("Erase").click();
        drag(0.5, 1.5, 1.5, 1.5);
        awaitMaze("""
                +---+---+---+
                | S         |
                +---+   +---+
                |       |   |
                +   +   +   +
                |         G |
                +---+---+---+
                """);
    }

    @Test
    void everythingIsDrawnWithTheKeyboard() {
        edit("S.../..../...G");
        page.locator("#maze").focus();
        keys("ArrowRight", "Space", "Shift+ArrowDown", "ArrowRight", "4", "Enter", "ArrowUp", "g", "Space");
        keys("ArrowLeft", "ArrowLeft", "s", "Shift+ArrowDown");
        awaitMaze(".#G./S#4./...G");
        keys("Control+z");
        awaitMaze("S#G./.#4./...G");

        edit(THIN);
        page.locator("#maze").focus();
        keys("Shift+ArrowRight", "Shift+ArrowDown");
        assertThat(page.locator("#caption")).containsText("No path");
        keys("Shift+ArrowUp");
        assertThat(page.locator("#note")).hasText("The outer wall always stands.");
        keys("Shift+ArrowRight", "Shift+ArrowDown");
        awaitMaze(THIN);
    }

    @Test
    void aFingerDrawsAndACancelledTouchLeavesNothing() {
        page = newUser(phone());
        edit("S...G/...../.....");
        CDPSession screen = page.context().newCDPSession(page);
        touch(screen, "touchStart", point(0.5, 2.5));
        touch(screen, "touchMove", point(1.5, 2.5));
        touch(screen, "touchEnd");
        awaitMaze("S.#.G/..#../.....");
        touch(screen, "touchStart", point(2.5, 2.5));
        awaitMaze("S.#.G/..#../..#..");
        touch(screen, "touchCancel");
        awaitMaze("S.#.G/..#../.....");
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    }

    @Test
    void aLateAnswerIsDroppedAndTheWayOutWaitsForTheLastStroke() {
        prepareToIntercept();
        edit("S...G/...../.....");
        String before = page.url();
        List<Route> held = new ArrayList<>();
        page.route(RESULTS, held::add);
        click(0.5, 2.5);
        click(1.5, 2.5);
        page.locator("#to-player").click();
        page.waitForCondition(() -> held.size() == 1);
        held.get(0).resume();
        page.waitForCondition(() -> held.size() == 2);
        assertThat(page.locator("#maze [data-state=wall]")).hasCount(2);
        assertThat(page.locator("#caption")).containsText("a route of 4 moves");
        assertThat(page.url()).isEqualTo(before);

        held.get(1).resume();
        awaitStep(1);
        page.waitForLoadState();
        press("ArrowRight", 6);
        assertSameAsFresh(page, 7);
        assertThat(page.locator("#maze [data-state=wall]")).hasCount(2);
    }

    @Test
    void theEditedMazeOpensAtItsStepInAnEmbedWithNoCookies() {
        open("/?rows=4&cols=4&seed=1&walls=block&solver=dfs");
        page.getByText("Draw", new Page.GetByTextOptions().setExact(true)).click();
        awaitResult();
        Locator walls = page.locator("#maze [data-state=wall]");
        int count = walls.count();
        click(0.5, 4.5);
        assertThat(page).hasURL(Pattern.compile("/draw\\?maze=.*&solver=dfs$"));
        Page stranger = newUser(laptop());
        stranger.navigate(page.url().replace("/draw?", "/embed?") + "&step=7");
        awaitStep(stranger, 7);
        assertThat(stranger.locator("#maze [data-state=wall]")).hasCount(count - 1);
    }

    @Test
    void aBlankMazeCanBeUndoneAndALostRequestLosesNothing() {
        prepareToIntercept();
        edit("S#G/...");
        page.fill("[name=rows]", "3");
        page.selectOption("[name=walls]", "thin");
        page.route(RESULTS, Route::abort);
        button("Blank maze").click();
        assertThat(page.locator("#notice")).containsText("could not reach");
        page.unroute(RESULTS);
        button("Retry").click();
        awaitMaze(THIN);
        button("Undo").click();
        awaitMaze("S#G/...");
    }

    private static Maze maze(String text) {
        return MazeReader.read(text.replace('/', '\n'), ReadOptions.DEFAULT).maze();
    }

    private void edit(String text) {
        open("/draw?maze=" + MazeLink.encode(maze(text)).orElseThrow());
        awaitResult();
    }

    private void awaitResult() {
        assertThat(page.locator("#maze")).hasAttribute("aria-busy", "false");
    }

    /** The address holds this maze. */
    private void awaitMaze(String text) {
        awaitResult();
        String link = URI.create((String) page.locator("#to-player").evaluate("link => link.href"))
                .getQuery();
        Maze drawn = MazeLink.decode(Params.parse(link).text("maze").orElseThrow());
        assertThat(TextFormat.TEXT.write(drawn, List.of())).isEqualTo(TextFormat.TEXT.write(maze(text), List.of()));
        assertThat(page).hasURL(url("/draw?" + link));
    }

    private double[] point(double row, double col) {
        BoundingBox first = page.locator("#maze i").first().boundingBox();
        return new double[] {first.x + col * first.width, first.y + row * first.height};
    }

    private void moveTo(double row, double col) {
        double[] point = point(row, col);
        page.mouse().move(point[0], point[1]);
    }

    /** In one jump, as the fastest hand would. */
    private void drag(double row, double col, double toRow, double toCol) {
        moveTo(row, col);
        page.mouse().down();
        moveTo(toRow, toCol);
        page.mouse().up();
    }

    private void click(double row, double col) {
        drag(row, col, row, col);
    }

    private void keys(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    private static void touch(CDPSession screen, String type, double... at) {
        String points = at.length == 0 ? "" : "{x:" + at[0] + ",y:" + at[1] + "}";
        screen.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type:" + type + ",touchPoints:[" + points + "]}")
                        .getAsJsonObject());
    }
}
