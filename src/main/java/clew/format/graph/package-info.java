/** Reads graphs in the forms in which courses write them. */
@NullMarked
package clew.format.graph;

import org.jspecify.annotations.NullMarked;
