/** A recorded run as the player shows it and moves through it. */
@NullMarked
package clew.run.replay;

import org.jspecify.annotations.NullMarked;
