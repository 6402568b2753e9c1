/** Several solvers on one maze. */
@NullMarked
package clew.run.compare;

import org.jspecify.annotations.NullMarked;
