/** Reading the input of a well-known problem, whose legend is known beforehand. */
@NullMarked
package clew.format.problem;

import org.jspecify.annotations.NullMarked;
