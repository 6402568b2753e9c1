package clew.web.home;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Walls;
import clew.run.address.MazeSource;
import clew.shape.TilingKind;
import clew.testing.WebTest;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Maze menu describes the maze on screen, wherever that came from. */
class MazeMenuTest extends WebTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "seed=804 | Square, 20 × 20, Backtracker, seed 804",
                "seed=1&rows=4&cols=5&walls=block | Square with blocks, 4 × 5 rooms in 9 × 11 cells, Backtracker, seed 1",
                "seed=1&generator=caves | Square with blocks, 20 × 20 rooms in 41 × 41 cells, Caves, seed 1",
                "seed=1&shape=round&rows=4&loops=50 | Round, 4 rings, Backtracker, seed 1, loops",
                "seed=1&shape=hex&mask=heart | Hexagons, 20 × 20, heart, Backtracker, seed 1",
                "seed=1&rows=8&cols=8&keys=2&terrain=30 | Square, 8 × 8, Backtracker, seed 1, terrain, 2 keys"
            })
    void aGeneratedMaze(String query, String summary) {
        assertThat(html(get("/?" + query)).select("#maze-summary").text()).isEqualTo(summary);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SQUARE | THIN | Square, 6 × 7, opened or drawn",
                "SQUARE | BLOCK | Square with blocks, 13 × 15 cells, opened or drawn",
                "TRIANGLE | THIN | Triangles, 6 × 7, opened or drawn"
            })
    void aMazeInALinkFillsTheFieldsThatWouldMakeOneLikeIt(TilingKind kind, Walls walls, String summary) {
        MazeSource own = MazeSource.of(new Recipe(Generator.BACKTRACKER, kind.of(6, 7), 1, walls).make());
        Document page = html(get("/?" + own.params().query()));

        assertThat(page.select("#maze-summary").text()).isEqualTo(summary);
        assertThat(page.select("#run-form [name=shape] [selected]").val()).isEqualTo(kind.id());
        assertThat(page.select("#run-form [name=walls] [value=block][selected]"))
                .hasSize(walls == Walls.BLOCK ? 1 : 0);
        assertThat(page.select("#run-form [name=rows], #run-form [name=cols]").eachAttr("value"))
                .containsExactly("6", "7");
        assertThat(page.select("#walk-this").attr("href"))
                .isEqualTo("/walk?" + own.params().query());
    }

    @Test
    void aGraph() {
        assertThat(html(get("/?" + ShapesTest.GRAPH)).select("#maze-summary").text())
                .matches("Graph, \\d nodes, \\d (one-way )?edges");
    }
}
