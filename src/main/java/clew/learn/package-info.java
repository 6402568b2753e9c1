/** Lessons and exercises. */
@NullMarked
package clew.learn;

import org.jspecify.annotations.NullMarked;
