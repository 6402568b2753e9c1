/** Finds mazes of a wanted difficulty, by making them and measuring them. */
@NullMarked
package clew.generate.level;

import org.jspecify.annotations.NullMarked;
