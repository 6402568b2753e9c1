/** The well-known problems: what each sets, and how its answer is read off a search. */
@NullMarked
package clew.run.problem;

import org.jspecify.annotations.NullMarked;
