/** Gives a finished maze keys and doors. */
@NullMarked
package clew.generate.locks;

import org.jspecify.annotations.NullMarked;
