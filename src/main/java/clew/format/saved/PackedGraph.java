package clew.format.saved;

import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A graph's nodes and edges within a link. */
final class PackedGraph {
    private static final Pattern DECIMAL = Pattern.compile("[0-9]{1,7}(\\.[0-9]{1,12})?");

    private PackedGraph() {}

    static void write(Graph graph, DataOutputStream out) throws IOException {
        out.writeBoolean(graph.directed());
        out.writeByte(graph.size());
        for (Graph.Node node : graph.nodes()) {
            out.writeUTF(node.name());
            out.writeUTF(Cost.exact(node.estimate()).toPlainString());
            out.writeInt((int) Math.round(100 * node.place().x()));
            out.writeInt((int) Math.round(100 * node.place().y()));
        }
        out.writeShort(graph.edges().size());
        for (Graph.Edge edge : graph.edges()) {
            out.writeByte(edge.from());
            out.writeByte(edge.to());
            out.writeUTF(Cost.exact(edge.cost()).toPlainString());
        }
    }

    static Graph read(DataInputStream in) throws IOException {
        boolean directed = in.readBoolean();
        List<Graph.Node> nodes = new ArrayList<>();
        for (int left = in.readUnsignedByte(); left > 0; left--) {
            nodes.add(new Graph.Node(in.readUTF(), cost(in), new Point(in.readInt() / 100.0, in.readInt() / 100.0)));
        }
        int count = in.readUnsignedShort();
        if (count > Graph.MAX_EDGES) {
            throw new IOException("Too many edges");
        }
        List<Graph.Edge> edges = new ArrayList<>();
        while (edges.size() < count) {
            edges.add(new Graph.Edge(in.readUnsignedByte(), in.readUnsignedByte(), cost(in)));
        }
        return new Graph(nodes, edges, directed);
    }

    private static long cost(DataInputStream in) throws IOException {
        String text = in.readUTF();
        if (!DECIMAL.matcher(text).matches()) {
            throw new IOException("Not a cost");
        }
        return Cost.of(new BigDecimal(text));
    }
}
