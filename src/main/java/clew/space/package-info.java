/** What a solver searches: states, their neighbours, costs and estimates. */
@NullMarked
package clew.space;

import org.jspecify.annotations.NullMarked;
