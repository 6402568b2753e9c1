/** The views of a run that take turns with its code, as tabs. */
@NullMarked
package clew.web.side;

import org.jspecify.annotations.NullMarked;
