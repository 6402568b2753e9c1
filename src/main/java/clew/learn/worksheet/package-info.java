/** Class sets of mazes on paper, with their answer keys. */
@NullMarked
package clew.learn.worksheet;

import org.jspecify.annotations.NullMarked;
