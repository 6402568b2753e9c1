/** The source code that is shown beside a run, and the line of each kind of step. */
@NullMarked
package clew.trace.listing;

import org.jspecify.annotations.NullMarked;
