/** Finds the links that a class handed in, and whose they are, in whatever a teacher pastes. */
@NullMarked
package clew.learn.predict.paste;

import org.jspecify.annotations.NullMarked;
