/** Clew shows how maze algorithms work, one step at a time. */
@NullMarked
package clew;

import org.jspecify.annotations.NullMarked;
