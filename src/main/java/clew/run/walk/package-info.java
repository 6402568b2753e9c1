/** A maze made ready for a person to walk. */
@NullMarked
package clew.run.walk;

import org.jspecify.annotations.NullMarked;
