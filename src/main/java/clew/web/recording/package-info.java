/** Storing what a runner recorded, and playing it. */
@NullMarked
package clew.web.recording;

import org.jspecify.annotations.NullMarked;
