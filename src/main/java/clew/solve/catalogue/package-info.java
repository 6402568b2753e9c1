/** Every solver that users can choose, with what it needs and guarantees. */
@NullMarked
package clew.solve.catalogue;

import org.jspecify.annotations.NullMarked;
