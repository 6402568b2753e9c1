/** The parameters that decide a run. */
@NullMarked
package clew.run.address;

import org.jspecify.annotations.NullMarked;
