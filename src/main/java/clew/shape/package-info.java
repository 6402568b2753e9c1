/** Cells and what lies beside each: the square, the other tilings, masks and graphs. */
@NullMarked
package clew.shape;

import org.jspecify.annotations.NullMarked;
