/** A run's address and description, its replay, comparisons and the solver session. */
@NullMarked
package clew.play;

import org.jspecify.annotations.NullMarked;
