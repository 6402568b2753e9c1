/** Starter programs, with a maze in them, for students to complete. */
@NullMarked
package clew.learn.starter;

import org.jspecify.annotations.NullMarked;
