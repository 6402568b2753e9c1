/** A person's walk through a maze, replayed as a search. */
@NullMarked
package clew.solve.walk;

import org.jspecify.annotations.NullMarked;
