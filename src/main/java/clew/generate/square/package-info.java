/** The generators that need square cells, and how rooms become blocks there. */
@NullMarked
package clew.generate.square;

import org.jspecify.annotations.NullMarked;
