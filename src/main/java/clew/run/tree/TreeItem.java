package clew.run.tree;

/** Something that has a place in a piece of the tree. */
sealed interface TreeItem {

    record Node(int node) implements TreeItem {}

    /** The way from the root down to a node, folded. */
    record Ancestors(int node) implements TreeItem {}

    /** Some of a node's children with all below them: the nodes from {@code first} up to but not including {@code end}. */
    record Fold(int parent, int first, int end) implements TreeItem {}
}
