/** Recording what an algorithm does to its data structures, and replaying it. */
@NullMarked
package clew.trace;

import org.jspecify.annotations.NullMarked;
