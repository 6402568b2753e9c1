/** The masks that users bring: a word, and a picture. */
@NullMarked
package clew.format.mask;

import org.jspecify.annotations.NullMarked;
