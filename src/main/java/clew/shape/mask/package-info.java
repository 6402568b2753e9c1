/** Masks, and how one is laid on a tiling to give a connected part of it. */
@NullMarked
package clew.shape.mask;

import org.jspecify.annotations.NullMarked;
