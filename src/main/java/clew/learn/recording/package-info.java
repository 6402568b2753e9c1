/** A student's own program, as a runner recorded it, shown on its maze. */
@NullMarked
package clew.learn.recording;

import org.jspecify.annotations.NullMarked;
