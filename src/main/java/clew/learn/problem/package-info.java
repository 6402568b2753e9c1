/** The worked examples of the well-known problems. */
@NullMarked
package clew.learn.problem;

import org.jspecify.annotations.NullMarked;
