/** A run, from its address to the recording that is shown. */
@NullMarked
package clew.run;

import org.jspecify.annotations.NullMarked;
