/** The page of well-known problems. */
@NullMarked
package clew.web.problem;

import org.jspecify.annotations.NullMarked;
