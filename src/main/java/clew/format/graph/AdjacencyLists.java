package clew.format.graph;

import clew.format.graph.Literal.Atom;
import clew.format.graph.Literal.Dictionary;
import clew.format.graph.Literal.Entry;
import clew.format.graph.Literal.Items;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the values of a graph's dictionary as lists of neighbours: names, pairs of a name and a cost, or dictionaries. */
final class AdjacencyLists {
    // The keys under which an edge written as a dictionary gives its far end and its cost.
    static final String TO = "to|target|dst|dest|destination|node|neighbou?r|v";
    static final String COST = "cost|weight|distance|dist|length|w";

    /** @param to null if what is written cannot be read as a neighbour */
    record Neighbour(
            Literal written, @Nullable Literal to, @Nullable Literal cost) {
        /** A pair of numbers read the other way round. */
        Neighbour turned() {
            return written instanceof Items && to != null && to.isNumber() && cost != null && cost.isNumber()
                    ? new Neighbour(written, cost, to)
                    : this;
        }
    }

    private AdjacencyLists() {}

    /** For each node, the names of its neighbours. */
    static List<List<String>> targets(Dictionary graph, boolean costFirst) {
        return graph.entries().stream()
                .map(entry -> neighbours(entry)
                        .map(near -> costFirst ? near.turned() : near)
                        .map(near -> near.to() == null ? "" : near.to().word().text())
                        .toList())
                .toList();
    }

    /** Pairs are a node and then a cost, unless only their second parts name the nodes. */
    static boolean isCostFirst(Dictionary graph) {
        List<String> keys =
                graph.entries().stream().map(entry -> entry.key().word().text()).toList();
        Set<String> known = Set.copyOf(keys);
        List<List<String>> usual = targets(graph, false);
        List<List<String>> turned = targets(graph, true);
        Set<String> nodes = Stream.concat(keys.stream(), usual.stream().flatMap(List::stream))
                .collect(Collectors.toSet());
        // The usual order is still plausible if some nodes have no key: they may lead nowhere. That is believed only if
        // no list is empty and the nodes' numbers have no gap.
        boolean named = nodes.equals(known)
                || (!usual.contains(List.of())
                        && nodes.stream()
                                .allMatch(
                                        name -> name.matches("[0-9]{1,3}") && Integer.parseInt(name) <= nodes.size()));
        return turned.stream().allMatch(known::containsAll)
                && isSimple(keys, turned)
                && !turned.equals(usual)
                && !(named && isSimple(keys, usual));
    }

    /** Whether no list names its own node, or another twice. */
    private static boolean isSimple(List<String> keys, List<List<String>> lists) {
        return IntStream.range(0, keys.size())
                .allMatch(node -> lists.get(node).stream()
                                .filter(name -> !name.equals(keys.get(node)))
                                .distinct()
                                .count()
                        == lists.get(node).size());
    }

    static Stream<Neighbour> neighbours(Entry node) {
        Literal value = node.value();
        boolean cells = node.key() instanceof Items;
        if (value instanceof Atom atom) {
            return !atom.quoted() && atom.text().matches("None|null")
                    ? Stream.empty()
                    : Stream.of(new Neighbour(atom, atom.quoted() ? atom : null, null));
        }
        boolean onePair = value.items().size() == 2
                && value.items().get(0) instanceof Atom name
                && name.quoted()
                && value.items().get(1).isNumber();
        return (value instanceof Items && !onePair ? value.items().stream() : Stream.of(value))
                .flatMap(item -> neighbours(item, cells));
    }

    /** @param cells whether nodes are named by pairs of numbers, so that such a pair is no name and cost */
    private static Stream<Neighbour> neighbours(Literal item, boolean cells) {
        List<Literal> pair = item.items();
        if (item instanceof Dictionary fields) {
            Optional<Literal> to = fields.get(TO + "|name|id")
                    .filter(name -> !name.isNumber()
                            || (fields.get(COST).isPresent()
                                    && fields.get("[uvw]").isEmpty()));
            return to.isPresent() && to.get() instanceof Atom
                    ? Stream.of(new Neighbour(item, to.get(), fields.get(COST).orElse(null)))
                    : fields.entries().stream().map(entry -> new Neighbour(item, entry.key(), cost(entry.value())));
        } else if (item instanceof Atom
                || pair.size() == 1
                || (cells && pair.stream().allMatch(Literal::isNumber))) {
            return Stream.of(new Neighbour(item, item, null));
        } else if (pair.size() != 2) {
            return Stream.of(new Neighbour(item, null, null));
        }
        int name = pair.get(0).isNumber() && !pair.get(1).isNumber() && !(pair.get(1) instanceof Dictionary) ? 1 : 0;
        return Stream.of(new Neighbour(item, pair.get(name), cost(pair.get(1 - name))));
    }

    /** NetworkX keeps the cost among an edge's attributes. */
    static @Nullable Literal cost(Literal value) {
        return value instanceof Dictionary attributes ? attributes.get(COST).orElse(null) : value;
    }
}
