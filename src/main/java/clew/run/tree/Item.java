package clew.run.tree;

/** Something that has a place in a piece of the tree. */
sealed interface Item {

    record Node(int node) implements Item {}

    /** The way from the root down to a node, folded. */
    record Ancestors(int node) implements Item {}

    /** Some of a node's children with all below them: the nodes from {@code first} up to but not including {@code end}. */
    record Fold(int parent, int first, int end) implements Item {}
}
