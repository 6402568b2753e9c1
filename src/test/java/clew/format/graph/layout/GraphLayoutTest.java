package clew.format.graph.layout;

import static org.assertj.core.api.Assertions.assertThat;

import clew.draw.GraphGeometry;
import clew.format.MazeReader;
import clew.format.reading.ReadOptions;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import java.awt.BasicStroke;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphLayoutTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 40, 200})
    void everyNameAndCostIsShownAndNoneLiesOnAnother(int size) {
        Graph graph = GraphLayout.arranged(random(size), 0, size - 1);
        GraphGeometry geometry = new GraphGeometry(graph);
        List<Rectangle2D> boxes = new ArrayList<>();
        graph.cells().forEach(node -> boxes.add(geometry.box(node).getFrame()));
        IntStream.range(0, graph.edges().size())
                .forEach(edge -> geometry.costBox(edge).ifPresent(boxes::add));

        assertThat(boxes).hasSize(size + graph.edges().size()).allMatch(geometry.bounds()::contains);
        for (int box = 0; box < boxes.size(); box++) {
            assertThat(boxes.subList(0, box)).noneMatch(boxes.get(box)::intersects);
        }
        assertThat(graph.nodes())
                .allMatch(node -> Math.min(node.place().x(), node.place().y()) >= Graph.MARGIN);
    }

    @Test
    void theSameGraphGetsTheSamePlaces() {
        assertThat(GraphLayout.arranged(random(9), 0, 8)).isEqualTo(GraphLayout.arranged(random(9), 0, 8));
    }

    @Test
    void romaniaFitsTheBoardWithNoCrossingAndNoRoadThroughATown() throws IOException {
        Graph graph = read(Files.readString(Path.of("src/test/resources/inputs/romania.dot")));
        GraphGeometry geometry = new GraphGeometry(graph);

        assertThat(geometry.bounds().getWidth() / geometry.bounds().getHeight()).isBetween(1.0, 1.8);
        for (Graph.Edge edge : graph.edges()) {
            Line2D road = line(graph, edge);
            assertThat(graph.edges())
                    .filteredOn(other -> IntStream.of(edge.from(), edge.to(), other.from(), other.to())
                                    .distinct()
                                    .count()
                            == 4)
                    .noneMatch(other -> road.intersectsLine(line(graph, other)));
            assertThat(graph.cells()
                            .filter(node -> road.intersects(geometry.box(node).getFrame())))
                    .containsExactlyInAnyOrder(edge.from(), edge.to());
        }
    }

    @Test
    void aTreeHangsFromItsStartWithChildrenInOrder() {
        Graph tree = read("{'A': ['C', 'B'], 'C': ['D', 'E']}");

        assertThat(place(tree, "A").y()).isLessThan(place(tree, "C").y());
        assertThat(place(tree, "C").y())
                .isEqualTo(place(tree, "B").y())
                .isLessThan(place(tree, "D").y());
        assertThat(place(tree, "C").x()).isLessThan(place(tree, "B").x());
    }

    @Test
    void aCourseGraphRunsFromLeftToRight() {
        Graph graph = read("S -> A 1\nS -> B 2\nA -> C 1\nB -> C 2\nC -> G 3");

        assertThat(graph.edges())
                .allMatch(edge ->
                        graph.centre(edge.from()).x() <= graph.centre(edge.to()).x());
    }

    @Test
    void givenPlacesAreKeptAndAnEdgeBowsRoundANodeInItsWay() {
        Graph graph =
                read("graph { a [pos=\"0,0\"]; b [pos=\"216,0\"]; c [pos=\"432,0\"]; d [pos=\"0,216!\"]; a -- c }");

        assertThat(graph.cells().mapToObj(graph::centre))
                .containsExactly(new Point(1, 4), new Point(4, 4), new Point(7, 4), new Point(1, 1));
        GraphGeometry geometry = new GraphGeometry(graph);
        assertThat(new BasicStroke(0.05f)
                        .createStrokedShape(geometry.path(0))
                        .intersects(geometry.box(1).getFrame()))
                .isFalse();
    }

    @Test
    void nodesThatAreGivenOnePlaceAreMovedApart() {
        GraphGeometry geometry = new GraphGeometry(read("graph { node [pos=\"5,5\"]; a -- b }"));

        assertThat(geometry.box(0).intersects(geometry.box(1).getFrame())).isFalse();
    }

    private static Graph random(int size) {
        Random random = new Random(size);
        boolean directed = size % 2 == 0;
        List<Graph.Node> nodes = IntStream.range(0, size)
                .mapToObj(node ->
                        new Graph.Node("W".repeat(random.nextInt(size % 3 * 4 + 1)) + node, 0, new Point(0, 0)))
                .toList();
        List<Graph.Edge> edges = IntStream.range(0, 3 * size / 2)
                .mapToObj(edge -> List.of(random.nextInt(size), random.nextInt(size)))
                .filter(ends -> !ends.get(0).equals(ends.get(1)))
                .map(ends -> directed ? ends : ends.stream().sorted().toList())
                .distinct()
                .map(ends -> new Graph.Edge(ends.get(0), ends.get(1), Cost.of((5 + random.nextInt(400)) / 4.0)))
                .toList();
        return new Graph(nodes, edges, directed);
    }

    private static Graph read(String text) {
        return (Graph) MazeReader.read(text, ReadOptions.DEFAULT).maze().shape();
    }

    private static Point place(Graph graph, String name) {
        return graph.centre(graph.node(name));
    }

    private static Line2D line(Graph graph, Graph.Edge edge) {
        Point from = graph.centre(edge.from());
        Point to = graph.centre(edge.to());
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }
}
