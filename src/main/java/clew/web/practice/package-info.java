/** What Predict and Check share: their small mazes, and the table of a graph. */
@NullMarked
package clew.web.practice;

import org.jspecify.annotations.NullMarked;
