/** The generators that work on any tiling, one small class each, and what all generators share. */
@NullMarked
package clew.generate;

import org.jspecify.annotations.NullMarked;
