/** Finds legible places for the nodes of a graph. The same graph always gets the same places. */
@NullMarked
package clew.format.graph.layout;

import org.jspecify.annotations.NullMarked;
