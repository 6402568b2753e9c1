/** The small mazes that Predict and Check start with. */
@NullMarked
package clew.web.practice;

import org.jspecify.annotations.NullMarked;
