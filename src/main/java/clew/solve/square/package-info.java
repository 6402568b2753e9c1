/** The solvers that need square cells. */
@NullMarked
package clew.solve.square;

import org.jspecify.annotations.NullMarked;
