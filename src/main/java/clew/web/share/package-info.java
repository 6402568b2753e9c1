/** The player alone: embedded in another site, or on a projector. */
@NullMarked
package clew.web.share;

import org.jspecify.annotations.NullMarked;
