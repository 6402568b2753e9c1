/** A run's search tree: its nodes, the pieces in which a large one is shown, and their layout. */
@NullMarked
package clew.run.tree;

import org.jspecify.annotations.NullMarked;
